"""A move before any die is drawn: its inputs, every refusal, and the terms of each roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import auto
from typing import Any

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.effects import ENCOUNTER_ENDS, Bonus, Effect
from rules.core.outcome import Term
from rules.core.sheet import Need, Status
from rules.core.values import Id, Label, Word, sentence_case, snake
from rules.elric.checks.bonuses import situation_terms
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat import weapons
from rules.elric.combat.attack import find_defender
from rules.elric.combat.defense import helpless
from rules.elric.combat.moves import contests
from rules.elric.combat.moves.contests import ContestRoll
from rules.elric.combat.moves.holds import PINNED, both_grappling
from rules.elric.combat.strike import Strike
from rules.elric.combat.tactics import check_tactics, shelter, tactic_terms, with_stance
from rules.elric.data import conditions
from rules.elric.data.equipment import Group
from rules.elric.data.tactics import DEFENDERS, DISARMED, Tactic, Tactics, attack_on, dropped, parry_of
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import check_room
from rules.shared.support.wording import listed

AID_DC = 10
AID_BONUS = 2
PRONE = Effect(name="Prone", ends_on=(ENCOUNTER_ENDS,))


class Move(Word):
    TRIP = auto()
    DISARM = auto()
    GRAPPLE = auto()
    PIN = auto()
    ESCAPE = auto()
    AID_ATTACK = auto()
    AID_PARRY = auto()
    COUP_DE_GRACE = auto()
    TOTAL_DEFENSE = auto()

    @property
    def label(self) -> str:
        return sentence_case(self.value)


# The inputs that each move has a use for.
TAKES = {
    Move.TRIP: ("target", "weapon", "tactics", "modifier"),
    Move.DISARM: ("target", "weapon", "tactics", "modifier"),
    Move.GRAPPLE: ("target", "tactics", "modifier"),
    Move.PIN: ("target", "modifier"),
    Move.ESCAPE: ("target", "modifier"),
    Move.AID_ATTACK: ("target", "ally", "weapon", "tactics", "modifier"),
    Move.AID_PARRY: ("target", "ally", "weapon", "tactics", "modifier"),
    Move.COUP_DE_GRACE: ("target", "weapon"),
    Move.TOTAL_DEFENSE: (),
}
OPTIONAL_INPUTS = TAKES[Move.AID_ATTACK]


class CombatMove(Overrulable):
    move: Move = Field(title="Move")
    target: Id | None = Field(default=None, title="Foe")
    ally: Id | None = Field(default=None, title="Ally")
    weapon: Label | None = Field(default=None, title="Weapon")
    tactics: Tactics = Field(default=[], title="Tactics")
    modifier: SituationModifier = 0


@dataclass(frozen=True, slots=True)
class PlannedMove:
    move: Move
    actor: ElricSheet
    foe: ElricSheet
    strike: Strike
    terms: Sequence[Term]  # of an attack roll with the strike
    shelter: Sequence[Effect] = ()
    touches: bool = False  # it begins with a touch attack
    contest: tuple[ContestRoll, ContestRoll] | None = None
    ally: ElricSheet | None = None
    prize: Strike | None = None  # what a disarm goes for


def move_needs(scene: ElricScene, known: Mapping[str, Any]) -> Need:
    """A form that has no move yet must open for the pinned."""
    attacks = snake(str(known.get("move") or "")) not in ("", Move.ESCAPE, Move.TOTAL_DEFENSE)
    return Need.ATTACKING if attacks else Need.ACTING


def check_inputs(scene: ElricScene, inputs: CombatMove) -> ElricSheet:
    """Returns whoever makes the move."""
    actor, takes = scene.sheet(inputs.character), TAKES[inputs.move]
    for name in OPTIONAL_INPUTS:
        if getattr(inputs, name) and name not in takes:
            raise Refusal(f"{inputs.move.label} takes no {name}.", name)
        if name in ("target", "ally") and name in takes and not getattr(inputs, name):
            raise Refusal(f"Choose {'a foe' if name == 'target' else 'an ally'}.", name)
    if inputs.move == Move.TOTAL_DEFENSE:
        for tactic in (Tactic.CHARGING, Tactic.FIGHTING_DEFENSIVELY):
            if actor.has_effect(tactic.label):
                raise Refusal(
                    f"Total defense can't go with {tactic.label.lower()}, which still lasts.", "move"
                )
    elif actor.hidden:
        raise Refusal(f"{actor.name} is hidden. Show it to the players first.", "character")
    return actor


def why_not_against(scene: ElricScene, move: Move, actor: ElricSheet, foe: ElricSheet) -> str:
    """Going only by those of the foe's effects that the one who asks has seen."""
    if not scene.actor.gm:
        foe = foe.but(effects={key: effect for key, effect in foe.effects.items() if effect.seen})
    if move == Move.TRIP and foe.has_effect(PRONE.name):
        return f"{foe.name} is already prone."
    takes_hold = move == Move.GRAPPLE and not both_grappling(actor, foe)
    if (move == Move.TRIP or takes_hold) and contests.too_big(foe, actor):
        return f"{foe.name} is too big for {actor.name} to {move.value}."
    if move == Move.DISARM and not contests.weapon_in_hand(foe, scene.table):
        return f"{foe.name} holds no weapon."
    if move in (Move.PIN, Move.ESCAPE) and not both_grappling(actor, foe):
        return f"{actor.name} and {foe.name} are not grappling."
    if move == Move.COUP_DE_GRACE and not helpless(foe):
        return f"{foe.name} is not helpless."
    return ""


def why_not_with(scene: ElricScene, move: Move, actor: ElricSheet, strike: Strike) -> str:
    ware = contests.ware_of(actor, scene.table, strike)
    if strike.reach != conditions.MELEE:
        if move != Move.COUP_DE_GRACE:
            return f"This move takes a melee weapon, and {strike.name} is none."
        if not (ware and ware.group in (Group.BOWS, Group.CROSSBOWS)):
            return "A coup de grace takes a melee weapon, a bow or a crossbow."
    if move == Move.TRIP and not actor.statblock and ware and ware.name not in contests.TRIPPING_WEAPONS:
        return f"{strike.name} can't trip. These can: {listed(contests.TRIPPING_WEAPONS)}."
    return ""


def why_not_tactic(move: Move, tactic: Tactic) -> str:
    if tactic == Tactic.TWO_WEAPONS:
        return "This move is made with one weapon."
    if tactic in DEFENDERS and move not in (Move.TRIP, Move.GRAPPLE):
        return f"{tactic.label} changes nothing in this move, which meets no parry."
    if tactic == Tactic.CHARGING and move in (Move.AID_ATTACK, Move.AID_PARRY):
        return "Nobody can charge and give aid at once."
    return ""


def usual_strike(scene: ElricScene, move: Move, actor: ElricSheet) -> Strike:
    if move == Move.GRAPPLE and not actor.statblock:
        return contests.bare_hands(actor, scene.table)
    known = weapons.strikes(actor, scene.table).values()
    fitting = (strike for strike in known if not why_not_with(scene, move, actor, strike))
    return next(fitting, contests.bare_hands(actor, scene.table))


def plan_move(scene: ElricScene, inputs: CombatMove) -> PlannedMove:
    """Any move but total defense, which has no foe."""
    move, tactics = inputs.move, list(dict.fromkeys(inputs.tactics))
    actor = with_stance(scene, check_inputs(scene, inputs), tactics)
    foe = find_defender(scene, actor, inputs.target or "")
    if reason := why_not_against(scene, move, actor, foe):
        raise Refusal(reason, "target")
    strike = usual_strike(scene, move, actor)
    if inputs.weapon:
        strike = weapons.choose_strike(actor, scene.table, inputs.weapon)
    if reason := why_not_with(scene, move, actor, strike):
        raise Refusal(reason, "weapon")
    if "weapon" in TAKES[move]:
        weapons.check_bow(actor, strike)
    for tactic in tactics:
        if reason := why_not_tactic(move, tactic):
            raise Refusal(reason, "tactics")
    check_tactics(tactics, [strike], first=True)
    terms = [*strike.attack, *tactic_terms(tactics, actor, foe)]
    plan = _with_rolls(scene, PlannedMove(move, actor, foe, strike, terms, shelter(tactics)))
    if inputs.ally:
        plan = replace(plan, ally=_find_ally(scene, plan, inputs.ally))
    _check_room(plan)
    return _with_modifier(plan, inputs.modifier)


def _with_rolls(scene: ElricScene, plan: PlannedMove) -> PlannedMove:
    actor, foe, table = plan.actor, plan.foe, scene.table
    match plan.move:
        case Move.TRIP:
            return replace(plan, touches=True, contest=(contests.tripping(actor), contests.staying_up(foe)))
        case Move.DISARM:
            prize = contests.weapon_in_hand(foe, table) or contests.melee_strike(foe, table)
            own = contests.disarming(actor, foe, table, plan.strike, plan.terms, "roll to disarm")
            other = contests.disarming(foe, actor, table, prize, prize.attack, "roll to keep hold")
            return replace(plan, contest=(own, other), prize=prize)
        case Move.GRAPPLE | Move.PIN | Move.ESCAPE:
            side = contests.escaping if plan.move == Move.ESCAPE else contests.grappling
            grabs = plan.move == Move.GRAPPLE and not _seen_grappling(foe)
            return replace(plan, touches=grabs, contest=(side(actor, table), contests.grappling(foe, table)))
    return plan


def _seen_grappling(sheet: ElricSheet) -> bool:
    seen = {key: effect for key, effect in sheet.effects.items() if effect.seen}
    return sheet.but(effects=seen).has_effect(conditions.GRAPPLING.name)


def _with_modifier(plan: PlannedMove, modifier: int) -> PlannedMove:
    """It goes to the opposed roll if there is one, since extra legs count there."""
    if plan.contest is None:
        return replace(plan, terms=[*plan.terms, *situation_terms(modifier)])
    own, other = plan.contest
    return replace(plan, contest=(own._replace(terms=[*own.terms, *situation_terms(modifier)]), other))


def _find_ally(scene: ElricScene, plan: PlannedMove, id: str) -> ElricSheet:
    ally = scene.sheet(id, "ally")
    if ally.id in (plan.actor.id, plan.foe.id):
        raise Refusal("Choose someone else to aid.", "ally")
    if ally.hidden or ally.status == Status.DEAD:
        raise Refusal(f"{ally.name} is {'hidden' if ally.hidden else 'dead'}.", "ally")
    return ally


def aid_effect(plan: PlannedMove) -> Effect:
    """For one roll against this foe, before the helper's next turn. Several helpers' bonuses stack."""
    to = attack_on(plan.foe.name) if plan.move == Move.AID_ATTACK else parry_of(plan.foe.name)
    return Effect(
        name=f"Aided by {plan.actor.name[-50:]}",
        bonuses=(Bonus(to=to, amount=AID_BONUS),),
        rounds=1,
        ends_on=(to, ENCOUNTER_ENDS),
    )


def disarmed_effect(strike: Strike) -> Effect:
    """Ending it is picking the weapon up."""
    return Effect(
        name=DISARMED + strike.name[-50:], restrictions=(dropped(strike.name),), ends_on=(ENCOUNTER_ENDS,)
    )


def _check_room(plan: PlannedMove) -> None:
    """For each effect that the move could leave."""
    if plan.ally:
        check_room(plan.ally, aid_effect(plan).name, "ally")
    if plan.prize:
        check_room(plan.foe, disarmed_effect(plan.prize).name, "target")
        check_room(plan.actor, disarmed_effect(plan.strike).name, "character")
    if plan.move == Move.PIN:
        check_room(plan.foe, PINNED.name, "target")
    if shared := {Move.TRIP: PRONE, Move.GRAPPLE: conditions.GRAPPLING}.get(plan.move):
        check_room(plan.foe, shared.name, "target")
        check_room(plan.actor, shared.name, "character")
