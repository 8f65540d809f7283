"""Weapons, armor and goods, with their prices in gold."""

from collections.abc import Mapping
from decimal import Decimal
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.effects import Bonus
from rules.core.powers import Powers
from rules.core.table import Ware
from rules.core.values import Line, Word, name_key, snake
from rules.iridium.data import effects
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import named

PERCENT_A_PLUS = 5
UNARMED = "Unarmed"


class WareType(Word):
    GOODS = auto()
    WEAPON = auto()
    AMMUNITION = auto()
    BODY_ARMOR = auto()
    HELMET = auto()
    GLOVES = auto()


# One piece of each can be worn, and damage comes off them in this order.
ARMOR_SLOTS = (WareType.BODY_ARMOR, WareType.HELMET, WareType.GLOVES)


class IridiumWare(Ware):
    use: WareType = Field(default=WareType.GOODS, title="Kind")
    damage: DiceText = Field(default="", title="Damage dice", description="For a weapon or ammunition.")
    shoots: Line = Field(
        default="",
        title="Shoots",
        description="For a bow: the name of its ammunition. A weapon that shoots can't block.",
    )
    points: Annotated[int, Field(ge=0, le=10_000, title="Armor Points")] = 0
    metal: bool = Field(
        default=False, title="Metal", description="Nobody casts while wearing or wielding it."
    )

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.use in (WareType.WEAPON, WareType.AMMUNITION) and not (self.damage or self.shoots):
            raise ValueError("A weapon or ammunition needs damage dice, such as 1d6+2.")
        if self.use in ARMOR_SLOTS and not self.points:
            raise ValueError("Armor needs at least 1 Armor Point.")
        if self.use == WareType.GOODS and (self.damage or self.points):
            raise ValueError("Goods have no damage or Armor Points. Choose the kind of weapon or armor.")
        return self

    @property
    def shelf(self) -> str:
        if self.use in ARMOR_SLOTS:
            return "Armor"
        return "Goods" if self.use == WareType.GOODS else "Weapons"

    @property
    def figures(self) -> str:
        parts = []
        if self.damage:
            parts.append(f"{self.damage} damage")
        if self.shoots:
            parts.append(f"shoots {self.shoots}")
        if self.use in ARMOR_SLOTS:
            parts.append(f"{self.points} AP {self.use.label.lower()}")
        if self.metal:
            parts.append("metal")
        if self.note:
            parts.append(self.note)
        return ", ".join(parts)

    @property
    def is_weapon(self) -> bool:
        return self.use == WareType.WEAPON

    def enchanted(self, plus: int) -> Powers | None:
        if self.is_weapon:
            chances = (
                Bonus(to=roll, amount=PERCENT_A_PLUS * plus) for roll in (effects.ATTACK, effects.BLOCK)
            )
            return Powers(wielded=(*chances, Bonus(to=effects.DAMAGE, amount=plus)))
        return Powers(worn=(Bonus(to=effects.ARMOR, amount=plus),)) if self.wearable else None

    @property
    def wearable(self) -> bool:
        return self.use == WareType.WEAPON or self.use in ARMOR_SLOTS


def _weapon(name: str, damage: str, price: int, *, metal: bool = True) -> IridiumWare:
    return IridiumWare(name=name, use=WareType.WEAPON, damage=damage, price=Decimal(price), metal=metal)


def _armor(name: str, use: WareType, points: int, price: int, *, metal: bool = True) -> IridiumWare:
    return IridiumWare(name=name, use=use, points=points, price=Decimal(price), metal=metal)


def _goods(name: str, price: int | None, note: str = "") -> IridiumWare:
    return IridiumWare(name=name, price=None if price is None else Decimal(price), note=note)


_CATALOG = (
    _weapon("Dagger", "1d4", 5),
    _weapon("Hand Axe", "1d4+1", 7),
    _weapon("Club", "1d4+2", 9, metal=False),
    _weapon("Mace", "1d6", 10),
    _weapon("Scimitar", "1d8", 12),
    _weapon("Short Sword", "1d6+2", 15),
    _weapon("Long Sword", "2d6", 20),
    _weapon("Broadsword", "2d6+1", 23),
    _weapon("Warhammer", "2d6+2", 24),
    _weapon("Battle Axe", "3d6", 30),
    IridiumWare(name="Bow", use=WareType.WEAPON, shoots="Arrows", price=Decimal(40)),
    IridiumWare(name="Arrows", use=WareType.AMMUNITION, damage="1d6x2", price=Decimal(20), bundle=25),
    _weapon("Lance", "2d6", 20),
    _weapon("Oak Staff", "1d4", 4, metal=False),
    _weapon("Bone Staff", "1d4", 5, metal=False),
    IridiumWare(name=UNARMED, use=WareType.WEAPON, damage="1d2"),
    _armor("Robes", WareType.BODY_ARMOR, 1, 2, metal=False),
    _armor("Leather", WareType.BODY_ARMOR, 5, 10, metal=False),
    _armor("Chain Mail", WareType.BODY_ARMOR, 20, 50),
    _armor("Half Plate", WareType.BODY_ARMOR, 30, 250),
    _armor("Full Plate", WareType.BODY_ARMOR, 45, 1250),
    _armor("Field Plate", WareType.BODY_ARMOR, 65, 6300),
    _armor("Battle Suit", WareType.BODY_ARMOR, 90, 31500),
    _armor("Leather Helmet", WareType.HELMET, 1, 3, metal=False),
    _armor("Bronze Helmet", WareType.HELMET, 2, 6),
    _armor("Iron Helmet", WareType.HELMET, 3, 9),
    _armor("Leather Gloves", WareType.GLOVES, 1, 3, metal=False),
    _armor("Gauntlets", WareType.GLOVES, 4, 15),
    _goods("Food", 1, "for a day"),
    _goods("Water", 1, "for a week"),
    _goods("Waterskin", 2),
    _goods("Rope", 1, "20 ft"),
    _goods("Clothing", 1),
    _goods("Bottle", 2),
    _goods("Pouch", 1),
    _goods("Belt", 1),
    _goods("Paper", 5, "a sheet"),
    _goods("Pen", 10, "holds a quart"),
    _goods("Ink", 6, "a quart; needs a bottle"),
    _goods("Backpack", 5, "holds 30 lb, 1 cubic foot"),
    _goods("Horse", None),
    _goods("Quiver", None),
    _goods("Instrument", None),
)
WARES = {name_key(ware.name): ware for ware in _CATALOG}

# What the game's starting gear, and people, call some of these.
OTHER_NAMES = {
    "long_bow": "Bow",
    "longbow": "Bow",
    "arrow": "Arrows",
    "leather_armor": "Leather",
    "belt_pouch": "Pouch",
    "bare_hands": UNARMED,
    **{f"{color}_robes": "Robes" for color in ("green", "white", "red", "blue", "black")},
}


def find_ware(wares: Mapping[str, IridiumWare], name: str) -> IridiumWare | None:
    """The ware that a name means, whether written `Long Sword` or `long_sword`."""
    return named(wares, name) or wares.get(name_key(OTHER_NAMES.get(snake(name), "")))
