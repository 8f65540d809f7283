"""Which tactics an attack may have, and what they do to the attacker."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rules.core.effects import Effect
from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_terms
from rules.elric.combat import weapons
from rules.elric.combat.gear import is_buckler, needs_both_hands, shield_in_use
from rules.elric.combat.strike import Strike
from rules.elric.data import conditions, feats
from rules.elric.data.equipment import UNARMED, Use
from rules.elric.data.levels import Ability
from rules.elric.data.tactics import (
    DEFENDERS,
    LASTING,
    MELEE_ONLY,
    MISSILE_ONLY,
    TO_HIT,
    TWO_WEAPON_PENALTIES,
    Tactic,
    attack_on,
)
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.effects.applying import with_effect


def why_unfit(tactic: Tactic, strike: Strike) -> str:
    if tactic == Tactic.TOTAL_DEFENSE:
        return "Total defense allows no attack. Choose it among the other moves."
    if tactic in MELEE_ONLY and strike.reach != conditions.MELEE:
        return f"{tactic.label} is for melee, and this attack with {strike.name} is made at range."
    if tactic in MISSILE_ONLY and strike.reach != conditions.MISSILE:
        return f"{tactic.label} is for a shot or a throw, and this attack with {strike.name} is neither."
    return ""


def check_tactics(tactics: Collection[Tactic], strikes: Sequence[Strike], *, first: bool) -> None:
    """`first` says that the strikes begin with the round's first attack."""
    for tactic in tactics:
        for strike in strikes:
            if reason := why_unfit(tactic, strike):
                raise Refusal(reason, "tactics")
    if Tactic.CHARGING not in tactics:
        return
    if Tactic.FIGHTING_DEFENSIVELY in tactics:
        raise Refusal("Nobody can charge and fight defensively at once.", "tactics")
    if len(strikes) > 1 or not first:
        raise Refusal("A charge is a single attack: no full attack, and no second weapon.", "tactics")


def with_stance(scene: ElricScene, sheet: ElricSheet, tactics: Collection[Tactic]) -> ElricSheet:
    """With an effect for each tactic that lasts until the next turn."""
    for tactic in tactics:
        if tactic in LASTING:
            sheet = with_effect(scene, sheet, LASTING[tactic])
    return sheet


def tactic_terms(tactics: Collection[Tactic], attacker: ElricSheet, defender: ElricSheet) -> list[Term]:
    """What the tactics, and any aid against this defender, add to an attack roll."""
    terms = [Term(tactic.label, TO_HIT[tactic]) for tactic in tactics if tactic in TO_HIT]
    return [*terms, *effect_terms(attacker, attack_on(defender.name))]


def shelter(tactics: Collection[Tactic]) -> list[Effect]:
    return [DEFENDERS[tactic] for tactic in tactics if tactic in DEFENDERS]


def off_hand_strikes(sheet: ElricSheet, table: ElricTable, main: Strike) -> list[Strike]:
    """What the other hand could attack with: light weapons first, and a bare fist last."""
    carried, known = weapons.carried_weapons(sheet, table), weapons.strikes(sheet, table)
    keys = [
        key
        for key in known
        if carried[key].use in (Use.LIGHT, Use.ONE_HANDED)
        and (key != name_key(main.name) or (key in sheet.items and sheet.items[key].quantity > 1))
    ]
    keys.sort(key=lambda key: (carried[key] == UNARMED, carried[key].use != Use.LIGHT))
    return [known[key] for key in keys]


def why_not_two_weapons(sheet: ElricSheet, table: ElricTable, main: Strike) -> str:
    if sheet.statblock:
        return "A creature's figures already hold all its weapons. Make a full attack."
    if needs_both_hands(weapons.carried_weapons(sheet, table)[name_key(main.name)]):
        return f"{main.name} takes both hands."
    if main.reach != conditions.MELEE:
        return f"Two weapons are for melee, and this attack with {main.name} is made at range."
    shield = shield_in_use(sheet, table)
    if shield and not is_buckler(shield):
        return f"The other hand holds {shield.name}."
    if not off_hand_strikes(sheet, table, main):
        return f"{sheet.name} has no second weapon."
    return ""


def both_hands(sheet: ElricSheet, table: ElricTable, main: Strike, name: str | None) -> tuple[Strike, Strike]:
    """The two strikes, with their penalties. The off hand adds half of a Strength bonus to damage."""
    if reason := why_not_two_weapons(sheet, table, main):
        raise Refusal(reason, "tactics")
    possible = off_hand_strikes(sheet, table, main)
    try:
        off = weapons.choose_strike(sheet, table, name) if name else possible[0]
    except Refusal as refusal:
        raise Refusal(refusal.message, "off_hand") from None
    if off not in possible:
        choices = ", ".join(strike.name for strike in possible)
        raise Refusal(f"{off.name} can't be the second weapon. Choose from: {choices}.", "off_hand")
    light = weapons.carried_weapons(sheet, table)[name_key(off.name)].use == Use.LIGHT
    for_main, for_off = TWO_WEAPON_PENALTIES[sheet.has(feats.TWO_WEAPONS), light]
    strength = ability_terms(
        sheet, Ability.STRENGTH, "Strength, off hand", worth=lambda bonus: min(bonus, bonus // 2)
    )
    damage = [*strength, *effect_terms(sheet, conditions.DAMAGE, when=[off.reach])]
    return (
        replace(main, attack=(*main.attack, Term("Two weapons", for_main))),
        replace(
            off,
            attack=(*off.attack, Term("Off hand", for_off)),
            damage=tuple(term for term in damage if term.amount),
        ),
    )
