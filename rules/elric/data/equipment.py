"""Weapons, armor and the shop."""

from collections.abc import Mapping
from enum import auto
from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.effects import Bonus
from rules.core.powers import Powers
from rules.core.table import Ware
from rules.core.values import Word, name_key
from rules.elric.data import read_rows
from rules.elric.data.conditions import ARMOR as TO_ARMOR
from rules.elric.data.conditions import ATTACK, DAMAGE, PARRY
from rules.elric.data.goods import goods
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import signed


class Kind(Word):
    GOODS = auto()
    WEAPON = auto()
    ARMOR = auto()
    SHIELD = auto()


class Group(Word):
    AXES = auto()
    BLADES = auto()
    BLUDGEONS = auto()
    BOWS = auto()
    CROSSBOWS = auto()
    MISSILES = auto()
    POLEARMS = auto()


class Use(Word):
    LIGHT = auto()
    ONE_HANDED = auto()
    TWO_HANDED = auto()
    RANGED = auto()

    @property
    def label(self) -> str:
        return self.value.replace("_", "-").capitalize()


Threat = Annotated[
    int, Field(ge=2, le=20, title="Threat from", description="The least d20 that threatens a critical hit.")
]
Multiplier = Annotated[int, Field(ge=1, le=6, title="Critical multiplier")]


class ElricWare(Ware):
    kind: Kind = Field(default=Kind.GOODS, title="Kind")
    group: Group | None = Field(
        default=None, title="Weapon group", description="Leave it empty if anyone can use the weapon."
    )
    use: Use = Field(default=Use.ONE_HANDED, title="Weapon use")
    damage: DiceText = Field(default="", title="Weapon damage", description="Such as 1d8 or 2d6+1.")
    threat_from: Threat = 20
    multiplier: Multiplier = 2
    range_ft: int = Field(
        default=0, ge=0, le=10_000, title="Range in feet", description="A hand weapon with one can be thrown."
    )
    to_hit: int = Field(default=0, ge=-20, le=20, title="Weapon's bonus to hit")
    armor_bonus: int = Field(default=0, ge=0, le=100, title="Damage that the armor or shield stops")
    max_dexterity_bonus: int | None = Field(default=None, ge=0, le=20, title="Maximum Dexterity bonus")
    check_penalty: int = Field(default=0, ge=-20, le=0, title="Armor check penalty")

    @model_validator(mode="after")
    def _weapons_do_damage(self) -> Self:
        if self.kind == Kind.WEAPON and not self.damage:
            raise ValueError("A weapon needs its damage, such as 1d8.")
        return self

    @property
    def shelf(self) -> str:
        if self.kind == Kind.WEAPON:
            return self.group.label if self.group else "Other weapons"
        if self.kind == Kind.GOODS and (good := goods().get(name_key(self.name))):
            return good.shelf
        return {Kind.ARMOR: "Armor", Kind.SHIELD: "Shields", Kind.GOODS: "Goods"}[self.kind]

    @property
    def figures(self) -> str:
        parts = []
        if self.kind == Kind.WEAPON:
            parts = [self.damage, critical_text(self.threat_from, self.multiplier), self.use.label.lower()]
            parts += [f"{self.range_ft} ft"] if self.range_ft else []
            parts += [f"{signed(self.to_hit)} to hit"] if self.to_hit else []
        elif self.kind != Kind.GOODS:
            parts = [f"stops {self.armor_bonus}"]
            if self.max_dexterity_bonus is not None:
                parts.append(f"Dexterity to parry at most {signed(self.max_dexterity_bonus)}")
            parts += [f"checks {signed(self.check_penalty)}"] if self.check_penalty else []
        return ", ".join([*parts, self.note] if self.note else parts)

    @property
    def wearable(self) -> bool:
        return self.kind != Kind.GOODS

    @property
    def is_weapon(self) -> bool:
        return self.kind == Kind.WEAPON

    @property
    def powers(self) -> Powers | None:
        good = goods().get(name_key(self.name))
        return good.powers if good else None

    def enchanted(self, plus: int) -> Powers | None:
        if self.is_weapon:
            rolls = (ATTACK, PARRY, DAMAGE)
            return Powers(wielded=tuple(Bonus(to=roll, amount=plus, type="enhancement") for roll in rolls))
        return Powers(worn=(Bonus(to=TO_ARMOR, amount=plus),)) if self.wearable else None


def critical_text(threat_from: int, multiplier: int) -> str:
    return f"critical {'20' if threat_from == 20 else f'{threat_from}–20'}/×{multiplier}"


def _ware(row: Mapping[str, str], kind: Kind) -> ElricWare:
    figures = {column: cell for column, cell in row.items() if column != "gold"}
    return ElricWare.model_validate({**figures, "kind": kind, "price": row["gold"]})


UNARMED, *WEAPONS = (_ware(row, Kind.WEAPON) for row in read_rows("weapons.csv"))
ARMOR = [_ware(row, Kind.SHIELD if row["kind"] == "shield" else Kind.ARMOR) for row in read_rows("armor.csv")]
NANORIAN_GEM = ElricWare(name="Nanorian gem", note="Demon's Awakening uses one up.")
_SHELVED = sorted(WEAPONS, key=lambda ware: (ware.shelf, ware.name))
WARES = {name_key(ware.name): ware for ware in (*_SHELVED, *ARMOR, NANORIAN_GEM)}


@cache
def stock() -> Mapping[str, ElricWare]:
    """All that the shop has before a GM changes it."""
    return WARES | {
        key: ElricWare(name=good.name, price=good.price, bundle=good.bundle, note=good.note)
        for key, good in goods().items()
    }
