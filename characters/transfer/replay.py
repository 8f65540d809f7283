"""An archive's sheets and table, rebuilt from its entries."""

from typing import Any
from uuid import UUID

from campaigns.log.body import Body
from characters.store import State
from rules.core.changes import TABLE, Conflict, Tree, apply
from rules.core.game import Game
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.core.validation import validate
from rules.errors import Refusal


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
        self.table: Table = game.table_type()
        self.sheets: dict[str, Sheet] = {}  # oldest first, with those that are gone
        self._trees: dict[str, Tree] = {TABLE: self.table.tree()}

    @property
    def state(self) -> State:
        return State({id: s for id, s in self.sheets.items() if s.stage != Stage.GONE}, self.table)

    def follow(self, body: Body) -> None:
        """Each step is validated, since a sheet can be viewed as it stood at any entry."""
        for change in body.changes:
            if change.subject not in self._trees:
                check_id(change.subject)
                self._trees[change.subject] = self._game.sheet_type(id=change.subject).tree()
            if change.path[:1] in ((), ("id",)):
                raise Refusal("It changes something that can't be changed.")
            try:
                self._trees[change.subject] = apply(self._trees[change.subject], change)
            except (Conflict, OverflowError):
                raise Refusal("Its changes don't fit the entries before it.") from None
        for subject in dict.fromkeys(change.subject for change in body.changes):
            if subject == TABLE:
                self.table = validate(self._game.table_type, self._trees[TABLE])
            else:
                self.sheets[subject] = validate(self._game.sheet_type, self._trees[subject])
