"""The form and preview of a move."""

from fractions import Fraction

from rules.core.sheet import Need, Status
from rules.core.values import snake
from rules.core.view import Choice, Form
from rules.elric.checks.bonuses import total
from rules.elric.checks.d20 import chance
from rules.elric.combat import weapons
from rules.elric.combat.blow import hit_chance
from rules.elric.combat.defense import Threat
from rules.elric.combat.forms import tactic_choices
from rules.elric.combat.moves.contests import chance_to_win
from rules.elric.combat.moves.plan import (
    AID_DC,
    OPTIONAL_INPUTS,
    TAKES,
    CombatMove,
    Move,
    PlannedMove,
    check_inputs,
    plan_move,
    usual_strike,
    why_not_against,
    why_not_tactic,
    why_not_with,
)
from rules.elric.data.tactics import Tactic
from rules.elric.forms import Known, for_sheet, sheet_choices
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, others_in_sight
from rules.shared.support.wording import percent, signed


@for_sheet
def move_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    """Only the moves that someone is open to are offered, and only the fields that the chosen one takes."""
    others = [other for other in others_in_sight(scene, sheet) if other.status != Status.DEAD]
    may_attack = known.get("overrule") or not sheet.forbidden_by(Need.ATTACKING)
    candidates = list(Move) if may_attack else [Move.ESCAPE, Move.TOTAL_DEFENSE]
    open_to = {move: [o for o in others if not why_not_against(scene, move, sheet, o)] for move in candidates}
    moves = [move for move in candidates if open_to[move] or move == Move.TOTAL_DEFENSE]
    move = next((move for move in moves if move == snake(str(known.get("move")))), moves[0])
    foes = [other.id for other in open_to[move] if other.monster != sheet.monster]
    allies = [other for other in others if other.monster == sheet.monster]
    strike = usual_strike(scene, move, sheet)
    known_strikes = weapons.strikes(sheet, scene.table).values()
    strikes = [each for each in known_strikes if not why_not_with(scene, move, sheet, each)]
    tactics = [c for c in tactic_choices(strike) if not why_not_tactic(move, Tactic(c.value))]
    last = sheet.last_attack.target if sheet.last_attack else None
    initial = {
        "target": last if last in foes else next(iter(foes), None),
        "ally": allies[0].id if allies else None,
        "weapon": strike.name if strikes else None,
    }
    return Form(
        submit="Do it",
        choices={
            "move": [Choice(each.value, each.label) for each in moves],
            "target": sheet_choices(open_to[move]),
            "ally": sheet_choices(allies),
            "weapon": [Choice(each.name, each.name) for each in strikes],
            "tactics": tactics,
        },
        initial={"move": move.value} | {name: initial[name] for name in TAKES[move] if initial.get(name)},
        hide=[name for name in OPTIONAL_INPUTS if name not in TAKES[move]],
        more=("tactics", "modifier"),
    )


def move_preview(scene: ElricScene, inputs: CombatMove) -> list[str]:
    if inputs.move == Move.TOTAL_DEFENSE:
        return [f"Until the next turn, {check_inputs(scene, inputs).name} parries at +4 and can't attack."]
    plan = plan_move(scene, inputs)
    bonus = signed(total(plan.terms))
    if plan.ally:
        odds = chance(total(plan.terms), AID_DC, naturals=True)
        return [f"{plan.strike.name} {bonus} against {AID_DC} succeeds {percent(odds)} of the time."]
    if plan.contest is None:
        damage = f"{plan.strike.damage_text}, {plan.strike.multiplier} times"
        return [f"It can't miss: {damage}, and then a Fortitude save against death."]
    own = plan.contest[0]
    rolls = f"opposed {own.what} at {signed(total(own.terms))}"
    lines = [f"A touch at {bonus}, and then an {rolls}." if plan.touches else f"An {rolls}."]
    # A monster's odds would tell a player its numbers.
    if scene.actor.gm or not plan.foe.monster:
        lines.append(f"It succeeds {percent(move_chance(scene, plan))} of the time.")
    return lines


def move_chance(scene: ElricScene, plan: PlannedMove) -> Fraction:
    """Of a move that has an opposed roll."""
    odds = chance_to_win(plan.contest[0], plan.foe, plan.contest[1]) if plan.contest else Fraction(1)
    if plan.touches:
        odds *= hit_chance(
            total(plan.terms), Threat(plan.actor, plan.strike, plan.shelter), plan.foe, scene.table
        )
    return odds
