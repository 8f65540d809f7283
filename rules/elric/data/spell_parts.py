"""The general parts that every spell is made of, the GM's own and the arcane ones alike."""

from enum import auto
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.effects import Key, OptionalKey
from rules.core.values import Frozen, Word
from rules.elric.data.conditions import CONDITIONS
from rules.elric.data.formulas import DurationFormula, Formula
from rules.elric.data.levels import Ability
from rules.shared.support.wording import listed

# What can end a part, besides being hurt and the next roll of a kind.
SAVE = "save"  # the spell's, rolled again each round
ATTACKING = "attacking"  # with a weapon or a spell
SPELL_ATTACK = "spell attack"

IMMUNE_TO = "immune to "  # begins a restriction, which an energy, a descriptor or a spell's name ends

LIVING = "living"
LIFELESS = ("construct", "undead")
CREATURE_TYPES = (
    *(LIVING, *LIFELESS, "aberration", "animal", "dragon", "elemental", "fey", "giant", "humanoid"),
    *("magical beast", "monstrous humanoid", "ooze", "outsider", "plant", "vermin"),
)


def _creature_type(text: str) -> str:
    if text and text not in CREATURE_TYPES:
        raise ValueError(f"“{text}” is no type of creature. There are: {listed(CREATURE_TYPES)}.")
    return text


CreatureType = Annotated[OptionalKey, AfterValidator(_creature_type)]
Bound = Annotated[int, Field(ge=0, le=10_000)]


class Limits(Frozen):
    """Whom a spell, or one part of it, can affect."""

    only: CreatureType | None = Field(default=None, title="Only creatures that are")
    unless: CreatureType | None = Field(default=None, title="But not those that are")
    least_hit_dice: Bound | None = Field(default=None, title="Least Hit Dice")
    most_hit_dice: Bound | None = Field(default=None, title="Most Hit Dice")
    least_hit_points: Bound | None = Field(default=None, title="Least hit points")
    most_hit_points: Bound | None = Field(default=None, title="Most hit points")


class Aim(Word):
    SELF = auto()
    TOUCH = auto()
    RANGED_TOUCH = auto()


class Willing(Word):
    """Who lets a spell work, with no save and no spell resistance."""

    EVERYONE = auto()
    ALLIES = auto()


class Does(Word):
    DAMAGE = auto()
    HEALING = auto()
    CONDITION = auto()
    BONUS = auto()
    RESTRICTION = auto()
    DAMAGE_EACH_ROUND = auto()
    ABILITY_DAMAGE = auto()
    NEGATIVE_LEVELS = auto()
    LIFE_DRAIN = auto()  # damage, which the caster gains as temporary hit points
    DEATH = auto()


WITHOUT_AMOUNT = (Does.CONDITION, Does.RESTRICTION, Does.DEATH)
HURTING = (Does.DAMAGE, Does.LIFE_DRAIN)
LASTING = (Does.CONDITION, Does.BONUS, Does.RESTRICTION, Does.DAMAGE_EACH_ROUND)


class AfterSave(Word):
    """What a part does to a target who saves."""

    NONE = auto()
    HALF = auto()
    FULL = auto()
    ONLY = auto()  # and nothing to one who fails


class PartBasics(Frozen):
    does: Does = Field(title="Does")
    amount: Formula | None = Field(default=None, description="Such as 1d6/level max 10d6, or -2.")
    what: OptionalKey | None = Field(
        default=None, description="The energy, condition, restriction or ability, or what a bonus is to."
    )
    on_save: AfterSave | None = Field(
        default=None, title="On a save", description="Empty means half of damage, and none of the rest."
    )


class Part(Limits, PartBasics):
    """One thing that a spell does to each target."""

    type: OptionalKey | None = Field(default=None, title="Type of bonus")
    when: OptionalKey | None = Field(default=None, title="The bonus counts for", description="Such as melee.")
    duration: DurationFormula | None = Field(default=None, description="Empty means the spell's.")
    longer: bool | None = Field(default=None, title="That time is added to the part's before")
    until: Key | None = Field(
        default=None,
        title="It ends on",
        description="Hurt, attacking, a kind of roll, or save: one each round.",
    )
    option: OptionalKey | None = Field(
        default=None, title="Only with the option", description="The caster picks one of a spell's options."
    )

    @model_validator(mode="after")
    def _complete(self) -> Self:
        does = self.does.label.capitalize()
        if bool(self.amount) == (self.does in WITHOUT_AMOUNT):
            raise ValueError(f"{does} takes no amount." if self.amount else f"{does} needs an amount.")
        if self.does in (Does.BONUS, Does.RESTRICTION) and not self.what:
            raise ValueError(f"Say what the {self.does} is.")
        if self.does == Does.CONDITION and self.what not in CONDITIONS:
            raise ValueError("Name a standard condition, such as shaken.")
        if self.does == Does.ABILITY_DAMAGE and self.what not in tuple(Ability):
            raise ValueError("Name the ability that is damaged.")
        if self.does in (Does.HEALING, Does.NEGATIVE_LEVELS, Does.DEATH) and self.what:
            raise ValueError(f"{does} has no use for “{self.what}”.")
        if self.does != Does.BONUS and (self.type or self.when):
            raise ValueError("Only a bonus has a type, or something that it counts for.")
        if self.does not in LASTING and (self.duration or self.until or self.longer):
            raise ValueError(f"{does} happens at once, so it has no duration or end.")
        if self.on_save == AfterSave.HALF and self.does in (*WITHOUT_AMOUNT, Does.DAMAGE_EACH_ROUND):
            raise ValueError(f"{does} can't be halved.")
        return self

    @property
    def after_save(self) -> AfterSave:
        return self.on_save or (AfterSave.HALF if self.does in HURTING else AfterSave.NONE)

    def applies(self, saved: bool | None) -> bool:
        return self.after_save != (AfterSave.NONE if saved else AfterSave.ONLY)
