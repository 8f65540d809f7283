"""An archive's sheets and table, rebuilt from its entries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any
from uuid import UUID

from campaigns.disk_dict import DiskDict
from campaigns.log.body import Body
from rules.core.changes import TABLE, Change, Conflict, Tree, apply, read
from rules.core.game import Game
from rules.core.sheet import Sheet
from rules.core.table import Table
from rules.core.validation import validate
from rules.errors import Refusal

# Far beyond any game's sheet. Each change copies the collections on its path, so these bound its cost.
LONGEST_PATH = 10
MOST_KEYS = 2000
# With every monster that has come and gone.
MOST_SHEETS_EVER = 50_000


def check_id(id: str) -> None:
    """Pages link to sheets and members by id, and an address takes only this spelling of one."""
    try:
        if str(UUID(id)) == id:
            return
    except ValueError:
        pass
    raise Refusal("An id in it is not a UUID in lower case.")


class Replay:
    def __init__(self, game: Game[Any, Any], folder: Path) -> None:
        self._game = game
        self.table: Table = game.blank_table()
        self._table_tree = self.table.tree()
        self._replayed: DiskDict[Tree] = DiskDict(folder)

    def sheets(self) -> Iterator[Sheet]:
        """Oldest first, with those that are gone."""
        return (validate(self._game.sheet_type, tree) for tree in self._replayed.values())

    def follow(self, body: Body) -> None:
        """Each step is validated, since a sheet can be viewed as it stood at any entry."""
        for change in body.changes:
            _check_change(change)
        try:
            changes = body.upgraded_changes(self._game)
        except OverflowError:
            raise Refusal("One of its numbers is too large.") from None
        by_subject: dict[str, list[Change]] = defaultdict(list)
        for change in changes:
            by_subject[change.subject].append(change)
        for subject, own in by_subject.items():
            if subject == TABLE:
                self._table_tree = reduce(_changed, own, self._table_tree)
                self.table = validate(self._game.table_type, self._table_tree)
            else:
                tree = reduce(_changed, own, self._tree_of(subject))
                validate(self._game.sheet_type, tree)
                self._replayed[subject] = tree

    def _tree_of(self, id: str) -> Tree:
        if id in self._replayed:
            return self._replayed[id]
        check_id(id)
        if len(self._replayed) >= MOST_SHEETS_EVER:
            raise Refusal(f"An archive's log can tell of at most {MOST_SHEETS_EVER:,} sheets.")
        return self._game.shapes.blank(id)


def _check_change(change: Change) -> None:
    if change.path[:1] in ((), ("id",)) or len(change.path) > LONGEST_PATH:
        raise Refusal("It changes something that can't be changed.")
    if change.delta is None and change.before == change.after:
        raise Refusal("One of its changes changes nothing.")


def _changed(tree: Tree, change: Change) -> Tree:
    try:
        tree = apply(tree, change)
    except (Conflict, OverflowError):
        raise Refusal("Its changes don't fit the entries before it.") from None
    if len(read(tree, change.path[:-1])) > MOST_KEYS:
        raise Refusal(f"It makes a list of more than {MOST_KEYS:,} things.")
    return tree
