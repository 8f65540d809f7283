"""The values that a sheet is made of."""

from typing import Annotated, Self

from pydantic import Field

from rules.core.items import Item, Wear
from rules.core.values import Count, Frozen, Id, Label, Line, Modifier, Name, Paragraph
from rules.iridium.data.equipment import IridiumWare
from rules.iridium.data.names import Category, Difficulty
from rules.iridium.spell import Spell
from rules.shared.support.dice_text import DiceText

USES_PER_LEVEL = 50
MAX_LEVEL = 1000
MAX_BONUS = 20_000


class IridiumItem(Item):
    wear: Count = 0  # the Armor Points that the piece has lost

    def unused(self) -> Self:
        return self.but(wear=0)

    def wear_on(self, ware: IridiumWare | None) -> Wear:
        if not (self.wear and ware and ware.points):
            return Wear()
        left = ware.points - self.wear
        text = f"{left} of {ware.points} AP left" if left > 0 else "Destroyed: it stops nothing"
        return Wear(text, ruined=left <= 0, mended_by="repair")


class WeaponExperience(Frozen):
    weapon: Name = Field(title="Weapon")
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL, title="Level")] = 1
    points: Annotated[int, Field(ge=0, lt=USES_PER_LEVEL, title="Points")] = 0
    bonus: Annotated[int, Field(ge=0, le=MAX_BONUS, title="Bonus")] = 0


class ProposedSkill(Frozen):
    """A skill that waits for the GM to set its percentage."""

    name: Name
    paid_from: Category | None = None  # None if it was invented at creation


class LastAttack(Frozen):
    target: Id
    weapon: Label
    maneuver: Difficulty
    modifier: Modifier = 0


class NaturalAttack(Frozen):
    name: Name = Field(title="Attack")
    damage: Annotated[DiceText, Field(min_length=1, title="Damage dice")]


class Statblock(Frozen):
    """What only a monster has."""

    attacks: dict[str, NaturalAttack] = {}  # by `name_key`
    armor: Count = 0
    weapon_bonus: Modifier = 0
    turn_speed: Count = 0
    facts: dict[str, Paragraph] = {}  # by label
    spells: dict[str, Spell] | None = None  # by `name_key`


class CreationProgress(Frozen):
    """How far guided creation has come."""

    craft: Line = ""
    weapon: Line = ""
    instrument: Line = ""
    clothing: Line = ""
    outfitted: bool = False
    invented: bool = False
