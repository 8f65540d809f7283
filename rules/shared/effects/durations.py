"""A length of time, as it is typed in and as it is written."""

from typing import Self

from pydantic import Field, model_validator

from rules.core.effects import LONGEST, ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from rules.core.values import Frozen
from rules.shared.support.wording import counted, listed

UNITS = {"day": ROUNDS_A_DAY, "hour": ROUNDS_AN_HOUR, "minute": ROUNDS_A_MINUTE, "round": 1}
TOLD_IN_ROUNDS = 2 * ROUNDS_A_MINUTE  # a fight is counted in rounds


class Duration(Frozen):
    """Those that are given add up."""

    rounds: int | None = Field(default=None, ge=1, le=LONGEST)
    minutes: int | None = Field(default=None, ge=1, le=LONGEST // ROUNDS_A_MINUTE)
    hours: int | None = Field(default=None, ge=1, le=LONGEST // ROUNDS_AN_HOUR)
    days: int | None = Field(default=None, ge=1, le=LONGEST // ROUNDS_A_DAY)

    @model_validator(mode="after")
    def _within_a_year(self) -> Self:
        if self.in_rounds > LONGEST:
            raise ValueError(f"The limit is {LONGEST // ROUNDS_A_DAY} days.")
        return self

    @property
    def in_rounds(self) -> int:
        given = (self.days, self.hours, self.minutes, self.rounds)
        return sum((number or 0) * size for number, size in zip(given, UNITS.values(), strict=True))


def exact_time(rounds: int) -> str:
    """Such as "1 hour and 30 minutes"."""
    if rounds <= TOLD_IN_ROUNDS:
        return counted(rounds, "round")
    parts = []
    for unit, size in UNITS.items():
        number, rounds = divmod(rounds, size)
        if number:
            parts.append(counted(number, unit))
    return listed(parts)


def rough_time(rounds: int) -> str:
    """For a chip: in one unit, to the nearest."""
    if rounds <= TOLD_IN_ROUNDS:
        return counted(rounds, "round")
    unit, size = next((unit, size) for unit, size in UNITS.items() if rounds >= 2 * size or rounds == size)
    return counted((rounds + size // 2) // size, unit)
