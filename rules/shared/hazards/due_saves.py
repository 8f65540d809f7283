"""Saves that wait for their players. An undo of the hazard takes these with it: see `Table.UNFINISHED`."""

from dataclasses import replace

from rules.core.action import ForCharacter
from rules.core.harm import DueSave
from rules.core.outcome import Outcome
from rules.core.values import Frozen, Id
from rules.errors import Refusal
from rules.shared.hazards.harm import check_harm, deal_harm
from rules.shared.hazards.wording import titled
from rules.shared.support.naming import without
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence


class RollSave(ForCharacter):
    due: Id


class DismissSave(Frozen):
    due: Id


def roll_save(scene: AnyScene, inputs: RollSave) -> Outcome:
    """Roll a save that is `due` against a hazard, and take what comes of it. `waiting/` has the inputs."""
    due, scene = _take(scene, inputs.due)
    if due.character != inputs.character:
        raise Refusal("That save is another character's.")
    targets = [scene.sheet(due.character)]
    check_harm(scene, targets, due.harm)
    dealt = deal_harm(scene, targets, due.harm)
    outcome = dealt.outcome(sentence(titled(due.harm, due.harm.damage)))
    [victim] = dealt.seen
    return replace(outcome, result={"success": bool(victim.saved), "damage": victim.damage})


def dismiss_save(scene: AnyScene, inputs: DismissSave) -> Outcome:
    """Spare a character a hazard whose save is still `due`."""
    due, scene = _take(scene, inputs.due)
    sheet = scene.sheets.get(due.character)
    return Outcome(
        text=sentence(f"{sheet.name if sheet else 'Someone'} is spared", due.harm.source),
        table=scene.table,
        about=[sheet.id] if sheet else [],
    )


def _take(scene: AnyScene, key: str) -> tuple[DueSave, AnyScene]:
    """The save, and the scene in which it no longer waits."""
    waiting = scene.table.due_saves
    if key not in waiting:
        raise Refusal("That save has already been rolled or dismissed.")
    return waiting[key], replace(scene, table=scene.table.but(due_saves=without(waiting, key)))
