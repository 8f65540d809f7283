"""What an entry's body holds. The stored text is the record; this reads and writes it."""

from collections.abc import Sequence
from typing import Any

from pydantic import AwareDatetime

from rules.core.changes import Change
from rules.core.outcome import Step
from rules.core.table import Visibility
from rules.core.values import Frozen


class Named(Frozen):
    """A member or a sheet, as it was called at the time."""

    id: str
    name: str


class LoggedDie(Frozen):
    sides: int
    face: int
    entered: bool


class Record(Frozen):
    """What the caller of the writer says about an entry."""

    action: str
    text: str
    visibility: Visibility = Visibility.PUBLIC
    audience: Sequence[str] = ()  # the members, GMs aside, who may read a private entry
    characters: Sequence[Named] = ()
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

    @property
    def key_used(self) -> bool:
        return any(not die.entered for die in self.dice)

    @property
    def names(self) -> dict[str, str]:
        """Of its characters, by id."""
        return {character.id: character.name for character in self.characters}


class Body(Record):
    who: Named | None = None  # None for the site itself
    at: AwareDatetime
    key: str
    nonce: str
