"""An entry as the API shows it."""

from typing import Any

from campaigns.log.reading import Seen


def show_entry(seen: Seen) -> dict[str, Any]:
    frame = {"seq": seen.seq, "hash": seen.hash, "hidden": seen.body is None}
    if seen.body is None:
        return {**frame, "dice": [], "result": None}
    return {**frame, **dict(seen.body), "revealed_by": seen.revealed_by, "undone_by": seen.undone_by}
