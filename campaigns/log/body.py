"""What an entry's body holds. The stored text is the record; this reads and writes it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from pydantic import AwareDatetime

from rules.core.changes import Change
from rules.core.drafts import Draft
from rules.core.game import Game
from rules.core.outcome import Step
from rules.core.shapes import FIRST_SHAPE
from rules.core.table import Visibility
from rules.core.values import Frozen


class Mention(Frozen):
    """A member or a sheet, as it was called at the time."""

    id: str
    name: str


class LoggedDie(Frozen):
    sides: int
    face: int
    entered: bool


class Body(Frozen):
    """All that an entry says. Its hash covers this, as JSON."""

    action: str
    text: str
    visibility: Visibility = Visibility.PUBLIC
    audience: Sequence[str] = ()  # the members, GMs aside, who may read a private entry
    characters: Sequence[Mention] = ()
    inputs: dict[str, Any] = {}
    result: dict[str, Any] = {}
    steps: Sequence[Step] = ()
    changes: Sequence[Change] = ()
    tags: Sequence[str] = ()
    dice: Sequence[LoggedDie] = ()
    part_of: int | None = None  # the first entry of the same action
    follows: int | None = None  # the action that this is a consequence of
    ground: str | None = None  # the state, such as "dying", that the changed sheet had to be in
    undoes: int | None = None
    reveals: int | None = None
    amends: int | None = None  # a revealed entry that a hidden undo has struck out, or put back in force
    shape: int | None = None  # that its changes are in; left out by entries in the first shape
    who: Mention | None = None  # None for the site itself
    at: AwareDatetime
    key: str
    nonce: str

    @classmethod
    def from_draft(
        cls,
        draft: Draft,
        *,
        who: Mention | None,
        at: datetime,
        key: str,
        nonce: str,
        shape: int | None = None,
    ) -> Self:
        audience: set[str] = set()
        if draft.visibility == Visibility.PRIVATE:
            audience = draft.audience | {who.id} if who else draft.audience
        return cls(
            action=draft.action,
            text=draft.text,
            visibility=draft.visibility,
            audience=sorted(audience),
            characters=[Mention(id=id, name=name) for id, name in draft.characters.items()],
            inputs=dict(draft.inputs),
            result=dict(draft.result),
            steps=draft.steps,
            changes=draft.changes,
            tags=draft.tags,
            dice=[LoggedDie(sides=sides, face=face, entered=typed) for sides, face, typed in draft.dice],
            part_of=draft.part_of,
            follows=draft.follows,
            ground=draft.ground,
            undoes=draft.undoes,
            reveals=draft.reveals,
            amends=draft.amends,
            shape=shape,
            who=who,
            at=at,
            key=key,
            nonce=nonce,
        )

    def upgraded_changes(self, game: Game[Any, Any]) -> list[Change]:
        """Its changes in today's shape. `changes` has them as they were written."""
        return game.shapes.changes(self.changes, FIRST_SHAPE if self.shape is None else self.shape)

    @property
    def key_used(self) -> bool:
        return any(not die.entered for die in self.dice)

    @property
    def is_whisper(self) -> bool:
        return self.action == "note" and "read_by" in self.result

    @property
    def page_shown(self) -> UUID | None:
        """The key of the book's page that it showed to the table."""
        try:
            return UUID(str(self.result.get("page"))) if self.action == "show" else None
        except ValueError:
            # An imported entry may hold anything.
            return None

    @property
    def names(self) -> dict[str, str]:
        """Of its characters, by id."""
        return {character.id: character.name for character in self.characters}
