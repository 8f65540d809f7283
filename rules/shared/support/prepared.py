"""What a GM prepares, such as an item with no price, is theirs until it is offered or given."""

from dataclasses import replace

from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.table import Table, Visibility
from rules.core.values import name_key
from rules.shared.roster.file_checks import texts
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed


def is_prepared(scene: AnyScene, shelf: str, key: str) -> bool:
    return (shelf, key) in scene.table.prepared()


def prepared_namesakes(scene: AnyScene, sheet: Sheet) -> list[str]:
    """A warning for a GM, if a typed or imported sheet names something prepared. Naming it is no gift."""
    words = {name_key(text) for text in texts(sheet.tree())}
    found = [getattr(scene.table, shelf)[key].name for shelf, key in scene.table.prepared() if key in words]
    if not (found and scene.actor.gm):
        return []
    return [f"Players can't see or use what you have only prepared until you offer it: {listed(found)}."]


def discreet(scene: AnyScene, outcome: Outcome) -> Outcome:
    """Keep a change to something prepared behind the screen.

    The change that offers it holds what it said before, so the players get that entry's sentence alone.
    """
    before, after = scene.table, outcome.table or scene.table
    was, now = set(before.prepared()), set(after.prepared())
    touched = {thing for thing in was | now if _definition(before, *thing) != _definition(after, *thing)}
    touched |= was ^ now
    if not touched:
        return outcome
    offered = not touched & now and after.as_players_know() != before.as_players_know()
    return replace(outcome, visibility=Visibility.GM, announcement=outcome.text if offered else "")


def _definition(table: Table, shelf: str, key: str) -> object:
    return getattr(table, shelf).get(key)
