"""The spells that a GM can choose from."""

from enum import auto
from typing import Annotated

from pydantic import Field

from rules.core.values import Frozen, Line, Name, Word, name_key
from rules.elric.data import read_rows
from rules.shared.support.dice_text import DiceText

LEAST_SCORE_TO_LEARN = 16
HIGHEST_LEVEL = 9

SpellLevel = Annotated[
    int, Field(ge=0, le=HIGHEST_LEVEL, title="Level", description="Level 0 costs as level 1.")
]


class DiceUse(Word):
    SHOWN = auto()
    DAMAGE = auto()
    HEALING = auto()


class Spell(Frozen):
    name: Name = Field(title="Name")
    level: SpellLevel = 1
    kind: Line = Field(default="", title="Kind or school")
    range: Line = Field(default="", title="Range")
    note: Line = Field(default="", title="What it does")
    dice: DiceText = Field(default="", title="Dice", description="Rolled at each casting, such as 3d6.")
    dice_use: DiceUse = Field(default=DiceUse.SHOWN, title="The dice are")

    @property
    def lowest_level(self) -> int:
        """Hell's Fortress alone comes in several strengths."""
        return 1 if self == FORTRESS else self.level

    @property
    def levels(self) -> str:
        return str(self.level) if self.lowest_level == self.level else f"{self.lowest_level}–{self.level}"


def cost(level: int) -> int:
    """In skill points or Chaos benefits to learn a spell, and in magic points to cast it."""
    return max(1, level)


AWAKENING = Spell(
    name="Demon's Awakening",
    level=4,
    kind="Being",
    range="touch",
    note="Uses up a Nanorian gem. Any magical sleep ends 1d8 hours later.",
)
GROMES_CALL = Spell(
    name="Grome's Call to the Dead",
    level=5,
    kind="Elements",
    range="sight",
    note="On a Luck roll (d100 at or below Power × 5), the ground takes the walking dead 1d8 rounds later.",
)
FORTRESS = Spell(
    name="Hell's Fortress",
    level=4,
    kind="War",
    range="touch",
    note="Gives up to 10 × 10 ft of wall or door 10 more hit points for each level cast.",
)
ZEPHYR = Spell(
    name="Lassa's Zephyr",
    level=1,
    kind="Elements",
    range="touch",
    note="Raises a whirlwind a few feet high. Over loose ground it can blind.",
)
RUNESLEEP = Spell(
    name="The Runesleep",
    level=4,
    kind="Being",
    range="touch",
    note="With perfect runes and a win of Power against Power, the victim sleeps until the caster or a spell "
    "ends it. Success costs the caster 1 Power for good.",
)
SPARK = Spell(
    name="Spark of Life",
    level=4,
    kind="Unseen World",
    range="touch",
    note="A dead creature's spirit moves its corpse. Also costs as many magic points as the spirit has.",
)

MELNIBONEAN = {
    name_key(spell.name): spell for spell in (AWAKENING, GROMES_CALL, FORTRESS, ZEPHYR, RUNESLEEP, SPARK)
}
ARCANE = {
    name_key(row["name"]): Spell(name=row["name"], level=int(row["level"]), kind=row["school"])
    for row in read_rows("arcane-spells.csv")
}
PUBLISHED = {**MELNIBONEAN, **ARCANE}
