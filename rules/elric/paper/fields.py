"""A sheet as it is typed in from paper, and as the API takes and shows it."""

from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.core.alignment import BySide, Side
from rules.core.game import Paper
from rules.core.items import MAX_ITEMS, Item
from rules.core.sheet import MAX_SKILLS, Status
from rules.core.values import Count, Frozen, Gold, Label, Line, Name, Paragraph, Signed
from rules.elric.combat.creatures import Abilities
from rules.elric.data.equipment import Group
from rules.elric.data.levels import Path, Save
from rules.elric.data.origins import Calling, Personality, Race
from rules.elric.growth.writing_feats import WriteFeat
from rules.elric.sheet import Level
from rules.shared.gear.paper import EquipGear


def _named(value: object) -> object:
    """A bare name stands for an entry with nothing else filled in."""
    return {"name": value} if isinstance(value, str) else value


class Points(Frozen):
    current: Signed | None = Field(default=None, title="Now")
    max: Count | None = Field(default=None, title="Maximum")


class PaperSkill(Frozen):
    name: Name = Field(title="Skill")
    ranks: int = Field(default=0, ge=0, le=1000, title="Ranks")


class PaperSpell(Frozen):
    name: Name = Field(title="Spell")
    level: int | None = Field(default=None, ge=0, le=9, title="Level")


Skills = Annotated[list[PaperSkill], Field(max_length=MAX_SKILLS)]
Feats = Annotated[list[Annotated[WriteFeat, BeforeValidator(_named)]], Field(max_length=90)]
Spells = Annotated[list[Annotated[PaperSpell, BeforeValidator(_named)]], Field(max_length=400)]
Items = Annotated[list[Annotated[Item, BeforeValidator(_named)]], Field(max_length=MAX_ITEMS)]


class ElricPaper(Paper):
    race: Race = Field(default=Race.HUMAN, title="Race")
    personality: Personality | None = Field(
        default=None, title="Personality", description="Its +4 is added to the ranks below."
    )
    language: Annotated[Line, Field(max_length=40)] = Field(default="", title="Other Language, if Educated")
    path: Path = Field(default=Path.DEFENSE, title="Path")
    odd_save: Save = Field(
        default=Save.FORTITUDE,
        title="The save that differs",
        description="The one poor save on the path of Defense, or the one good save on Offense.",
    )
    level: Level = Field(default=1, title="Level")
    experience: int | None = Field(
        default=None,
        ge=0,
        le=100_000_000,
        title="Experience",
        description="Empty means just enough for the level.",
    )
    abilities: Abilities = Field(default=Abilities(), title="Abilities, with the race's adjustments")
    life: Points = Field(default=Points(), title="Hit points", description="Empty means Constitution.")
    magic_points: Points = Field(default=Points(), title="Magic points", description="Empty means Power.")
    skills: Skills = Field(default=[], title="Skills")
    weapon_groups: Annotated[list[Group], Field(max_length=20)] = Field(default=[], title="Weapon groups")
    feats: Feats = Field(default=[], title="Feats", description="A built-in feat needs only its name.")
    spells: Spells = Field(default=[], title="Grimoire")
    items: Items = Field(default=[], title="Gear")
    equip_gear: EquipGear = False
    gold: Gold = Field(default=Decimal(0), title="Gold")
    alignment_points: BySide = Field(default=BySide(), title="Alignment points")
    benefits: BySide = Field(default=BySide(), title="Alignment benefits not yet spent")
    skill_points: Count = Field(default=0, title="Skill points not yet spent")
    feat_picks: Count = Field(default=0, title="Feats not yet chosen")
    ability_picks: Count = Field(default=0, title="Ability increases not yet chosen")
    favored: Side | None = Field(default=None, title="Favored alignment")
    calling: Calling | None = Field(default=None, title="Calling")
    parries_with: Label | None = Field(default=None, title="Parries with")
    status: Status | None = Field(
        default=None,
        title="State",
        description="Only Stable, Dead, or Unconscious for a magical sleep, needs saying.",
    )
    boon: Paragraph = Field(default="", title="A Champion's boon")
