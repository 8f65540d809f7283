"""The ways in which someone can attack or parry, and the choice among them."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core.effects import Effect
from rules.core.items import Item
from rules.core.modifiers import effect_terms, stacked
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_changes
from rules.elric.combat.bonuses import weapon_attack_terms, weapon_damage_terms
from rules.elric.combat.gear import clash, shield_in_use, why_not_two_hands
from rules.elric.combat.strike import Strike
from rules.elric.data import feats
from rules.elric.data.conditions import ATTACK, DAMAGE, MELEE, MISSILE, NO_BOW, PARRY
from rules.elric.data.equipment import UNARMED, ElricWare, Group, Kind, Use
from rules.elric.data.levels import Ability, attack_penalties, base_attack
from rules.elric.data.tactics import dropped
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import AT_RANGE, AttackKind, CreatureAttack
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.support.naming import named

BARE_HANDS = {"unarmed", "bare hands", "fists", "brawl"}


def carried_weapons(sheet: ElricSheet, table: ElricTable) -> dict[str, ElricWare]:
    """By the key of each one's line. Those equipped come first, then bare hands, then those stowed."""
    wares = {}
    for key, item in sheet.items.items():
        ware = table.ware(item.ware_key)
        if ware and ware.kind == Kind.WEAPON:
            wares[key] = ware
    equipped = {key: ware for key, ware in wares.items() if sheet.items[key].equipped}
    return {**equipped, name_key(UNARMED.name): UNARMED, **wares}


def strikes(sheet: ElricSheet, table: ElricTable) -> dict[str, Strike]:
    """Every way to attack, by `name_key`, the usual one first. A dropped weapon is none."""
    attacks = sheet.statblock.attacks if sheet.statblock else {}
    if own := {key: attack for key, attack in attacks.items() if not _is_dropped(sheet, key)}:
        return {key: _creature_strike(sheet, table, attack) for key, attack in own.items()}
    return {
        key: wielded(sheet, table, ware, sheet.items.get(key))
        for key, ware in carried_weapons(sheet, table).items()
        if ware == UNARMED or not _is_dropped(sheet, key)
    }


def _is_dropped(sheet: ElricSheet, weapon: str) -> bool:
    return bool(sheet.effects and sheet.restricted_by(dropped(weapon)))


def weapon_key(sheet: ElricSheet, table: ElricTable, name: str | None) -> str:
    known = strikes(sheet, table)
    strike = named(known, name) if name else next(iter(known.values()))
    key = name_key(strike.name if strike else name or "")
    if key not in known and key in BARE_HANDS:
        key = name_key(UNARMED.name)
    if key not in known and _is_dropped(sheet, key):
        raise Refusal(f"{sheet.name} was disarmed of {name}. End that effect to pick it up.", "weapon")
    if key not in known:
        choices = ", ".join(strike.name for strike in known.values())
        raise Refusal(f"{sheet.name} has no weapon called {name}. Choose from: {choices}.", "weapon")
    return key


def choose_strike(
    sheet: ElricSheet, table: ElricTable, name: str | None, *, thrown: bool = False, two_hands: bool = False
) -> Strike:
    key = weapon_key(sheet, table, name)
    if sheet.statblock or not (thrown or two_hands):
        return strikes(sheet, table)[key]
    ware = carried_weapons(sheet, table)[key]
    if thrown and not ware.range_ft:
        raise Refusal(f"{ware.name} can't be thrown.", "thrown")
    reason = why_not_two_hands(sheet, table, ware, thrown=thrown)
    if two_hands and reason:
        raise Refusal(reason, "two_hands")
    return wielded(sheet, table, ware, sheet.items.get(key), thrown=thrown, two_hands=two_hands)


def check_bow(sheet: ElricSheet, strike: Strike, *, overrule: bool = False) -> str:
    """Refuse a bow that an effect forbids. If the GM overrules that, a sentence to append says so."""
    effect = sheet.restricted_by(NO_BOW) if strike.bow else None
    if effect is None:
        return ""
    if not overrule:
        raise Refusal(f"{sheet.name} can't use a bow: {effect.name}.", "weapon")
    seen = all(each.seen for each in sheet.effects.values())
    return f" The GM overrules {effect.name if seen else 'an effect'}."


def wielded(
    sheet: ElricSheet,
    table: ElricTable,
    ware: ElricWare,
    line: Item | None,
    *,
    thrown: bool = False,
    two_hands: bool = False,
) -> Strike:
    """A strike is named for its line of gear, such as Dagger #2. Bare hands have none."""
    base = base_attack(sheet.path, sheet.level)
    two_hands = not thrown and (two_hands or ware.use == Use.TWO_HANDED)
    shield = shield_in_use(sheet, table)
    if shield and clash(ware, shield):
        shield = None  # it is put away for the attack
    strike = Strike(
        name=line.label_for(ware.name) if line else ware.name,
        attack=weapon_attack_terms(sheet, ware, shield, thrown=thrown, two_hands=two_hands),
        guard=weapon_attack_terms(sheet, ware, None, thrown=thrown, two_hands=two_hands),
        penalties=(0,) if _once_a_round(ware, thrown=thrown) else tuple(attack_penalties(base)),
        dice=feats.BRAWL_DAMAGE if ware == UNARMED and sheet.has(feats.BRAWL) else ware.damage,
        damage=weapon_damage_terms(sheet, ware, two_hands=two_hands),
        threat_from=ware.threat_from,
        multiplier=ware.multiplier,
        reach=MISSILE if thrown or ware.use == Use.RANGED else MELEE,
        bow=ware.group == Group.BOWS,
    )
    return _under_effects(sheet, strike.as_printed(), line.wielded_effects if line else ())


def _under_effects(sheet: ElricSheet, strike: Strike, own: Sequence[Effect] = ()) -> Strike:
    """An effect on attack rolls leaves the parry as it is. The weapon's `own` effects count for it alone."""
    guard = stacked((effect.name, bonus) for effect in own for bonus in effect.bonuses if bonus.to == PARRY)
    return replace(
        strike,
        guard=(*strike.guard, *guard),
        attack=(*strike.attack, *effect_terms(sheet, ATTACK, when=[strike.reach], extra=own)),
        damage=(*strike.damage, *effect_terms(sheet, DAMAGE, when=[strike.reach], extra=own)),
    )


def _once_a_round(ware: ElricWare, *, thrown: bool) -> bool:
    """Loading a crossbow or a sling, or throwing a two-handed weapon, leaves no time for a further attack."""
    return ware.group == Group.CROSSBOWS or ware.name == "Sling" or (thrown and ware.use == Use.TWO_HANDED)


def _creature_strike(sheet: ElricSheet, table: ElricTable, attack: CreatureAttack) -> Strike:
    """Its figures already hold its abilities, so only a change of one is added."""
    ware = table.ware(name_key(attack.name))
    missile = attack.kind in AT_RANGE
    if attack.kind is None and ware:
        missile = ware.use == Use.RANGED
    touch = attack.kind in (AttackKind.TOUCH, AttackKind.RANGED_TOUCH)
    aim = ability_changes(sheet, Ability.DEXTERITY if missile else Ability.STRENGTH)
    bonus = (Term(attack.name, attack.bonus), *aim)
    strike = Strike(
        name=attack.name,
        attack=bonus,
        guard=bonus,
        penalties=attack.penalties,
        dice=attack.damage,
        damage=() if missile or touch else tuple(aim),
        threat_from=attack.threat_from,
        multiplier=attack.multiplier,
        reach=MISSILE if missile else MELEE,
        bow=ware is not None and ware.group == Group.BOWS,
        touch=touch,
    )
    return _under_effects(sheet, strike.as_printed())


def parrying_strike(sheet: ElricSheet, table: ElricTable) -> Strike:
    """The weapon chosen on the sheet; else the first one equipped, or a creature's first melee attack."""
    known = strikes(sheet, table)
    attacks = sheet.statblock.attacks if sheet.statblock else {}
    melee = [strike for key, strike in known.items() if key in attacks and attacks[key].kind not in AT_RANGE]
    return known.get(name_key(sheet.parries_with or "")) or next(iter(melee or known.values()))


def full_attack(sheet: ElricSheet, table: ElricTable, chosen: Strike) -> list[Strike]:
    """A creature's attacks that are made together with the chosen one.

    Melee and missiles mix only where the stat block numbers them alike, as a roper's does.
    """
    attacks = sheet.statblock.attacks if sheet.statblock else {}
    routines = {key: attack.routine or 1 for key, attack in attacks.items()}
    routine = routines.get(name_key(chosen.name))
    together = [strike for key, strike in strikes(sheet, table).items() if routines.get(key) == routine]
    numbered = {key for key, attack in attacks.items() if attack.routine}
    return [
        strike
        for strike in together
        if strike.reach == chosen.reach or {name_key(strike.name), name_key(chosen.name)} <= numbered
    ]
