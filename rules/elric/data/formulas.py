"""Figures that grow with a caster's level, such as "1d6/level max 10d6" or "1 minute/level"."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from rules.core.effects import LONGEST
from rules.core.numbers import plain_digits
from rules.core.values import Line
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.effects.durations import UNITS, exact_time
from rules.shared.support.dice_text import rollable

HIGHEST_CASTER_LEVEL = 40
PERMANENT = "permanent"

BY_LEVEL = re.compile(
    r"(?<![\dd])(?P<count>\d+)(?P<die>d\d+)? ?(?:/|per) ?(?:(?P<every>[1-9]\d*) ?)?levels?"
    r"(?: above (?P<above>\d+))?(?:,? max \+?(?P<most>\d+)(?:d\d+)?)?"
)
UNIT = re.compile(rf" ?({'|'.join(UNITS)})s?\b")


def at_level(formula: str, level: int) -> str:
    """In plain dice notation: at level 5, "3d6 + 1/level max 25" is "3d6 + 5"."""

    def worked_out(term: re.Match[str]) -> str:
        steps = max(0, level - int(term["above"] or 0)) // int(term["every"] or 1)
        count = int(term["count"]) * steps
        if term["most"]:
            count = min(count, int(term["most"]))
        return f"{count}{term['die'] or ''}" if count else "0"

    return BY_LEVEL.sub(worked_out, formula)


def number_at(formula: str, level: int) -> int:
    """Of a formula that has no dice."""
    return parse(at_level(formula, level)).maximum


def figure_text(formula: str, level: int) -> str:
    dice = parse(at_level(formula, level))
    return dice.text if dice.minimum != dice.maximum else str(dice.maximum)


class Span(NamedTuple):
    """A duration at one caster level."""

    dice: str
    unit: str

    @property
    def text(self) -> str:
        dice = parse(self.dice)
        if dice.minimum == dice.maximum:
            return exact_time(self.rounds(dice.maximum))
        return f"{dice.text} {self.unit}s"

    def rounds(self, units: int) -> int:
        return max(0, min(LONGEST, units * UNITS[self.unit]))


def span_at(duration: str | None, level: int) -> Span | None:
    """None if it has no limit in time."""
    unit = UNIT.search(duration or "")
    return Span(at_level(UNIT.sub("", duration), level), unit[1]) if duration and unit else None


def _formula(text: str, info: ValidationInfo) -> str:
    text = plain_digits(text).lower()
    if "level" in at_level(text, 1):
        raise ValueError("Write what grows with level as in 1d6/level max 10d6, or 2 + 1/3 levels.")
    for level in (1, HIGHEST_CASTER_LEVEL):
        # The check for misreadings would take a bonus of -2 for a roll whose dice were forgotten.
        dice = at_level(text, level)
        rollable(dice.removeprefix("+").removeprefix("-") or dice, info)
    return text


def _number(text: str, info: ValidationInfo) -> str:
    text = _formula(text, info)
    try:
        dice = text and parse(at_level(text, HIGHEST_CASTER_LEVEL))
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    if dice and (dice.minimum != dice.maximum or dice.minimum < 1):
        raise ValueError("This takes a number above 0, such as 3 or 1/level, and no dice.")
    return text


def _duration(text: str, info: ValidationInfo) -> str:
    text = plain_digits(text).lower()
    if text in ("", PERMANENT):
        return text
    if len(set(UNIT.findall(text))) != 1 or not UNIT.sub("", text):
        raise ValueError("Write a time in one unit, such as 1 minute/level or 2d4 rounds, or “permanent”.")
    _formula(UNIT.sub("", text), info)
    return text


# Each may be empty.
Formula = Annotated[Line, AfterValidator(_formula)]
NumberFormula = Annotated[Line, AfterValidator(_number)]
DurationFormula = Annotated[Line, AfterValidator(_duration)]
