"""Delaying a turn or readying an action, and taking it later.

Either one ends the present turn. Stepping in moves the combatant in the order for good, and is their one turn
of the round in which they do it.
"""

from dataclasses import replace

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet
from rules.core.table import Holding, Table
from rules.core.values import Line
from rules.errors import Refusal
from rules.shared.encounter import turns
from rules.shared.encounter.tracker import end_turn, hide_if_revealing
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence


class Ready(ForCharacter):
    # A monster's plan is the GM's secret.
    plan: Line = Field(
        default="", exclude=True, title="To do what, and when", description="Such as: shoot whoever comes in."
    )


def held_by(scene: AnyScene, sheet: Sheet) -> Holding | None:
    """What a combatant is still holding. It lapses when their next turn comes."""
    holding: Holding | None = scene.table.holding.get(sheet.id)
    if holding is None or holding.taken_in or turns.has_open_turn(scene, sheet):
        return None
    return holding if turns.due_rounds(scene).get(sheet.id) == holding.round + 1 else None


def delay(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Pass on your turn, and take it later with `step-in`. It is lost when your next turn comes."""
    sheet = scene.sheet(inputs.character)
    return _hold(scene, sheet, f"{sheet.name} delays.")


def ready(scene: AnyScene, inputs: Ready) -> Outcome:
    """End your turn with an action ready, to interrupt someone with `step-in` before your next turn."""
    sheet = scene.sheet(inputs.character)
    text = sentence(f"{sheet.name} readies an action", "" if sheet.monster else inputs.plan)
    outcome = _hold(scene, sheet, text, readied=True, plan=inputs.plan)
    if sheet.monster and inputs.plan:
        plan = Step(text=sentence(f"{sheet.name}'s plan", inputs.plan))
        return replace(outcome, gm_steps=[plan, *outcome.gm_steps])
    return outcome


def _hold(scene: AnyScene, sheet: Sheet, text: str, *, readied: bool = False, plan: str = "") -> Outcome:
    turns.running_encounter(scene)
    if sheet is not turns.whose_turn(scene):
        raise Refusal(f"It is not {sheet.name}'s turn.", "character")
    holding = Holding(round=turns.due_rounds(scene)[sheet.id], readied=readied, plan=plan)
    table = scene.table.but(holding={**scene.table.holding, sheet.id: holding})
    return end_turn(replace(scene, table=table), sheet, text)


def step_in(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Take a delayed turn just after the present one, or a readied action at once, just before it."""
    turns.running_encounter(scene)
    sheet = scene.sheet(inputs.character)
    holding = held_by(scene, sheet)
    if holding is None:
        raise Refusal(f"{sheet.name} has no delayed turn and no readied action.", "character")
    # One who is in plain sight goes by the turn that the players know of.
    present = turns.acting(scene) if sheet.hidden else turns.announced_combatant(scene)
    if present is None:
        raise Refusal("It is nobody's turn. Go on to the next.")
    table = _moved_beside(scene, sheet, present, ahead=holding.readied)
    taken = holding.but(taken_in=turns.running_encounter(scene).round)
    table = table.but(holding={**table.holding, sheet.id: taken})
    if not holding.readied:
        text = f"{sheet.name} stops delaying, and goes after {present.name}."
    elif sheet.hidden:
        text = f"{sheet.name} takes the readied action, ahead of {present.name}."
        table = table.but(held_turn=(sheet.id, table.unseen_due[sheet.id]))
    else:
        text = f"{sheet.name} takes the readied action, ahead of {present.name}. It is {sheet.name}'s turn."
        table = table.but(encounter=turns.running_encounter(scene).but(turn=sheet.id))
    outcome = Outcome(text=text, table=table)
    return outcome if sheet.hidden else hide_if_revealing(scene, outcome)


def _moved_beside(scene: AnyScene, sheet: Sheet, present: Sheet, *, ahead: bool) -> Table:
    """The table with `sheet` next to `present`, and due in the same round."""
    others = [other for other in turns.full_order(scene) if other is not sheet]
    index = others.index(present) if ahead else others.index(present) + 1
    table = turns.reseat(turns.with_turns_fixed(scene), others, sheet, index)
    table = table.but(unseen_due={id: round for id, round in table.unseen_due.items() if id != sheet.id})
    return turns.with_due(scene, table, {sheet.id: turns.due_rounds(scene)[present.id]})
