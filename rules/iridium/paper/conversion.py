"""A character as typed in from paper, and as the API shows one."""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rules.core.game import Paper
from rules.core.sheet import MAX_ITEMS, MAX_SKILLS, BySide, LineNumber, Side
from rules.core.values import Count, Frozen, Gold, Line, Name, Paragraph, Signed, gold_number, name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.creation.description import DESCRIPTION_FIELDS
from rules.iridium.data.equipment import ARMOR_SLOTS, UNARMED, WareType, find_ware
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
from rules.iridium.data.occupations import OCCUPATIONS, forced_morality
from rules.iridium.data.races import RACES, is_dwarf
from rules.iridium.data.skills import RELATED, IridiumSkill, Related, usual_categories
from rules.iridium.magic.casters import why_no_magic
from rules.iridium.sheet import MAX_WEAPONS, POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.sheet_parts import IridiumItem, WeaponExperience
from rules.iridium.table import IridiumTable
from rules.shared.gear.paper import EquipGear, read_item, starts_equipped
from rules.shared.support.naming import named

DEFAULT_ATTRIBUTE = 50
DEFAULT_LIFE = 10
NEVER_UNARMED = WeaponExperience(weapon=UNARMED)  # every sheet starts with it, so it goes without saying
DERIVED = frozenset({"id", "status", "champion", "armor_points"})
GAME_SKILLS = {
    name_key(name): name
    for names in (
        RELATED,
        *(career.skills for career in OCCUPATIONS.values()),
        *(race_rules.skills for race_rules in RACES.values()),
        *(race_rules.people.skills for race_rules in RACES.values()),
    )
    for name in names
}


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
    blocks_with: Name | None = Field(default=None, title="Blocks with")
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


def _once_each(names: Iterable[str], field: str) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise Refusal(f"{name} is listed twice.", field)
        seen.add(name_key(name))


def _with_items(sheet: IridiumSheet, written: Iterable[PaperItem], table: IridiumTable) -> IridiumSheet:
    for line in (line for line in written if line.quantity):
        name, count = read_item(line.name, partial(find_ware, table.catalog))
        item = IridiumItem(**line.model_dump()).but(name=name, quantity=line.quantity * count)
        sheet = sheet.plus_item(item)
    for slot in ARMOR_SLOTS:
        worn = [piece.item.label for piece in gear.worn_armor(sheet, table) if piece.ware.use == slot]
        if len(worn) > 1:
            raise Refusal(f"{worn[0]} and {worn[1]} can't be worn at the same time.", "items")
    return sheet


def _kitted_out(sheet: IridiumSheet, table: IridiumTable) -> IridiumSheet:
    """With the first weapon in hand and the best armor of each kind on. A caster leaves metal in the pack."""
    pieces = [
        gear.ArmorPiece(item, ware)
        for item, ware in gear.carried(sheet, table)
        if why_no_magic(sheet) or not ware.metal
    ]
    for use in (WareType.WEAPON, *ARMOR_SLOTS):
        if fitting := [piece for piece in pieces if piece.ware.use == use]:
            sheet = gear.equip(sheet, table, max(fitting, key=lambda piece: piece.left).item.key)
    return sheet


def _skill(line: PaperSkill) -> IridiumSkill:
    """One of the game's own takes its spelling, and so its categories."""
    name = named(GAME_SKILLS, line.name) or line.name
    related = usual_categories(name) if line.related is None else line.related
    return IridiumSkill(name=name, value=line.percent, related=related)


def _with_weapons(
    sheet: IridiumSheet, written: Iterable[WeaponExperience], table: IridiumTable
) -> IridiumSheet:
    records = [
        record.but(weapon=ware.name) if (ware := find_ware(table.catalog, record.weapon)) else record
        for record in written
    ]
    _once_each((record.weapon for record in records), "weapon_experience")
    own = [ware.name for _, ware in gear.carried(sheet, table) if ware.use == WareType.WEAPON]
    return sheet.with_weapons(*records).counting_uses(*own)


def from_paper(blank: IridiumSheet, paper: IridiumPaper, table: IridiumTable) -> IridiumSheet:
    suboccupations = OCCUPATIONS[paper.occupation].suboccupations
    suboccupation = paper.suboccupation or suboccupations[0]
    if suboccupation not in suboccupations:
        raise Refusal(f"{suboccupation.label} is not a kind of {paper.occupation.label}.", "suboccupation")
    skills = [_skill(line) for line in paper.skills]
    _once_each((skill.name for skill in skills), "skills")
    defaults = dict.fromkeys(Attribute, DEFAULT_ATTRIBUTE)
    if is_dwarf(paper.race):
        defaults[Attribute.MAGICAL_APTITUDE] = 0
    life_max = paper.life.max or max(paper.life.current or 0, 0) or DEFAULT_LIFE
    forced = forced_morality(paper.race, paper.occupation, suboccupation, won_good=False)
    sheet = blank.but(
        name=paper.name,
        race=paper.race,
        occupation=paper.occupation,
        suboccupation=suboccupation,
        morality=paper.morality or forced or Morality.NEUTRAL,
        scores={attribute.value: score for attribute, score in (defaults | paper.attributes).items()},
        life=life_max if paper.life.current is None else paper.life.current,
        life_max=life_max,
        gold=paper.gold,
        skills={name_key(skill.name): skill for skill in skills},
        experience={
            c.value: paper.experience.get(c, 0) + POINTS_PER_ADVANCEMENT * paper.advancements.get(c, 0)
            for c in Category
        },
        pool=paper.pool,
        alignment=blank.alignment.but(points=paper.alignment_points),
        sunlit=paper.in_sunlight,
        quest=paper.quest,
        description={key: text for key, text in paper.description.items() if text},
    )
    sheet = _with_weapons(_with_items(sheet, paper.items, table), paper.weapon_experience, table)
    if starts_equipped(paper.items, asked=paper.equip_gear):
        sheet = _kitted_out(sheet, table)
    guard = gear.find_weapon(sheet, table, paper.blocks_with) if paper.blocks_with else None
    return sheet.but(blocks_with=guard.name if guard else None)


def to_paper(sheet: IridiumSheet, table: IridiumTable) -> dict[str, Any]:
    champion = sheet.alignment.champion
    guard = gear.find_weapon(sheet, table, sheet.blocks_with) if sheet.blocks_with else None
    return {
        "id": sheet.id,
        "name": sheet.name,
        "race": sheet.race or None,
        "occupation": sheet.occupation and sheet.occupation.value,
        "suboccupation": sheet.suboccupation.value,
        "attributes": {a.value: sheet.scores[a] for a in Attribute if a in sheet.scores},
        "life": {"current": sheet.life, "max": sheet.life_max},
        "status": sheet.status.value,
        "armor_points": gear.armor_points(sheet, table),
        "gold": gold_number(sheet.gold),
        "skills": [
            {"name": skill.name, "percent": skill.value, "related": [c.value for c in skill.related]}
            for skill in sheet.skills.values()
        ],
        "items": [item.tree() for item in sheet.items.values()],
        "experience": {category.value: sheet.points(category) for category in Category},
        "advancements": {category.value: sheet.advancements(category) for category in Category},
        "pool": sheet.pool,
        "blocks_with": guard.name if guard else None,
        "weapon_experience": [record.tree() for record in sheet.weapons.values() if record != NEVER_UNARMED],
        "morality": sheet.morality.value,
        "alignment_points": {side.value: sheet.alignment.points[side] for side in Side},
        "champion": champion and champion.value,
        "in_sunlight": sheet.sunlit,
        "quest": sheet.quest,
        "description": dict(sheet.description),
    }


def paper_form(table: IridiumTable) -> Form:
    granted = sorted({name for career in OCCUPATIONS.values() for name in career.skills})
    wares = table.catalog.values()
    return Form(
        choices={"description": [Choice(key, label) for key, label in DESCRIPTION_FIELDS.items()]},
        suggestions={
            "skills.name": granted,
            "items.name": [ware.name for ware in wares],
            "weapon_experience.weapon": [ware.name for ware in wares if ware.use == WareType.WEAPON],
        },
        initial={"equip_gear": True},
        hide=["blocks_with", "in_sunlight", "items.number"],
        more=[
            *("suboccupation", "experience", "advancements", "pool", "weapon_experience"),
            *("morality", "alignment_points", "quest", "description"),
            *("skills.related", "items.note", "items.wear"),
        ],
    )
