"""Find what would never have happened without the entries that are being undone, such as bleeding."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError

from rules.core.changes import Change, Conflict, Tree, apply, read
from rules.core.past import PastEntry
from rules.core.sheet import Sheet


def groundless(sheet: Sheet, staying: Sequence[PastEntry]) -> Iterator[PastEntry]:
    """Those of the staying entries whose `ground` the sheet would not have been in when they happened.

    `sheet` is as the undo would leave it. It is taken back to before the staying entries, oldest first,
    and brought forward again without each one that has lost its ground.
    """
    if not any(entry.ground for entry in staying):
        return
    # What an undo took out counts as never having happened, so the undo is not taken back.
    entries = [entry for entry in staying if not entry.undoes]
    tree = sheet.tree()
    for entry in reversed(entries):
        tree = _replayed(tree, sheet.id, [change.reversed() for change in reversed(entry.changes)])
    for entry in entries:
        if entry.ground and not _is_in(type(sheet), tree, entry.ground):
            yield entry
        else:
            tree = _replayed(tree, sheet.id, entry.changes)


def _replayed(tree: Tree, subject: str, changes: Sequence[Change]) -> Tree:
    """This past never was, so a field is set whatever it held, and a change that has no place is left out."""
    for change in changes:
        if change.subject == subject:
            with suppress(Conflict):
                tree = apply(tree, change.but(before=read(tree, change.path)))
    return tree


def _is_in(sheet_type: type[Sheet], tree: Tree, state: str) -> bool:
    try:
        return state in sheet_type.model_validate(tree).states
    except ValidationError:
        return True  # nothing can be told from such a sheet, so the entry stays
