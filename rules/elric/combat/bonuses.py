"""The terms of attack, parry and damage rolls."""

from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_term, feat_terms, situation_terms, total, unless_zero, worn
from rules.elric.combat.gear import is_buckler
from rules.elric.combat.strike import Strike
from rules.elric.data import feats
from rules.elric.data.equipment import ElricWare, Group, Use
from rules.elric.data.levels import Ability, base_attack
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable

NOT_PROFICIENT = -4
TOWER_SHIELD_PENALTY = -2
BUCKLER_PENALTY = -1  # when its arm helps to wield the weapon
TOO_WEAK_FOR_BOW = -2  # a composite bow, with a Strength penalty


def attack_terms(strike: Strike, modifier: int, further_penalty: int = 0) -> list[Term]:
    """All that is added to an attack roll, and to the roll that confirms a critical hit."""
    return [*strike.attack, *unless_zero("Further attack", further_penalty), *situation_terms(modifier)]


def damage_terms(strike: Strike, times: int) -> list[Term]:
    """All that is added to the damage dice, which a critical hit rolls several times."""
    return [Term(label, amount * times) for label, amount in strike.damage]


def parry_terms(sheet: ElricSheet, table: ElricTable, strike: Strike) -> list[Term]:
    dexterity = Term("Dexterity, to parry", sheet.modifier(Ability.DEXTERITY))
    for piece in worn(sheet, table):
        if piece.max_dexterity_bonus is not None and piece.max_dexterity_bonus < dexterity.amount:
            dexterity = Term(f"Dexterity, held back by {piece.name}", piece.max_dexterity_bonus)
    return [*strike.guard, dexterity, *feat_terms(sheet, feats.PARRIES)]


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
    return (*_strength_damage(sheet, ware, two_hands=two_hands), *feat_terms(sheet, feats.DAMAGE))


def _aim_terms(sheet: ElricSheet, ware: ElricWare, shield: ElricWare | None, *, thrown: bool) -> list[Term]:
    """Weapon Finesse takes a shield's check penalty, and is used only where it is still the better."""
    strength, dexterity = [ability_term(sheet, Ability.STRENGTH)], [ability_term(sheet, Ability.DEXTERITY)]
    if thrown or ware.use == Use.RANGED:
        return dexterity
    if not (sheet.has(feats.FINESSE) and (ware.use == Use.LIGHT or ware.name == "Rapier")):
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
        and sheet.modifier(Ability.STRENGTH) < 0
    ):
        terms.append(Term("Too weak for a composite bow", TOO_WEAK_FOR_BOW))
    terms += [*feat_terms(sheet, feats.ATTACKS), *feat_terms(sheet, ware.name)]
    return terms + unless_zero(ware.name, ware.to_hit)


def _shield_terms(shield: ElricWare | None, *, two_hands: bool) -> list[Term]:
    if shield and "tower shield" in name_key(shield.name):
        return [Term(shield.name, TOWER_SHIELD_PENALTY)]
    if shield and is_buckler(shield) and two_hands:
        return [Term(f"{shield.name}, two hands", BUCKLER_PENALTY)]
    return []


def _strength_damage(sheet: ElricSheet, ware: ElricWare, *, two_hands: bool) -> list[Term]:
    strength = sheet.modifier(Ability.STRENGTH)
    if ware.group == Group.CROSSBOWS:
        return []
    if ware.group == Group.BOWS:
        return unless_zero("Strength", min(0, strength))
    if two_hands and strength > 0:
        return [Term("Strength, two hands", strength * 3 // 2)]
    return unless_zero("Strength", strength)
