"""What magic needs to know of a character or a creature, as a caster and as a target."""

from collections.abc import Mapping, Sequence

from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_terms
from rules.elric.combat.resistance import creature_type, immune, immune_to_condition, vulnerabilities
from rules.elric.combat.strike import Strike
from rules.elric.data import immunities
from rules.elric.data.conditions import ATTACK, ATTACK_BONUS, CONDITIONS, LEVEL, MELEE, MISSILE, POINTLESS_ON
from rules.elric.data.formulas import HIGHEST_CASTER_LEVEL
from rules.elric.data.levels import Ability, base_attack, modifier
from rules.elric.data.spell_parts import LIFELESS, LIVING, Aim, Does, Limits, Part
from rules.elric.data.spells import Spell
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import ElricTable
from rules.shared.support.naming import named

BASE_DC = 10
IMMUNITIES_BY_KIND = {
    Does.ABILITY_DAMAGE: immunities.ABILITY_DAMAGE,
    Does.NEGATIVE_LEVELS: immunities.ENERGY_DRAIN,
}


def known_spells(sheet: ElricSheet, table: ElricTable) -> Mapping[str, KnownSpell]:
    """By `name_key`. A creature's spell that is on no list counts as of level 1."""
    if sheet.statblock is None:
        return sheet.grimoire
    spells = [table.spell(name) or Spell(name=name) for name in sheet.statblock.spells]
    return {name_key(spell.name): KnownSpell(name=spell.name, level=spell.level) for spell in spells}


def known_spell(sheet: ElricSheet, table: ElricTable, name: str) -> KnownSpell | None:
    return named(known_spells(sheet, table), name)


def caster_level(sheet: ElricSheet) -> int:
    """Less any negative levels."""
    own = sheet.statblock.casts_at if sheet.statblock else sheet.level
    level = own + sum(term.amount for term in effect_terms(sheet, LEVEL))
    return max(1, min(HIGHEST_CASTER_LEVEL, level))


def save_dc(caster: ElricSheet, spell_level: int) -> int:
    intelligence = caster.score(Ability.INTELLIGENCE)
    return BASE_DC + spell_level + (modifier(intelligence) if intelligence else 0)


def touch_strike(caster: ElricSheet, spell: Spell) -> Strike:
    """A creature has no base attack, so it touches with the bonus of its first attack."""
    ranged = spell.aim == Aim.RANGED_TOUCH
    reach, ability = (MISSILE, Ability.DEXTERITY) if ranged else (MELEE, Ability.STRENGTH)
    terms = ability_terms(caster, ability)
    if caster.statblock is None:
        terms = [Term("Base attack", base_attack(caster.path, caster.level)), *terms]
    elif first := next(iter(caster.statblock.attacks.values()), None):
        terms = [Term(first.name, first.bonus), *terms[1:]]
    attack = (*terms, *effect_terms(caster, ATTACK, ATTACK_BONUS, when=[reach]))
    return Strike(spell.name, attack, (0,), "0", (), 20, 1, (), reach=reach, touch=True, spell=True)


def hit_dice(sheet: ElricSheet) -> float:
    """A creature that has none written goes by its challenge rating."""
    if sheet.statblock is None:
        return sheet.level
    return sheet.statblock.hit_dice or sheet.statblock.challenge_rating


def is_a(sheet: ElricSheet, wanted: str) -> bool:
    """A creature of no given type passes for a living humanoid."""
    own = creature_type(sheet) or "humanoid"
    return own not in LIFELESS if wanted == LIVING else own == wanted


def within(limits: Limits, sheet: ElricSheet) -> bool:
    if (limits.only and not is_a(sheet, limits.only)) or (limits.unless and is_a(sheet, limits.unless)):
        return False
    bounds = (
        (limits.least_hit_dice, hit_dice(sheet), limits.most_hit_dice),
        (limits.least_hit_points, sheet.life, limits.most_hit_points),
    )
    return all(
        (least is None or least <= number) and (most is None or number <= most)
        for least, number, most in bounds
    )


def immune_to_part(sheet: ElricSheet, part: Part) -> bool:
    if part.does == Does.CONDITION:
        return immune_to_condition(sheet, CONDITIONS[part.what or ""].key)
    return part.does in IMMUNITIES_BY_KIND and immune(sheet, IMMUNITIES_BY_KIND[part.does])


def can_affect(spell: Spell, parts: Sequence[Part], sheet: ElricSheet) -> bool:
    if parts and all(immune_to_part(sheet, part) for part in parts):
        return False
    if any(map(sheet.has_effect, POINTLESS_ON.get(name_key(spell.name), ()))):
        return False
    names = map(name_key, (spell.name, *(spell.descriptors or "").split(",")))
    # An immunity to an energy is left to the damage, so that the players see no difference.
    kinds = [name for name in names if name and name not in immunities.ENERGIES]
    if vulnerabilities(sheet).isdisjoint(kinds):
        if spell.resistance:
            kinds.append("magic")
        if spell.picks_targets:
            kinds.append(immunities.TARGETED_SPELLS)
    return within(spell, sheet) and not immune(sheet, *kinds)


def is_hostile(spell: Spell) -> bool:
    """Whether it is meant for a foe."""
    helps = (Does.HEALING, Does.BONUS)
    opposed = spell.save or spell.resistance or spell.aim in (Aim.TOUCH, Aim.RANGED_TOUCH)
    return (
        not spell.willing
        and spell.aim != Aim.SELF
        and bool(opposed or any(p.does not in helps for p in spell.all_parts))
    )


def spell_resistance(sheet: ElricSheet) -> int:
    return sheet.statblock.spell_resistance if sheet.statblock else 0
