"""The forms and previews of attacks, parries and first aid."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rules.core.outcome import Term
from rules.core.sheet import Status
from rules.core.values import snake
from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.bonuses import total
from rules.elric.checks.d20 import chance
from rules.elric.combat import weapons
from rules.elric.combat.attack import Attack, declare_attack
from rules.elric.combat.blow import hit_chance
from rules.elric.combat.defense import (
    Threat,
    armor_terms,
    as_known,
    helpless,
    miss_chance,
    parry_against,
    parry_terms,
)
from rules.elric.combat.gear import shield_in_the_way, why_not_two_hands
from rules.elric.combat.strike import Strike
from rules.elric.combat.tactics import off_hand_strikes, shelter, why_not_two_weapons, why_unfit
from rules.elric.combat.wounds import FIRST_AID_DC, FirstAid
from rules.elric.data import conditions
from rules.elric.data.equipment import Use
from rules.elric.data.tactics import Tactic, attack_on, parry_of
from rules.elric.forms import Known, for_sheet, sheet_choices
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, others_in_sight
from rules.shared.effects.applying import used_up
from rules.shared.support.wording import listed, percent, signed


@for_sheet
def attack_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    targets = [other for other in others_in_sight(scene, sheet) if other.status != Status.DEAD]
    foes = [other.id for other in targets if other.monster != sheet.monster and other.conscious]
    last = sheet.last_attack
    strikes = weapons.strikes(sheet, scene.table)
    key = weapons.weapon_key(sheet, scene.table, str(known.get("weapon") or ""))
    ware = None if sheet.statblock else weapons.carried_weapons(sheet, scene.table)[key]
    further = len(strikes[key].penalties) > 1
    throwable = bool(ware and ware.range_ft and ware.use != Use.RANGED)
    strike = weapons.choose_strike(sheet, scene.table, key, thrown=throwable and known.get("thrown") is True)
    tactics = tactic_choices(strike, two_weapons=not why_not_two_weapons(sheet, scene.table, strike))
    given = known.get("tactics")
    ticked = {snake(str(name)) for name in given} if isinstance(given, list) else set()
    ticked &= {choice.value for choice in tactics}
    off_hands = off_hand_strikes(sheet, scene.table, strike) if Tactic.TWO_WEAPONS in ticked else []
    offered = {
        "off_hand": off_hands,
        "full": (further or bool(sheet.statblock and len(strikes) > 1)) and not off_hands,
        "number": further and not sheet.statblock,
        "thrown": throwable,
        "two_hands": ware and ware.use == Use.ONE_HANDED and not why_not_two_hands(sheet, scene.table, ware),
    }
    initial: dict[str, Any] = {"weapon": strike.name}
    if off_hands:
        initial["off_hand"] = off_hands[0].name
    if foes:
        initial["target"] = last.target if last and last.target in foes else foes[0]
    return Form(
        intro="" if targets else "There is nobody to attack. The GM brings creatures in under Fight.",
        submit="Attack",
        choices={
            "target": sheet_choices(targets),
            "weapon": weapon_choices(scene, sheet),
            "tactics": tactics,
            "off_hand": [Choice(each.name, each.name) for each in off_hands],
        },
        initial=initial,
        hide=[field for field, applies in offered.items() if not applies],
        more=("number", "modifier"),
    )


def tactic_choices(strike: Strike, *, two_weapons: bool = False) -> list[Choice]:
    """Only those that fit the weapon, so that the form stays short."""
    return [
        Choice(tactic.value, tactic.label)
        for tactic in Tactic
        if not why_unfit(tactic, strike) and (two_weapons or tactic != Tactic.TWO_WEAPONS)
    ]


def attack_preview(scene: ElricScene, inputs: Attack) -> list[str]:
    attacker, defender, swings = declare_attack(scene, inputs)
    lines = []
    # Only the first attack has the effects that one roll uses up.
    later = [
        used_up(attacker, conditions.ATTACK, attack_on(defender.name)),
        used_up(defender, conditions.PARRY, parry_of(attacker.name)),
    ]
    further = declare_attack(scene.with_sheets(later), inputs)
    for index, (strike, terms) in enumerate([swings[0], *further.swings[1:]]):
        striker, struck = later if index else (attacker, defender)
        odds = odds_to_show(scene, total(terms), Threat(striker, strike, shelter(inputs.tactics)), struck)
        against = f"against {defender.name}'s parry"
        if odds is not None:
            against = f"at {defender.name} hits {percent(odds)} of the time"
        lines.append(f"{strike.name} {signed(total(terms))} {against}, for {strike.damage_text}.")
    strike, terms = swings[0]
    lines += _effect_lines(scene, Threat(attacker, strike, shelter(inputs.tactics)), terms, defender)
    armor = total(armor_terms(defender, scene.table, Threat(attacker, swings[0][0])))
    if armor and (scene.actor.gm or not defender.monster):
        lines.append(f"{defender.name}'s armor stops {armor} of each hit.")
    if shield := shield_in_the_way(attacker, scene.table, swings[0][0].name):
        lines.append(f"It takes both hands, so {shield.name} will be put away.")
    if attacker.status == Status.DISABLED:
        lines.append(f"{attacker.name} is disabled: the effort will cost 1 hit point.")
    return lines


def _effect_lines(
    scene: ElricScene, threat: Threat, terms: Sequence[Term], defender: ElricSheet
) -> list[str]:
    """The effects that the first attack's figures count. A monster's are named only to a GM."""
    lines = []
    if own := _effects_among(terms, threat.attacker):
        lines.append(f"The attack counts {own}.")
    if defender.monster and not scene.actor.gm:
        return lines
    if theirs := _effects_among(parry_against(threat, defender, scene.table) or (), defender):
        lines.append(f"{defender.name}'s parry counts {theirs}.")
    if miss := miss_chance(threat, defender):
        lines.append(f"{miss.label} makes {miss.amount}% of hits miss.")
    return lines


def _effects_among(terms: Sequence[Term], sheet: ElricSheet) -> str:
    """A term's label is its effect's name, perhaps with a note such as "(Strength)"."""
    names = {part.name for effect in sheet.effects.values() for part in sheet.parts_of(effect)}
    counted = [term for term in terms if term.label in names or term.label.rpartition(" (")[0] in names]
    return listed([f"{label} {signed(amount)}" for label, amount in counted])


def weapon_choices(scene: ElricScene, sheet: ElricSheet) -> list[Choice]:
    strikes = weapons.strikes(sheet, scene.table).values()
    return [Choice(s.name, s.name, f"{s.bonuses_text}, {s.damage_text}") for s in strikes]


def odds_to_show(scene: ElricScene, bonus: int, threat: Threat, defender: ElricSheet) -> Fraction | None:
    """A monster's odds of being hit would tell a player its parry."""
    defender = as_known(scene, defender)
    known = scene.actor.gm or not defender.monster or helpless(defender)
    return hit_chance(bonus, threat, defender, scene.table) if known else None


@for_sheet
def untargeted_attack_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(submit="Roll", choices={"weapon": weapon_choices(scene, sheet)})


@for_sheet
def parry_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    choices = [
        Choice(
            strike.name,
            strike.name,
            f"Parry {signed(total(parry_terms(sheet, scene.table, strike)))}",
        )
        for strike in weapons.strikes(sheet, scene.table).values()
    ]
    return Form(
        choices={"weapon": choices}, initial={"weapon": weapons.parrying_strike(sheet, scene.table).name}
    )


@for_sheet
def first_aid_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    dying = [other for other in others_in_sight(scene, sheet) if other.status == Status.DYING]
    return Form(submit="Give first aid", choices={"target": sheet_choices(dying)})


def first_aid_preview(scene: ElricScene, inputs: FirstAid) -> list[str]:
    odds = chance(heal_bonus(scene, scene.sheet(inputs.character)) + inputs.modifier, FIRST_AID_DC)
    return [f"Heal against DC {FIRST_AID_DC} succeeds {percent(odds)} of the time."]


def heal_bonus(scene: ElricScene, healer: ElricSheet) -> int:
    return bonuses.total(bonuses.skill_terms(healer, scene.table, scene.table.skill("Heal")))
