"""A prepared encounter in words."""

from collections.abc import Iterable

from rules.core.sheet import Sheet
from rules.core.table import PreparedCreature


def lineup_text(creatures: Iterable[PreparedCreature], people: Iterable[tuple[Sheet, bool]]) -> str:
    """Such as "3 × Wolf; Vane (hidden)". A creature's own name may have a comma."""
    lines = [(f"{line.count} × {line.name}", line.hidden) for line in creatures]
    lines += [(sheet.name, hidden) for sheet, hidden in people]
    return "; ".join(f"{text} (hidden)" if hidden else text for text, hidden in lines)


def left_out_text(number: int) -> str:
    return f"It leaves out {number} of the GM's people, as dead, gone or already fighting."
