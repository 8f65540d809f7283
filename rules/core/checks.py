"""A check in any game, for the rules that roll one for many creatures at once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.action import SceneArgument
from rules.core.outcome import Step
from rules.core.sheet import Sheet


class CheckCall(NamedTuple):
    """What the GM calls for."""

    name: str  # as typed: a skill, a score or a save
    modifier: int = 0
    dc: int | None = None
    against: Sequence[str] = ()  # what a save's cause is, such as evil, for a bonus that counts only then


class CheckResult(NamedTuple):
    sheet: Sheet  # without the effects that the roll used up
    success: bool
    steps: Sequence[Step]
    gm_steps: Sequence[Step]

    def with_dc_hidden(self, save: str) -> "CheckResult":
        """The players read the die and how it went, and only GMs what it was rolled against."""
        first, *others = self.steps
        text = f"{self.sheet.name}'s {save} save {'succeeds' if self.success else 'fails'}."
        steps = [first.but(text=text, target=None, chance=None), *others]
        return self._replace(steps=steps, gm_steps=[Step(text=first.text), *self.gm_steps])


class OpposedResult(NamedTuple):
    sheet: Sheet
    standing: tuple[int, int]  # the higher wins: the result, and then what breaks a tie
    steps: Sequence[Step]
    gm_steps: Sequence[Step]


class PlannedCheck(ABC):
    """One creature's check, with its terms worked out and no die drawn."""

    sheet: Sheet

    @property
    @abstractmethod
    def label(self) -> str:
        """What is rolled, such as "Spot"."""

    @property
    @abstractmethod
    def chance(self) -> Fraction:
        """That `roll` succeeds."""

    @abstractmethod
    def roll(self, scene: SceneArgument) -> CheckResult: ...

    @abstractmethod
    def roll_opposed(self, scene: SceneArgument) -> OpposedResult:
        """Roll against another creature's roll, instead of a DC or a target alone."""

    @abstractmethod
    def standings(self) -> Sequence[tuple[int, int]]:
        """What `roll_opposed` comes to on each face of the die."""
