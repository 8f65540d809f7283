"""The words for what a character brings along, and for an edit."""

from rules.core.sheet import Sheet
from rules.shared.roster.editor_fields import SheetField
from rules.shared.support.wording import listed

LONGEST_QUOTED = 60

NAMES_LISTED = 20


def brought_sentence(sheet: Sheet) -> str:
    """A sentence on what comes with a sheet, after a space, or nothing."""
    names = [thing["name"] for shelf in (sheet.brought or {}).values() for thing in shelf.values()]
    if len(names) > NAMES_LISTED:
        names = [*names[:NAMES_LISTED], f"{len(names) - NAMES_LISTED} more"]
    return f" New to this campaign: {listed(names)}." if names else ""


def change_text(before: SheetField, after: SheetField) -> str:
    if max(len(before.text), len(after.text)) > LONGEST_QUOTED:
        return f"{before.label} rewritten"
    return f"{before.label} {before.text or 'none'} → {after.text or 'none'}"
