"""The GM's creatures."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.core.game import Creature, SheetUpdate
from rules.core.numbers import fraction_text
from rules.core.outcome import Step
from rules.core.values import Frozen, Paragraph, name_key
from rules.dice.notation import parse
from rules.elric.creature_traits import CreatureTraits
from rules.elric.data.levels import Ability
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import CreatureAttack, Nature, Statblock
from rules.elric.table import ElricScene
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import signed

Score = Annotated[int, Field(ge=0, le=1000)]
SaveBonus = Annotated[int, Field(ge=-100, le=100)]


class Abilities(Frozen):
    strength: Score = Field(default=10, title="Strength")
    dexterity: Score = Field(default=10, title="Dexterity")
    constitution: Score = Field(default=10, title="Constitution")
    intelligence: Score = Field(default=10, title="Intelligence")
    power: Score = Field(default=10, title="Power")
    charisma: Score = Field(default=10, title="Charisma")


class Saves(Frozen):
    fortitude: SaveBonus = Field(default=0, title="Fortitude")
    reflex: SaveBonus = Field(default=0, title="Reflex")
    will: SaveBonus = Field(default=0, title="Will")


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


class PlainCreature(Creature):
    """Enough for a fight."""

    DESCRIPTIVE = ("abilities", "saves", "notes")

    nature: Nature = Field(
        default=Nature.ORDINARY, title="Nature", description="Killing a demon or an elemental is a deed."
    )
    challenge_rating: float = Field(
        default=1, ge=0, le=100, title="Challenge rating", description="Such as 3, or 1/2."
    )
    hit_points: Annotated[DiceText, Field(min_length=1), BeforeValidator(_number_as_text)] = Field(
        default="10", title="Hit points", description="A number, or dice such as 3d8+6, rolled for each one."
    )
    armor: int = Field(
        default=0,
        ge=0,
        le=1000,
        title="Armor",
        description="Worn armor and shield, taken off the damage of each hit.",
    )
    attacks: Annotated[list[CreatureAttack], Field(max_length=12)] = Field(
        default=[],
        title="Attacks",
        description="It parries with the first melee one, adding its Dexterity modifier.",
    )
    abilities: Abilities = Field(default=Abilities(), title="Abilities")
    saves: Saves = Field(default=Saves(), title="Saves")
    notes: Paragraph = Field(default="", title="Notes")


class ElricCreature(CreatureTraits, PlainCreature):
    ELABORATE = tuple(CreatureTraits.model_fields)

    @property
    def kind(self) -> str:
        return self.type.label if self.type else ""

    @property
    def rating(self) -> float:
        return self.challenge_rating

    @property
    def figures(self) -> str:
        nature = [] if self.nature == Nature.ORDINARY else [self.nature.label]
        attacks = [f"{attack.name} {signed(attack.bonus)} ({attack.damage})" for attack in self.attacks]
        basics = [
            f"CR {fraction_text(self.challenge_rating)}",
            f"{self.hit_points} hit points",
            f"armor {self.armor}",
        ]
        return ", ".join([*nature, *basics, *attacks])


def spawn(scene: ElricScene, blank: ElricSheet, creature: ElricCreature) -> SheetUpdate[ElricSheet]:
    rolled = parse(creature.hit_points).roll(scene.dice, f"{blank.name}'s hit points")
    life = max(1, rolled.total)
    statblock = Statblock(
        nature=creature.nature,
        challenge_rating=creature.challenge_rating,
        armor=creature.armor,
        saves=creature.saves.model_dump(),
        attacks={name_key(attack.name): attack for attack in creature.attacks},
        notes=creature.notes,
        **{name: getattr(creature, name) for name in CreatureTraits.model_fields},
    )
    sheet = blank.but(scores=creature.abilities.model_dump(), statblock=statblock)
    step = Step(text=f"{blank.name} has {life} hit points.", faces=rolled.faces, total=life)
    return SheetUpdate(sheet.with_maximums(life, sheet.scores[Ability.POWER]), gm_steps=[step])
