"""A spell, as the campaign or a monster keeps it."""

from typing import Annotated

from pydantic import Field

from rules.core.effects import Effect
from rules.core.values import Frozen, Id, Line, Paragraph, Reason
from rules.iridium.data.names import Difficulty
from rules.shared.support.dice_text import DiceText

MOST_TARGETS = 50
TargetCount = Annotated[int, Field(ge=1, le=MOST_TARGETS)]


class Spell(Frozen):
    name: Reason
    effect: Paragraph = ""  # in words
    field: Line = ""  # any caster may use a spell that has none
    difficulty: Difficulty | None = None  # None while it waits for the GM
    damage: DiceText = ""
    proposer: Id | None = None
    prepared: bool | None = None  # the GM has yet to offer it
    targets: TargetCount | None = None  # the most that it can have; None for any number
    healing: DiceText | None = None  # for its targets, or for its caster if it also deals damage
    leaves: Effect | None = None  # on each target

    @property
    def takes_targets(self) -> bool:
        return bool(self.targets or self.damage or self.healing or self.leaves)

    @property
    def is_hostile(self) -> bool:
        """Whether it is likelier meant for a foe than for a friend."""
        if self.damage:
            return True
        if self.healing:
            return False
        if self.leaves is None:
            return True
        tick = self.leaves.each_round
        helps = sum(bonus.amount for bonus in self.leaves.bonuses) > 0 or (tick and tick.healing)
        return not helps
