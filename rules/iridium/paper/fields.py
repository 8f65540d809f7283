"""A character as typed in from paper, and as the API shows one."""

from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rules.core.alignment import BySide
from rules.core.game import Paper
from rules.core.items import MAX_ITEMS, LineNumber
from rules.core.powers import Powers
from rules.core.sheet import MAX_SKILLS
from rules.core.values import Count, Frozen, Gold, Id, Label, Line, Name, Paragraph, Signed
from rules.iridium.data.names import (
    MAX_PERCENT,
    Attribute,
    Category,
    Morality,
    Occupation,
    Percent,
    Race,
    Suboccupation,
)
from rules.iridium.data.skills import Related
from rules.iridium.sheet import MAX_WEAPONS
from rules.iridium.sheet_parts import WeaponExperience
from rules.shared.gear.paper import EquipGear

DEFAULT_ATTRIBUTE = 50
DERIVED = frozenset({"id", "status", "champion", "armor_points"})


class PaperLife(Frozen):
    max: Annotated[Count, Field(ge=1)] | None = Field(default=None, title="Maximum")
    current: Signed | None = Field(default=None, title="Current, if hurt")


class PaperSkill(Frozen):
    name: Name = Field(title="Skill")
    percent: Percent = Field(default=DEFAULT_ATTRIBUTE, title="Percent")
    related: Related | None = Field(default=None, title="Related categories")


class PaperItem(Frozen):
    name: Name = Field(title="Item")
    quantity: Annotated[int, Field(ge=0, le=100_000, title="How many")] = 1
    equipped: bool = Field(default=False, title="Worn or wielded")
    note: Line = Field(default="", title="Note")
    wear: Count = Field(default=0, title="Armor Points lost")
    number: LineNumber | None = None
    base: Name | None = None
    powers: Powers | None = None
    charges: Count | None = None
    unidentified: Id | None = None


class IridiumPaper(Paper):
    race: Race = Field(default=Race.HUMAN, title="Race")
    occupation: Occupation = Field(default=Occupation.ADVENTURER, title="Occupation")
    suboccupation: Suboccupation | None = Field(default=None, title="Suboccupation")
    attributes: dict[Attribute, Annotated[int, Field(ge=0, le=MAX_PERCENT)]] = Field(
        default={},
        title="Attributes",
        description=f"After racial modifiers. {DEFAULT_ATTRIBUTE} if left empty.",
    )
    life: PaperLife = Field(default=PaperLife(), title="Life Force Points")
    gold: Gold = Field(default=Decimal(0), title="Gold")
    skills: list[PaperSkill] = Field(default=[], max_length=MAX_SKILLS, title="Skills")
    items: list[PaperItem] = Field(default=[], max_length=MAX_ITEMS, title="Gear")
    equip_gear: EquipGear = False
    experience: dict[Category, Annotated[int, Field(ge=0, le=10_000)]] = Field(default={}, title="Experience")
    advancements: dict[Category, Annotated[int, Field(ge=0, le=9_000)]] = Field(
        default={}, title="Advancements not yet spent"
    )
    pool: Count = Field(default=0, title="Experience not yet split")
    weapon_experience: list[WeaponExperience] = Field(
        default=[], max_length=MAX_WEAPONS, title="Weapon experience"
    )
    blocks_with: Label | None = Field(default=None, title="Blocks with")
    morality: Morality | None = Field(default=None, title="Alignment")
    alignment_points: BySide = Field(default=BySide(), title="Law, Chaos and Neutral points")
    in_sunlight: bool = Field(default=False, title="In sunlight", description="It matters to a Dark Elf.")
    quest: Paragraph = Field(default="", title="Quest")
    description: dict[Name, Paragraph] = Field(default={}, max_length=30, title="Description")

    @model_validator(mode="before")
    @classmethod
    def _without_derived(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if k not in DERIVED} if isinstance(data, dict) else data

    @model_validator(mode="after")
    def _life_fits(self) -> Self:
        if self.life.max and (self.life.current or 0) > self.life.max:
            raise ValueError("Current Life Force Points can't be more than the maximum.")
        return self
