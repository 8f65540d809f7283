"""An archive's sheets and table, rebuilt from its entries."""

from typing import Any
from uuid import UUID

from campaigns.log.body import Body
from campaigns.play.state import State
from rules.core.changes import TABLE, Change, Conflict, Tree, apply, read
from rules.core.game import Game
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.validation import validate
from rules.errors import Refusal

# Far beyond any game's sheet. Each change copies the collections on its path, so these bound its cost.
LONGEST_PATH = 10
MOST_KEYS = 2000


def check_id(id: str) -> None:
    """Pages link to sheets and members by id, and an address takes only this spelling of one."""
    try:
        if str(UUID(id)) == id:
            return
    except ValueError:
        pass
    raise Refusal("An id in it is not a UUID in lower case.")


class Replay:
    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game
        self.table: Table = game.blank_table()
        self.sheets: dict[str, Sheet] = {}  # oldest first, with those that are gone
        self._trees: dict[str, Tree] = {TABLE: self.table.tree()}

    @property
    def state(self) -> State:
        return State({id: s for id, s in self.sheets.items() if s.stage != Stage.GONE}, self.table)

    def follow(self, body: Body) -> None:
        """Each step is validated, since a sheet can be viewed as it stood at any entry."""
        for change in body.changes:
            _check_change(change)
        try:
            changes = body.upgraded_changes(self._game)
        except OverflowError:
            raise Refusal("One of its numbers is too large.") from None
        for change in changes:
            if change.subject not in self._trees:
                check_id(change.subject)
                self._trees[change.subject] = self._game.shapes.blank(change.subject)
            self._trees[change.subject] = _changed(self._trees[change.subject], change)
        for subject in dict.fromkeys(change.subject for change in changes):
            if subject == TABLE:
                self.table = validate(self._game.table_type, self._trees[TABLE])
            else:
                self.sheets[subject] = validate(self._game.sheet_type, self._trees[subject])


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
