"""Saves that wait for their players. An undo of their cause takes these with it: see `Table.UNFINISHED`."""

from dataclasses import replace
from typing import TypeVar

from rules.core.action import ForCharacter
from rules.core.harm import DueSave, SecretSave
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.table import Table
from rules.core.values import Frozen, Id
from rules.errors import Refusal
from rules.shared.effects.ticks import finish_round
from rules.shared.hazards.harm import check_harm, deal_harm
from rules.shared.hazards.wording import titled
from rules.shared.support.naming import without
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

T = TypeVar("T", bound=Table)


class RollSave(ForCharacter):
    due: Id


class DismissSave(Frozen):
    due: Id


def roll_save(scene: AnyScene, inputs: RollSave) -> Outcome:
    """Roll a save that is `due` against a hazard, a monster or an effect, and take what comes of it.

    See `waiting/`.
    """
    due, scene = _take(scene, inputs.due)
    if due.character != inputs.character:
        raise Refusal("That save is another character's.")
    targets = [scene.sheet(due.character)]
    if isinstance(due, SecretSave):
        outcome = scene.game.finish_save(scene, targets[0], due.cause)
        return replace(outcome, table=outcome.table or scene.table)
    if due.ends:
        return finish_round(scene, targets[0], due.ends)
    check_harm(scene, targets, due.harm)
    dealt = deal_harm(scene, targets, due.harm)
    outcome = dealt.outcome(sentence(titled(due.harm, due.harm.damage)))
    [victim] = dealt.seen
    return replace(outcome, result={"success": bool(victim.saved), "damage": victim.damage})


def dismiss_save(scene: AnyScene, inputs: DismissSave) -> Outcome:
    """Spare a character the harm whose save is still `due`."""
    due, scene = _take(scene, inputs.due)
    sheet = scene.sheets.get(due.character)
    source = due.source if isinstance(due, SecretSave) else due.harm.source
    return Outcome(
        text=sentence(f"{sheet.name if sheet else 'Someone'} is spared", source),
        table=scene.table,
        about=[sheet.id] if sheet else [],
    )


def with_secret_save(scene: AnyScene, table: T, sheet: Sheet, source: str, save: str, cause: Frozen) -> T:
    """Leave a save against a monster's power to the character's player."""
    kept = cause.model_dump(mode="json", exclude_defaults=True)
    due = SecretSave(character=sheet.id, source=source, save=save, cause=kept)
    return table.but(secret_saves=table.secret_saves | {scene.outside.new_id(): due})


def _take(scene: AnyScene, key: str) -> tuple[DueSave | SecretSave, AnyScene]:
    """The save, and the scene in which it no longer waits."""
    table = scene.table
    due = table.due_saves.get(key) or table.secret_saves.get(key)
    if due is None:
        raise Refusal("That save has already been rolled or dismissed.")
    table = table.but(due_saves=without(table.due_saves, key), secret_saves=without(table.secret_saves, key))
    return due, replace(scene, table=table)
