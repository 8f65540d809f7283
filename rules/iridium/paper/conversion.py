"""From a paper sheet to a character, and back."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from rules.core.alignment import Side
from rules.core.values import gold_number, name_key
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.data.equipment import ARMOR_SLOTS, UNARMED, WareType, find_ware
from rules.iridium.data.names import Attribute, Category, Morality
from rules.iridium.data.occupations import OCCUPATIONS, forced_morality
from rules.iridium.data.races import RACES, is_dwarf
from rules.iridium.data.skills import RELATED, IridiumSkill, usual_categories
from rules.iridium.magic.casters import why_no_magic
from rules.iridium.paper.fields import DEFAULT_ATTRIBUTE, IridiumPaper, PaperItem, PaperSkill
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.sheet_parts import IridiumItem, WeaponExperience
from rules.iridium.table import IridiumTable
from rules.shared.gear.paper import read_item, starts_equipped
from rules.shared.support.naming import named

DEFAULT_LIFE = 10
NEVER_UNARMED = WeaponExperience(weapon=UNARMED)  # every sheet starts with it, so it goes without saying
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
        sheet = _with_gear_equipped(sheet, table)
    guard = gear.find_weapon(sheet, table, paper.blocks_with) if paper.blocks_with else None
    return sheet.but(blocks_with=guard.label if guard else None)


def to_paper(sheet: IridiumSheet, table: IridiumTable) -> dict[str, Any]:
    champion = sheet.alignment.champion
    guard = gear.find_weapon(sheet, table, sheet.blocks_with) if sheet.blocks_with else None
    return {
        "id": sheet.id,
        "name": sheet.name,
        "race": sheet.race or None,
        "occupation": sheet.occupation.value if sheet.occupation else None,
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
        "blocks_with": guard.label if guard else None,
        "weapon_experience": [record.tree() for record in sheet.weapons.values() if record != NEVER_UNARMED],
        "morality": sheet.morality.value,
        "alignment_points": {side.value: sheet.alignment.points[side] for side in Side},
        "champion": champion.value if champion else None,
        "in_sunlight": sheet.sunlit,
        "quest": sheet.quest,
        "description": dict(sheet.description),
    }


def _skill(line: PaperSkill) -> IridiumSkill:
    """One of the game's own takes its spelling, and so its categories."""
    name = named(GAME_SKILLS, line.name) or line.name
    related = usual_categories(name) if line.related is None else line.related
    return IridiumSkill(name=name, value=line.percent, related=related)


def _with_items(sheet: IridiumSheet, written: Iterable[PaperItem], table: IridiumTable) -> IridiumSheet:
    for line in written:
        if not line.quantity:
            continue
        sheet = sheet.plus_item(
            read_item(IridiumItem(**line.model_dump()), partial(find_ware, table.catalog))
        )
    for slot in ARMOR_SLOTS:
        worn = [piece.item.label for piece in gear.worn_armor(sheet, table) if piece.ware.use == slot]
        if len(worn) > 1:
            raise Refusal(f"{worn[0]} and {worn[1]} can't be worn at the same time.", "items")
    return sheet


def _with_weapons(
    sheet: IridiumSheet, written: Iterable[WeaponExperience], table: IridiumTable
) -> IridiumSheet:
    records = []
    for record in written:
        ware = find_ware(table.catalog, record.weapon)
        records.append(record.but(weapon=ware.name) if ware else record)
    _once_each((record.weapon for record in records), "weapon_experience")
    own = [ware.name for _, ware in gear.carried(sheet, table) if ware.use == WareType.WEAPON]
    return sheet.with_weapons(*records).counting_uses(*own)


def _with_gear_equipped(sheet: IridiumSheet, table: IridiumTable) -> IridiumSheet:
    """With the first weapon in hand and the best armor of each kind on. A caster leaves metal in the pack."""
    caster = not why_no_magic(sheet)
    usable = [(item, ware) for item, ware in gear.carried(sheet, table) if not (caster and ware.metal)]
    for use in (WareType.WEAPON, *ARMOR_SLOTS):
        fitting = [gear.ArmorPiece(item, ware) for item, ware in usable if ware.use == use]
        if fitting:
            best = max(fitting, key=lambda piece: piece.left)
            sheet = gear.equip(sheet, table, best.item.key)
    return sheet


def _once_each(names: Iterable[str], field: str) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            raise Refusal(f"{name} is listed twice.", field)
        seen.add(name_key(name))
