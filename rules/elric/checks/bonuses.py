"""The terms of each check, save and initiative roll. A weapon's are in `combat/bonuses.py`."""

from collections.abc import Callable, Collection, Iterable

from rules.core.effects import Effect, effect_key
from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.data import conditions
from rules.elric.data.equipment import ElricWare, Kind
from rules.elric.data.levels import SAVE_ABILITY, Ability, Save, base_saves, modifier
from rules.elric.data.skills import SKILLS, SkillDefinition, find_skill
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable

ABILITY_CHECK_KINDS = (conditions.CHECKS, conditions.ABILITY_CHECKS)


def skill_kinds(name: str) -> tuple[str, ...]:
    return conditions.CHECKS, conditions.SKILL_CHECKS, conditions.skill_target(effect_key(name))


def save_kinds(save: Save) -> tuple[str, ...]:
    return conditions.SAVES, save


def ability_check_terms(sheet: ElricSheet, ability: Ability) -> list[Term]:
    return [*ability_terms(sheet, ability), *effect_terms(sheet, *ABILITY_CHECK_KINDS, when=[ability])]


def skill_terms(sheet: ElricSheet, table: ElricTable, definition: SkillDefinition) -> list[Term]:
    printed = printed_skills(sheet).get(name_key(definition.name))
    if printed is None:
        terms = [
            *unless_zero("Ranks", ranks(sheet, definition.name)),
            *ability_terms(sheet, definition.ability),
        ]
    else:
        terms = [Term(definition.name, printed), *ability_changes(sheet, definition.ability)]
    terms += effect_terms(sheet, *skill_kinds(definition.name), when=[definition.ability])
    if definition.armor_penalties:
        for piece in worn(sheet, table):
            terms += unless_zero(piece.name, piece.check_penalty * definition.armor_penalties)
    return terms


def printed_skills(sheet: ElricSheet) -> dict[str, int]:
    """A creature's whole bonuses, by `name_key`."""
    return (
        {name_key(name): bonus for name, bonus in sheet.statblock.skills.items()} if sheet.statblock else {}
    )


def fails_by(sheet: ElricSheet, skill: str) -> Effect | None:
    """The effect that makes every check of this skill fail, as Blinded does to Spot."""
    return sheet.restricted_by(f"fails {skill}")


def save_terms(sheet: ElricSheet, save: Save, against: Collection[str] = ()) -> list[Term]:
    ability = SAVE_ABILITY[save]
    if sheet.statblock:
        own = [Term(save.label, sheet.statblock.saves.get(save, 0)), *ability_changes(sheet, ability)]
    else:
        base = base_saves(sheet.path, sheet.odd_save, sheet.level)[save]
        own = [Term("Base save", base), *ability_terms(sheet, ability)]
    return [*own, *effect_terms(sheet, *save_kinds(save), when=against)]


def initiative_terms(sheet: ElricSheet) -> list[Term]:
    if sheet.statblock and sheet.statblock.initiative is not None:
        own = [Term("Initiative", sheet.statblock.initiative), *ability_changes(sheet, Ability.DEXTERITY)]
    else:
        own = ability_terms(sheet, Ability.DEXTERITY)
    return [*own, *effect_terms(sheet, conditions.INITIATIVE)]


def opposed_power_terms(sheet: ElricSheet) -> list[Term]:
    return [
        *ability_terms(sheet, Ability.POWER),
        *effect_terms(sheet, conditions.CHECKS, when=[Ability.POWER]),
    ]


def situation_terms(modifier: int) -> list[Term]:
    return unless_zero("Situation", modifier)


def total(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)


def unless_zero(label: str, amount: int) -> list[Term]:
    return [Term(label, amount)] if amount else []


def highest(percentages: Iterable[Term]) -> Term | None:
    """The one that counts, of several chances to fail."""
    worst = max(percentages, key=lambda term: term.amount, default=None)
    return Term(worst.label, min(100, worst.amount)) if worst and worst.amount > 0 else None


def ability_terms(
    sheet: ElricSheet, ability: Ability, label: str = "", worth: Callable[[int], int] = int
) -> list[Term]:
    """The modifier underneath, then each effect's change to it. `worth` says what a modifier counts for."""
    own = Term(label or ability.label, worth(sheet.modifier(ability)))
    return [own, *ability_changes(sheet, ability, worth)]


def ability_changes(sheet: ElricSheet, ability: Ability, worth: Callable[[int], int] = int) -> list[Term]:
    score = sheet.scores[ability]
    if not score:  # a creature that lacks the ability
        return []
    terms = []
    for name, points in effect_terms(sheet, ability):
        before, score = score, score + points
        change = worth(modifier(max(0, score))) - worth(modifier(max(0, before)))
        terms += unless_zero(f"{name} ({ability.label})", change)
    return terms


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
    printed = sheet.statblock.skills if sheet.statblock else ()
    for name in (*sheet.favored_skills, *printed, *(skill.name for skill in sheet.skills.values())):
        if name_key(name) not in definitions:
            definitions[name_key(name)] = _definition(name, table)
    return [definitions[key] for key in sorted(definitions)]


def skill_named(sheet: ElricSheet, table: ElricTable, name: str, field: str = "skill") -> SkillDefinition:
    """The skill as the sheet spells it."""
    own = sheet.skills.get(name_key(name))
    if own:
        return _definition(own.name, table)
    if name_key(name) in printed_skills(sheet):
        return _definition(name, table)
    return table.skill(name, field)


def equipped_wares(sheet: ElricSheet, table: ElricTable) -> list[ElricWare]:
    wares = [table.ware(item.ware_key) for item in sheet.items.values() if item.equipped]
    return [ware for ware in wares if ware]
