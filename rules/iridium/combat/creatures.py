"""The GM's monsters, in the game's own format."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator

from rules.core.game import Creature, SheetUpdate
from rules.core.values import Line, Modifier, Paragraph, name_key
from rules.core.view import Row
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.combat.creature_parts import CreatureSkill, CreatureSpell
from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.data.names import Attribute, Percent
from rules.iridium.data.occupations import MAGIC_USE
from rules.iridium.data.skills import IridiumSkill, in_family
from rules.iridium.magic.wording import spell_figures
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import NaturalAttack, Statblock
from rules.iridium.table import IridiumScene
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import signed

FACTS = ("height", "width", "length", "weight", "speed", "movement", "abilities", "appearance")


class IridiumCreature(Creature):
    DESCRIPTIVE = FACTS
    ELABORATE = ("type", "attributes", "skills", "spells")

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
    type: Line = Field(default="", title="Type", description="Such as Beast or Undead, to sort it by.")
    attributes: dict[Attribute, Percent] = Field(default={}, title="Attributes")
    skills: list[CreatureSkill] = Field(default=[], max_length=30, title="Skills")
    spells: list[CreatureSpell] = Field(
        default=[], max_length=10, title="Spells", description=f"It needs the skill {MAGIC_USE} to cast them."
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

    @field_validator("attacks", "skills", "spells")
    @classmethod
    def _named_apart(cls, parts: list[Any], info: ValidationInfo) -> list[Any]:
        if len({name_key(part.name) for part in parts}) < len(parts):
            raise ValueError(f"Give each {str(info.field_name).removesuffix('s')} its own name.")
        return parts

    @field_validator("spells")
    @classmethod
    def _can_be_cast(cls, spells: list[CreatureSpell], info: ValidationInfo) -> list[CreatureSpell]:
        if spells and not any(in_family(skill.name, MAGIC_USE) for skill in info.data.get("skills", ())):
            raise ValueError(f"To cast spells, it needs the skill {MAGIC_USE}.")
        return spells

    @property
    def kind(self) -> str:
        return self.type

    @property
    def facts(self) -> dict[str, str]:
        """Its description, by label."""
        facts = {IridiumCreature.model_fields[name].title or name: getattr(self, name) for name in FACTS}
        return {label: str(fact) for label, fact in facts.items() if fact}

    def stat_block(self, table: Any) -> Sequence[Row]:
        rows = [
            Row("Type", self.type),
            Row("LFP", self.life),
            Row("Armor Points", str(self.armor_points)),
            Row("Attacks", ", ".join(f"{each.name} {damage_dice(each.damage)}" for each in self.attacks)),
            Row("Weapon bonus", signed(self.weapon_bonus)),
            Row("Place in the turn order", f"As Speed {self.turn_speed}"),
            Row("Attributes", ", ".join(f"{each.label} {score}" for each, score in self.attributes.items())),
            Row("Skills", ", ".join(f"{skill.name} {skill.percent}" for skill in self.skills)),
            *(Row(f"Spell: {spell.name}", spell_figures(spell.as_spell())) for spell in self.spells),
            *(Row(label, fact) for label, fact in self.facts.items()),
        ]
        return [row for row in rows if row.value]

    @property
    def figures(self) -> str:
        armor = [f"{self.armor_points} AP"] if self.armor_points else []
        attacks = [f"{attack.name} {damage_dice(attack.damage)}" for attack in self.attacks]
        return ", ".join([f"{self.life} LFP", *armor, *attacks, *(spell.name for spell in self.spells)])


def spawn(scene: IridiumScene, blank: IridiumSheet, creature: IridiumCreature) -> SheetUpdate[IridiumSheet]:
    rolled, step = roll_dice(scene, blank, creature.life, f"the LFP of {blank.name}")
    life = max(1, rolled)
    statblock = Statblock(
        attacks={name_key(attack.name): attack for attack in creature.attacks},
        armor=creature.armor_points,
        weapon_bonus=creature.weapon_bonus,
        turn_speed=creature.turn_speed,
        facts=creature.facts,
        spells={name_key(spell.name): spell.as_spell() for spell in creature.spells} or None,
    )
    sheet = blank.but(
        life=life,
        life_max=life,
        statblock=statblock,
        scores={attribute.value: score for attribute, score in creature.attributes.items()},
        skills={name_key(s.name): IridiumSkill(name=s.name, value=s.percent) for s in creature.skills},
    )
    return SheetUpdate(sheet, gm_steps=[step])
