"""The GM's monsters, in the game's own format."""

from typing import Annotated

from pydantic import Field, field_validator

from rules.core.game import Creature, SheetUpdate
from rules.core.values import Line, Modifier, Paragraph, name_key
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import NaturalAttack, Statblock
from rules.iridium.table import IridiumScene
from rules.shared.support.dice_text import DiceText

FACTS = ("height", "width", "length", "weight", "speed", "movement", "abilities", "appearance")


class IridiumCreature(Creature):
    DESCRIPTIVE = FACTS

    life: Annotated[DiceText, Field(min_length=1)] = Field(
        default="1d8", title="LFP", description="Dice or a number. Each monster rolls its own."
    )
    attacks: list[NaturalAttack] = Field(
        default=[], max_length=10, title="Attacks", description="It blocks with the first."
    )
    armor_points: Annotated[int, Field(ge=0, le=10_000, title="Armor Points")] = 0
    weapon_bonus: Modifier = Field(
        default=0, title="Weapon bonus", description="Added to attacks and blocks."
    )
    turn_speed: Annotated[int, Field(ge=0, le=1000)] = Field(
        default=0,
        title="Place in the turn order",
        description="It acts like a character with this Speed, so 0 goes last and 101 first.",
    )
    height: Line = Field(default="", title="Height")
    width: Line = Field(default="", title="Width")
    length: Line = Field(default="", title="Length")
    weight: Line = Field(default="", title="Weight")
    speed: Annotated[int, Field(ge=0, le=10_000)] | None = Field(
        default=None, title="Speed, in feet a second"
    )
    movement: Line = Field(default="", title="Movement type", description="Such as walks, flies or swims.")
    abilities: Paragraph = Field(default="", title="Special abilities")
    appearance: Paragraph = Field(default="", title="Appearance")

    @field_validator("attacks")
    @classmethod
    def _named_apart(cls, attacks: list[NaturalAttack]) -> list[NaturalAttack]:
        if len({name_key(attack.name) for attack in attacks}) < len(attacks):
            raise ValueError("Give each attack its own name.")
        return attacks

    @property
    def figures(self) -> str:
        armor = [f"{self.armor_points} AP"] if self.armor_points else []
        attacks = [f"{attack.name} {damage_dice(attack.damage)}" for attack in self.attacks]
        return ", ".join([f"{self.life} LFP", *armor, *attacks])


def spawn(scene: IridiumScene, blank: IridiumSheet, creature: IridiumCreature) -> SheetUpdate[IridiumSheet]:
    rolled, step = roll_dice(scene, blank, creature.life, f"the LFP of {blank.name}")
    life = max(1, rolled)
    facts = {IridiumCreature.model_fields[name].title or name: getattr(creature, name) for name in FACTS}
    statblock = Statblock(
        attacks={name_key(attack.name): attack for attack in creature.attacks},
        armor=creature.armor_points,
        weapon_bonus=creature.weapon_bonus,
        turn_speed=creature.turn_speed,
        facts={label: str(fact) for label, fact in facts.items() if fact},
    )
    return SheetUpdate(blank.but(life=life, life_max=life, statblock=statblock), gm_steps=[step])
