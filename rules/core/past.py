"""An entry of the log, as far as the rules for undoing and revealing need to know it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.core.changes import Change
from rules.core.table import Visibility


@dataclass(frozen=True, slots=True, kw_only=True)
class PastEntry:
    seq: int
    first_seq: int  # of the action that wrote it
    action: str
    text: str
    visibility: Visibility
    audience: Sequence[str]
    characters: Mapping[str, str]  # names by id
    changes: Sequence[Change]
    undoes: int | None
    undone: bool
    revealed: bool
