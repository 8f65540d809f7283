"""The terms of each check, save and initiative roll, and of armor. A weapon's are in `combat/bonuses.py`."""

from collections.abc import Iterable

from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.data import feats
from rules.elric.data.equipment import ElricWare, Kind
from rules.elric.data.levels import SAVE_ABILITY, Ability, Save, base_saves
from rules.elric.data.origins import PERSONALITY_BONUS
from rules.elric.data.skills import SKILLS, SkillDefinition, find_skill
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable


def ability_check_terms(sheet: ElricSheet, ability: Ability) -> list[Term]:
    return [ability_term(sheet, ability), *feat_terms(sheet, ability)]


def skill_terms(sheet: ElricSheet, table: ElricTable, definition: SkillDefinition) -> list[Term]:
    terms = [*unless_zero("Ranks", ranks(sheet, definition.name)), ability_term(sheet, definition.ability)]
    if sheet.personality and definition.name.casefold() in map(str.casefold, sheet.favored_skills):
        terms.append(Term(sheet.personality.label, PERSONALITY_BONUS))
    terms += feat_terms(sheet, definition.name)
    if definition.armor_penalties:
        for piece in worn(sheet, table):
            terms += unless_zero(piece.name, piece.check_penalty * definition.armor_penalties)
    return terms


def save_terms(sheet: ElricSheet, save: Save) -> list[Term]:
    if sheet.statblock:
        return [Term(save.label, sheet.statblock.saves.get(save, 0))]
    base = base_saves(sheet.path, sheet.odd_save, sheet.level)[save]
    return [Term("Base save", base), ability_term(sheet, SAVE_ABILITY[save]), *feat_terms(sheet, save)]


def initiative_terms(sheet: ElricSheet) -> list[Term]:
    return [ability_term(sheet, Ability.DEXTERITY), *feat_terms(sheet, feats.INITIATIVE)]


def opposed_power_terms(sheet: ElricSheet) -> list[Term]:
    return [ability_term(sheet, Ability.POWER)]


def situation_terms(modifier: int) -> list[Term]:
    return unless_zero("Situation", modifier)


def armor_terms(sheet: ElricSheet, table: ElricTable) -> list[Term]:
    """What is taken off the damage of each hit."""
    if sheet.statblock:
        return unless_zero("Armor", sheet.statblock.armor)
    return [Term(piece.name, piece.armor_bonus) for piece in worn(sheet, table)]


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def unless_zero(label: str, amount: int) -> list[Term]:
    return [Term(label, amount)] if amount else []


def ability_term(sheet: ElricSheet, ability: Ability) -> Term:
    return Term(ability.label, sheet.modifier(ability))


def feat_terms(sheet: ElricSheet, target: str) -> list[Term]:
    key = name_key(target)
    return [Term(feat.name, feat.bonuses[key]) for feat in sheet.feats.values() if key in feat.bonuses]


def worn(sheet: ElricSheet, table: ElricTable) -> list[ElricWare]:
    """The armor and the shield in use. Should a paper sheet list two of a kind, the better one counts."""
    wares = equipped_wares(sheet, table)
    best = []
    for ware_type in (Kind.ARMOR, Kind.SHIELD):
        pieces = [ware for ware in wares if ware.kind == ware_type]
        if pieces:
            best.append(max(pieces, key=lambda piece: piece.armor_bonus))
    return best


def ranks(sheet: ElricSheet, name: str) -> int:
    skill = sheet.skills.get(name_key(name))
    return skill.value if skill else 0


def _definition(name: str, table: ElricTable) -> SkillDefinition:
    """An undo can take a skill off the campaign's list while a sheet still has ranks in it."""
    return find_skill(name, table.skills) or SkillDefinition(name=name, ability=Ability.INTELLIGENCE)


def skills_of(sheet: ElricSheet, table: ElricTable) -> list[SkillDefinition]:
    """Every listed skill, and the character's own fields and languages, in alphabetical order."""
    definitions = {**SKILLS, **table.skills}
    for name in (*sheet.favored_skills, *(skill.name for skill in sheet.skills.values())):
        if name_key(name) not in definitions:
            definitions[name_key(name)] = _definition(name, table)
    return [definitions[key] for key in sorted(definitions)]


def skill_named(sheet: ElricSheet, table: ElricTable, name: str, field: str = "skill") -> SkillDefinition:
    """The skill as the sheet spells it."""
    own = sheet.skills.get(name_key(name))
    if own:
        return _definition(own.name, table)
    return table.skill(name, field)


def equipped_wares(sheet: ElricSheet, table: ElricTable) -> list[ElricWare]:
    wares = [table.ware(item.ware_key) for item in sheet.items.values() if item.equipped]
    return [ware for ware in wares if ware]
