"""What a GM prepares, such as an item with no price, is theirs until it is offered or given."""

from dataclasses import replace

from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table, Visibility
from rules.shared.support.scene import AnyScene


def is_prepared(scene: AnyScene, shelf: str, key: str) -> bool:
    return (shelf, key) in scene.table.prepared(scene.sheets.values())


def revealed_by_approval(scene: AnyScene, sheet: Sheet) -> list[str]:
    """The names of prepared things that a waiting sheet claims to have."""
    approved = scene.with_sheets([sheet.but(stage=Stage.ACTIVE)])
    return [
        getattr(scene.table, shelf)[key].name
        for shelf, key in scene.table.prepared(scene.sheets.values())
        if not is_prepared(approved, shelf, key)
    ]


def discreet(scene: AnyScene, outcome: Outcome) -> Outcome:
    """Keep a change to something prepared behind the screen.

    The change that offers it holds what it said before, so the players get that entry's sentence alone.
    """
    before, after = scene.table, outcome.table or scene.table
    sheets = scene.sheets.values()
    was, now = set(before.prepared(sheets)), set(after.prepared(sheets))
    touched = {thing for thing in was | now if _definition(before, *thing) != _definition(after, *thing)}
    if not touched:
        return outcome
    offered = not touched & now and after.as_players_know(sheets) != before.as_players_know(sheets)
    return replace(outcome, visibility=Visibility.GM, announcement=outcome.text if offered else "")


def _definition(table: Table, shelf: str, key: str) -> object:
    return getattr(table, shelf).get(key)
