"""The spells that a GM can choose from."""

from collections.abc import Mapping
from enum import auto
from functools import cache
from typing import Annotated

from pydantic import Field

from rules.core.values import Frozen, Line, Name, Word, name_key
from rules.elric.data import read_rows
from rules.elric.data.formulas import DurationFormula, Formula, NumberFormula
from rules.elric.data.levels import Save
from rules.elric.data.spell_parts import Aim, Does, Limits, Part, Willing
from rules.shared.support.dice_text import DiceText

LEAST_SCORE_TO_LEARN = 16
HIGHEST_LEVEL = 9
MOST_PARTS = 12

SpellLevel = Annotated[
    int, Field(ge=0, le=HIGHEST_LEVEL, title="Level", description="Level 0 costs as level 1.")
]


class DiceUse(Word):
    SHOWN = auto()
    DAMAGE = auto()
    HEALING = auto()


class SpellBasics(Frozen):
    name: Name = Field(title="Name")
    level: SpellLevel = 1
    kind: Line = Field(default="", title="Kind or school")
    range: Line = Field(default="", title="Range")
    note: Line = Field(default="", title="What it does")
    dice: DiceText = Field(default="", title="Dice", description="Rolled at each casting, such as 3d6.")
    dice_use: DiceUse = Field(default=DiceUse.SHOWN, title="The dice are")


class Spell(Limits, SpellBasics):
    aim: Aim | None = Field(
        default=None, title="Aim", description="A touch takes an attack, against a parry."
    )
    save: Save | None = Field(default=None, title="Save")
    resistance: bool | None = Field(default=None, title="Spell resistance applies")
    targets: NumberFormula | None = Field(
        default=None, title="Most targets", description="Such as 1 or 1/level. Empty means any number."
    )
    duration: DurationFormula | None = Field(default=None, description="Such as 1 minute/level.")
    parts: Annotated[tuple[Part, ...], Field(max_length=MOST_PARTS)] | None = Field(
        default=None, title="What it does to each target"
    )
    left: Line | None = Field(default=None, title="What is left to the GM")
    descriptors: Line | None = Field(
        default=None, description="Such as: fear, mind-affecting. Some creatures are immune to these."
    )
    willing: Willing | None = Field(default=None, title="Who lets it work, with no save")
    disbelief: bool | None = Field(default=None, title="A Will save comes first, and negates it all")
    shots: NumberFormula | None = Field(
        default=None, title="Missiles or rays", description="They are shared out among the targets."
    )
    forks: bool | None = Field(default=None, title="Targets after the first take half")
    hit_dice_in_all: Formula | None = Field(
        default=None, title="Hit Dice that it can affect in all", description="The weakest come first."
    )

    @property
    def all_parts(self) -> tuple[Part, ...]:
        """With its `dice`, if they are damage or healing."""
        parts = self.parts or ()
        if self.dice and self.dice_use != DiceUse.SHOWN:
            return (Part.model_construct(does=Does(self.dice_use), amount=self.dice), *parts)
        return parts

    @property
    def options(self) -> list[str]:
        return list(dict.fromkeys(part.option for part in self.all_parts if part.option))

    @property
    def picks_targets(self) -> bool:
        """A number of them. Any other spell counts as filling an area."""
        return bool(self.targets or self.shots)

    @property
    def resolves_fully(self) -> bool:
        return bool(self.all_parts) and not self.left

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


@cache
def arcane_rows() -> dict[str, dict[str, str]]:
    """By `name_key`. The `printed_` columns are for looking up, and the rest are fields of a `Spell`."""
    return {name_key(row["name"]): row for row in read_rows("arcane-spells.csv")}


@cache
def arcane() -> Mapping[str, Spell]:
    """The arcane list by `name_key`, read when it is first needed."""
    parts: dict[str, list[dict[str, str]]] = {}
    for row in read_rows("arcane-spell-parts.csv"):
        parts.setdefault(row.pop("spell"), []).append(row)
    spells = {}
    for key, row in arcane_rows().items():
        figures = {column: cell for column, cell in row.items() if not column.startswith("printed_")}
        spells[key] = Spell.model_validate({**figures, "parts": parts.get(row["name"])})
    return spells


def published() -> Mapping[str, Spell]:
    return {**MELNIBONEAN, **arcane()}
