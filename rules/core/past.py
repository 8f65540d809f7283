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
    steps: Sequence[str]  # the words of each
    visibility: Visibility
    audience: Sequence[str]
    characters: Mapping[str, str]  # names by id
    changes: Sequence[Change]
    follows: int | None
    ground: str | None
    undoes: int | None
    amends: int | None
    undone_by: int | None
    revealed: bool
    whispered_by: str | None = None  # a member's key, if it is a whisper


# The entries of one action, or of one of its consequences. They are undone together.
PastAction = Sequence[PastEntry]


def struck_out(undoes: Mapping[int, int]) -> dict[int, int]:
    """The one meaning of "in force": an entry is in force unless an undo that is in force undoes it.

    Given what each undo undoes, returns the entries that are not in force, each with the undo that did it.
    """
    undone_by: dict[int, int] = {}
    for seq in sorted(undoes, reverse=True):
        if seq not in undone_by:
            undone_by[undoes[seq]] = seq
    return undone_by
