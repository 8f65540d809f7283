"""A character's points of Law, Chaos and Neutral, and the allegiance that follows from them."""

from enum import auto
from typing import Self

from rules.core.values import Count, Frozen, Word

CHAMPION_LEAD = 100


class Side(Word):
    LAW = auto()
    CHAOS = auto()
    NEUTRAL = auto()


class BySide(Frozen):
    law: Count = 0
    chaos: Count = 0
    neutral: Count = 0

    def __getitem__(self, side: Side) -> int:
        points: int = getattr(self, side)
        return points

    def plus(self, side: Side, points: int) -> Self:
        return self.but(**{side.value: self[side] + points})


class Alignment(Frozen):
    """For the owner and the GMs only, as is whatever a game adds in a subclass."""

    points: BySide = BySide()
    allegiance: Side | None = None
    # The Champion that the whole table has heard of. A private award leaves it as it was.
    announced: Side | None = None
    # How many times each deed that is counted from the sheet has been awarded.
    counted: dict[str, Count] = {}

    def short_of_champion(self, side: Side) -> int:
        others = sum(self.points[other] for other in Side if other != side)
        return max(0, others + CHAMPION_LEAD - self.points[side])

    @property
    def champion(self) -> Side | None:
        return next((side for side in Side if self.short_of_champion(side) == 0), None)

    @property
    def has_benefits(self) -> bool:
        """Whether the points have earned something that is still to be spent."""
        return False

    def taking_back(self, before: Self) -> Self:
        """Without the unspent benefits of the points that have gone since `before`."""
        return self

    def with_allegiance(self) -> Self:
        """The highest total leads. A tie keeps the present allegiance, and no points means none."""
        most = max(self.points[side] for side in Side)
        leaders = [side for side in Side if self.points[side] == most]
        if most == 0:
            return self.but(allegiance=None)
        return self.but(allegiance=leaders[0]) if len(leaders) == 1 else self
