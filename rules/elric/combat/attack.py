"""The attack action."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, cast

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step, Term
from rules.core.sheet import Need, Status
from rules.core.values import Id, Name
from rules.core.view import Choice, Form
from rules.elric.checks.bonuses import armor_terms, total, unless_zero
from rules.elric.checks.d20 import ElricScene, Telling
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat import weapons
from rules.elric.combat.blow import Blow, Exchange, gather_dice, helpless, hit_chance
from rules.elric.combat.weapons import Strike
from rules.elric.combat.wounds import fate, strained
from rules.elric.data.equipment import Use
from rules.elric.forms import Known, for_sheet, others_in_sight, sheet_choices
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import LastAttack
from rules.errors import Refusal
from rules.shared.encounter.combatants import show
from rules.shared.support.wording import counted, modifier_note, percent, signed


class Attack(ForCharacter):
    target: Id = Field(title="Target")
    weapon: Name | None = Field(default=None, title="Weapon")
    full: bool = Field(
        default=False, title="Full attack", description="Every attack of the round, in one go."
    )
    number: int = Field(
        default=1,
        ge=1,
        le=4,
        title="Which attack of the round",
        description="To turn a further attack, at −5 each, on another target.",
    )
    thrown: bool = Field(default=False, title="Throw it")
    two_hands: bool = Field(
        default=False, title="Use both hands", description="A Strength bonus counts × 1½."
    )
    modifier: SituationModifier = 0


class Plan(NamedTuple):
    attacker: ElricSheet
    defender: ElricSheet
    swings: Sequence[tuple[Strike, Sequence[Term]]]


def plan(scene: ElricScene, inputs: Attack) -> Plan:
    attacker, defender = scene.sheet(inputs.character), scene.sheet(inputs.target, "target")
    if defender.id == attacker.id:
        raise Refusal("Choose someone else to attack.", "target")
    if defender.status == Status.DEAD:
        raise Refusal(f"{defender.name} is already dead.", "target")
    if defender.hidden:
        raise Refusal(f"{defender.name} is hidden. Show it to the players first.", "target")
    strike = weapons.choose_strike(
        attacker, scene.table, inputs.weapon, thrown=inputs.thrown, two_hands=inputs.two_hands
    )
    if inputs.number > len(strike.penalties):
        has = counted(len(strike.penalties), "attack")
        raise Refusal(f"{attacker.name} has {has} a round with {strike.name}.", "number")
    swings = [(strike, penalty) for penalty in strike.penalties[inputs.number - 1 :]]
    if inputs.full and attacker.statblock:
        swings = [
            (each, 0) for each in weapons.strikes(attacker, scene.table).values() for _ in each.penalties
        ]
    if not inputs.full:
        swings = swings[:1]
    if attacker.status == Status.DISABLED and (len(swings) > 1 or inputs.number > 1):
        raise Refusal(f"{attacker.name} is disabled, and can manage only one attack.", "full")
    situation = unless_zero("Situation", inputs.modifier)
    return Plan(
        attacker,
        defender,
        [(each, [*each.attack, *unless_zero("Further attack", less), *situation]) for each, less in swings],
    )


def attack(scene: ElricScene, inputs: Attack) -> Outcome:
    """Attack with a carried weapon or bare hands. Dice: parry, attack, confirmation, damage.

    A blow of 50 or more then draws the defender's Fortitude save. A full attack repeats all of this for each
    attack, and stops when the defender falls.
    """
    shown = show(scene, inputs).sheets if scene.sheet(inputs.character).hidden else []
    scene = scene.with_sheets(cast(Sequence[ElricSheet], shown))
    attacker, before, swings = plan(scene, inputs)
    scene.dice.gather(lambda hand: gather_dice(hand, attacker, [strike for strike, _ in swings]))
    telling, defender = Telling(), before
    blows: list[Blow] = []
    for number, (strike, terms) in enumerate(swings, 1):
        blows.append(Exchange(scene, telling, attacker, defender, strike, terms, number).resolve())
        defender = blows[-1].defender
        if not defender.conscious and defender.status != before.status:
            break
    damage = sum(blow.damage for blow in blows)
    if defender.statblock and damage and not defender.conscious:
        defender = defender.but(statblock=defender.statblock.but(felled_by=attacker.id))
    weapon = swings[0][0].name
    last = LastAttack(
        target=defender.id,
        weapon=weapon,
        full=inputs.full,
        thrown=inputs.thrown,
        two_hands=inputs.two_hands,
        modifier=inputs.modifier,
    )
    after = strained(telling, attacker).but(last_attack=last)
    if shield := weapons.shield_in_the_way(after, scene.table, weapon):
        after = after.with_item(shield.but(equipped=False))
        telling.add(Step(text=f"{after.name} needs both hands, and has put away {shield.name}."))
    using = "" if len({strike.name for strike, _ in swings}) > 1 else f" ({weapon})"
    return Outcome(
        text=f"{_sentence(attacker, defender, blows, using)}{fate(before, defender)}{fate(attacker, after)}"
        + ("" if attacker.monster else modifier_note(inputs.modifier)),
        steps=telling.steps,
        gm_steps=telling.gm_steps,
        result={
            "success": any(blow.hit for blow in blows),
            "critical": any(blow.critical for blow in blows),
            "damage": damage,
        },
        sheets=[after, defender, *(sheet for sheet in shown if sheet.hidden)],
        about=[defender.id],
    )


def _sentence(attacker: ElricSheet, defender: ElricSheet, blows: Sequence[Blow], using: str) -> str:
    hits, criticals = sum(blow.hit for blow in blows), sum(blow.critical for blow in blows)
    damage = sum(blow.damage for blow in blows)
    harm = f" for {damage} damage." if damage else ", but armor stops it all."
    if not hits:
        return (
            f"{attacker.name} attacks {defender.name}{using}, and misses{' every time' * (len(blows) > 1)}."
        )
    if len(blows) == 1:
        return f"{attacker.name} {'critically hits' if criticals else 'hits'} {defender.name}{using}{harm}"
    critically = f", {criticals} of them critical," if criticals and damage else ""
    return (
        f"{attacker.name} hits {defender.name}{using} with {hits} of {len(blows)} attacks{critically}{harm}"
    )


def odds_to_show(scene: ElricScene, bonus: int, defender: ElricSheet) -> Fraction | None:
    """A monster's odds of being hit would tell a player its parry."""
    known = scene.actor.gm or not defender.monster or helpless(defender)
    return hit_chance(bonus, defender, scene.table) if known else None


def attack_preview(scene: ElricScene, inputs: Attack) -> list[str]:
    attacker, defender, swings = plan(scene, inputs)
    lines = []
    for strike, terms in swings:
        odds = odds_to_show(scene, total(terms), defender)
        against = "against its parry" if odds is None else f"hits {percent(odds)} of the time"
        lines.append(f"{strike.name} {signed(total(terms))} {against}, for {strike.damage_text}.")
    if (scene.actor.gm or not defender.monster) and (armor := total(armor_terms(defender, scene.table))):
        lines.append(f"{defender.name}'s armor stops {armor} of each hit.")
    if shield := weapons.shield_in_the_way(attacker, scene.table, swings[0][0].name):
        lines.append(f"It takes both hands, so {shield.name} will be put away.")
    if attacker.status == Status.DISABLED:
        lines.append(f"{attacker.name} is disabled: the effort will cost 1 hit point.")
    return lines


def weapon_choices(scene: ElricScene, sheet: ElricSheet) -> list[Choice]:
    strikes = weapons.strikes(sheet, scene.table).values()
    return [Choice(s.name, s.name, f"{s.bonuses_text}, {s.damage_text}") for s in strikes]


@for_sheet
def attack_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    targets = [other for other in others_in_sight(scene, sheet) if other.status != Status.DEAD]
    foes = [other.id for other in targets if other.monster != sheet.monster and other.conscious]
    last = sheet.last_attack
    strikes = weapons.strikes(sheet, scene.table)
    key = weapons.weapon_key(sheet, scene.table, str(known.get("weapon") or ""))
    ware = None if sheet.statblock else weapons.carried_weapons(sheet, scene.table)[key]
    further = len(strikes[key].penalties) > 1
    offered = {
        "full": further or bool(sheet.statblock and len(strikes) > 1),
        "number": further and not sheet.statblock,
        "thrown": ware and ware.range_ft and ware.use != Use.RANGED,
        "two_hands": ware
        and ware.use == Use.ONE_HANDED
        and not weapons.why_not_two_hands(sheet, scene.table, ware),
    }
    initial = {"weapon": strikes[key].name}
    if foes:
        initial["target"] = last.target if last and last.target in foes else foes[0]
    return Form(
        intro="" if targets else "There is nobody to attack. The GM brings creatures in under Fight.",
        submit="Attack",
        choices={"target": sheet_choices(targets), "weapon": weapon_choices(scene, sheet)},
        initial=initial,
        hide=[field for field, applies in offered.items() if not applies],
        more=("number", "modifier"),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="attack",
        title="Attack",
        inputs=Attack,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=attack,
        form=attack_form,
        preview=attack_preview,
        rolls=True,
    ),
]
