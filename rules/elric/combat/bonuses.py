"""The terms of attack and damage rolls. The defender's are in `defense.py`."""

from rules.core.effects import effect_key
from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_terms, situation_terms, total, unless_zero
from rules.elric.combat.gear import is_buckler
from rules.elric.combat.strike import Strike
from rules.elric.data import conditions, feats
from rules.elric.data.equipment import ElricWare, Group, Use
from rules.elric.data.levels import Ability, base_attack, modifier
from rules.elric.sheet import ElricSheet

NOT_PROFICIENT = -4
TOWER_SHIELD_PENALTY = -2
BUCKLER_PENALTY = -1  # when its arm helps to wield the weapon
TOO_WEAK_FOR_BOW = -2  # a composite bow, with a Strength penalty


def attack_terms(strike: Strike, situation: int, further_penalty: int = 0) -> list[Term]:
    """All that is added to an attack roll, and to the roll that confirms a critical hit."""
    return [*strike.attack, *unless_zero("Further attack", further_penalty), *situation_terms(situation)]


def damage_terms(strike: Strike, times: int) -> list[Term]:
    """All that is added to the damage dice, which a critical hit rolls several times."""
    return [Term(label, amount * times) for label, amount in strike.damage]


def weapon_attack_terms(
    sheet: ElricSheet, ware: ElricWare, shield: ElricWare | None, *, thrown: bool, two_hands: bool
) -> tuple[Term, ...]:
    return (
        Term("Base attack", base_attack(sheet.path, sheet.level)),
        *_aim_terms(sheet, ware, shield, thrown=thrown),
        *_training_terms(sheet, ware),
        *_shield_terms(shield, two_hands=two_hands),
    )


def weapon_damage_terms(sheet: ElricSheet, ware: ElricWare, *, two_hands: bool) -> tuple[Term, ...]:
    return tuple(term for term in _strength_damage(sheet, ware, two_hands=two_hands) if term.amount)


def _aim_terms(sheet: ElricSheet, ware: ElricWare, shield: ElricWare | None, *, thrown: bool) -> list[Term]:
    """Weapon Finesse takes a shield's check penalty, and is used only where it is still the better."""
    strength, dexterity = ability_terms(sheet, Ability.STRENGTH), ability_terms(sheet, Ability.DEXTERITY)
    if thrown or ware.use == Use.RANGED:
        return dexterity
    if not (
        sheet.has(feats.FINESSE) and (ware.use == Use.LIGHT or name_key(ware.name) in feats.FINESSE_WEAPONS)
    ):
        return strength
    if shield:
        dexterity += unless_zero(f"Finesse with {shield.name}", shield.check_penalty)
    return max(strength, dexterity, key=total)


def _training_terms(sheet: ElricSheet, ware: ElricWare) -> list[Term]:
    """What training, and the weapon itself, add."""
    terms = []
    if ware.group and ware.group not in sheet.weapon_groups:
        terms.append(Term(f"Not proficient with {ware.group.label}", NOT_PROFICIENT))
    if (
        ware.group == Group.BOWS
        and "composite" in name_key(ware.name)
        and modifier(sheet.score(Ability.STRENGTH)) < 0
    ):
        terms.append(Term("Too weak for a composite bow", TOO_WEAK_FOR_BOW))
    terms += effect_terms(sheet, conditions.ATTACK_BONUS, conditions.skill_target(effect_key(ware.name)))
    return terms + unless_zero(ware.name, ware.to_hit)


def _shield_terms(shield: ElricWare | None, *, two_hands: bool) -> list[Term]:
    if shield and "tower shield" in name_key(shield.name):
        return [Term(shield.name, TOWER_SHIELD_PENALTY)]
    if shield and is_buckler(shield) and two_hands:
        return [Term(f"{shield.name}, two hands", BUCKLER_PENALTY)]
    return []


def _strength_damage(sheet: ElricSheet, ware: ElricWare, *, two_hands: bool) -> list[Term]:
    if ware.group == Group.CROSSBOWS:
        return []
    if ware.group == Group.BOWS:
        return ability_terms(sheet, Ability.STRENGTH, worth=lambda bonus: min(0, bonus))
    if two_hands:
        label = "Strength, two hands" if sheet.modifier(Ability.STRENGTH) > 0 else ""
        return ability_terms(sheet, Ability.STRENGTH, label, worth=lambda bonus: max(bonus, bonus * 3 // 2))
    return ability_terms(sheet, Ability.STRENGTH)
