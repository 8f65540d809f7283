"""What a creature may have beyond its plain fighting figures. A bestiary entry hands it to each monster."""

import re
from enum import auto
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from rules.core.effects import Key, OptionalKey
from rules.core.values import Frozen, Line, Name, Word
from rules.elric.data.levels import Ability, Save
from rules.shared.support.dice_text import DiceText, rollable

MAX_SPECIAL_ATTACKS = 8
ABILITY_NAMES = {
    **{name: ability for ability in Ability for name in (ability.value, ability.value[:3])},
    "wis": Ability.POWER,
    "wisdom": Ability.POWER,
}

Points = Annotated[int, Field(ge=0, le=1000)]
RollBonus = Annotated[int, Field(ge=-100, le=200)]
Kinds = Annotated[list[Key], Field(max_length=30)]


class Size(Word):
    FINE = auto()
    DIMINUTIVE = auto()
    TINY = auto()
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()
    HUGE = auto()
    GARGANTUAN = auto()
    COLOSSAL = auto()


class NaturalArmor(Word):
    """How much of it counts as armor."""

    ALL = auto()
    HALF = auto()
    NONE = auto()

    def of(self, points: int) -> int:
        return {"all": points, "half": points // 2, "none": 0}[self.value]


class CreatureType(Word):
    ABERRATION = auto()
    ANIMAL = auto()
    CONSTRUCT = auto()
    DRAGON = auto()
    ELEMENTAL = auto()
    FEY = auto()
    GIANT = auto()
    HUMANOID = auto()
    MAGICAL_BEAST = auto()
    MONSTROUS_HUMANOID = auto()
    OOZE = auto()
    OUTSIDER = auto()
    PLANT = auto()
    UNDEAD = auto()
    VERMIN = auto()


def ability_losses(text: str) -> list[tuple[str, Ability]]:
    """The dice and the ability of each part of "1d4 Str and 1d4 Con"."""
    losses = []
    for part in filter(None, re.split(r"(?i),? and |, ?", text)):
        dice, _, name = part.rpartition(" ")
        if not dice or name.casefold() not in ABILITY_NAMES:
            raise ValueError("Write dice and then an ability, such as 1d6 Con, or 1d4 Str and 1d4 Dex.")
        losses.append((dice, ABILITY_NAMES[name.casefold()]))
    return losses


def _readable_losses(text: str, info: ValidationInfo) -> str:
    for dice, _ in ability_losses(text):
        rollable(dice, info)
    return text


class Affliction(Frozen):
    """What a failed save brings, apart from damage."""

    ability_damage: Annotated[Line, AfterValidator(_readable_losses)] = Field(
        default="", title="Ability damage", description="Such as 1d6 Con."
    )
    condition: Name | None = Field(default=None, title="Condition", description="Such as Paralyzed.")
    rounds: DiceText = Field(
        default="", title="Rounds that it lasts", description="Dice or a number. Empty means until ended."
    )
    panics_up_to: int = Field(
        default=0, ge=0, le=100, title="Panicked instead, up to this level", description="Or Hit Dice."
    )
    negative_levels: int = Field(default=0, ge=0, le=20, title="Negative levels")
    deadly: bool = Field(default=False, title="Death")

    @property
    def harmless(self) -> bool:
        return not (self.ability_damage or self.condition or self.negative_levels or self.deadly)


class SpecialAttack(Frozen):
    name: Name = Field(title="Special attack", description="Such as Poison.")
    area: bool = Field(default=False, title="It catches many at once")
    damage: DiceText = Field(default="", title="Damage", description="Armor stops none of it.")
    energy: OptionalKey = Field(default="", title="Kind of damage", description="Such as fire.")
    save: Save | None = Field(default=None, title="Save")
    dc: RollBonus | None = Field(default=None, title="DC")
    half: bool = Field(default=False, title="A save only halves the damage")
    kinds: Kinds = Field(
        default=[], title="Immunities that stop it", description="Such as poison, fear or mind-affecting."
    )
    at_once: Affliction = Field(default=Affliction(), title="On a failed save")
    later: Affliction = Field(default=Affliction(), title="On a failed second save, a minute later")
    recharge: DiceText = Field(default="", title="Rounds between uses")
    note: Line = Field(default="", title="Note")

    @model_validator(mode="after")
    def _save_has_dc(self) -> Self:
        if (self.save is None) != (self.dc is None):
            raise ValueError(f"Give {self.name} both a save and its DC, or neither.")
        return self


class CreatureTraits(Frozen):
    size: Size | None = Field(default=None, title="Size")
    type: CreatureType | None = Field(default=None, title="Type")
    subtypes: Kinds = Field(default=[], title="Subtypes", description="Such as evil or incorporeal.")
    alignment: OptionalKey | None = Field(
        default=None, title="Alignment", description="Such as chaotic evil."
    )
    hit_dice: float | None = Field(default=None, gt=0, le=1000, title="Hit Dice", description="How many.")
    speed: Line = Field(default="", title="Speed")
    initiative: RollBonus | None = Field(
        default=None, title="Initiative", description="Empty means its Dexterity modifier."
    )
    grapple: RollBonus | None = Field(default=None, title="Grapple bonus")
    natural_armor: Points = Field(
        default=0, title="Natural armor", description="In full. A house rule says how much of it counts."
    )
    skills: Annotated[dict[Name, RollBonus], Field(max_length=40)] = Field(
        default={}, title="Skills", description="Each with its whole bonus."
    )
    spell_resistance: Points = Field(default=0, title="Spell resistance")
    resistances: Annotated[dict[Key, Points], Field(max_length=10)] = Field(
        default={}, title="Resistances", description="Such as fire, 10."
    )
    immunities: Kinds = Field(
        default=[], title="Immunities", description="Such as fire, poison, paralysis or critical hits."
    )
    vulnerabilities: Kinds = Field(
        default=[],
        title="Vulnerabilities",
        description="Damage of these kinds, such as fire or area damage, is half as much again. "
        "A spell named here gets past an immunity to magic.",
    )
    damage_reduction: Points = Field(default=0, title="Damage reduction")
    reduction_overcome_by: OptionalKey = Field(
        default="", title="What overcomes damage reduction", description="Such as: cold iron or good."
    )
    regeneration: Points = Field(default=0, title="Regeneration")
    regeneration_overcome_by: OptionalKey = Field(
        default="", title="What overcomes regeneration", description="Such as: fire or acid."
    )
    fast_healing: Points = Field(default=0, title="Fast healing")
    special_attacks: Annotated[list[SpecialAttack], Field(max_length=MAX_SPECIAL_ATTACKS)] = Field(
        default=[], title="Special attacks"
    )
    spells: Annotated[list[Name], Field(max_length=60)] = Field(default=[], title="Spells")
    caster_level: int | None = Field(
        default=None, ge=1, le=100, title="Caster level", description="Empty means its Hit Dice."
    )

    @property
    def casts_at(self) -> int:
        """The caster level in force."""
        return self.caster_level or max(1, int(self.hit_dice or 1))

    def immune_to(self, *kinds: str) -> bool:
        return any(kind in self.immunities for kind in kinds)
