"""An entry as the API shows it."""

from typing import Any, Literal

from pydantic import BaseModel, Field, RootModel

from campaigns.log.body import Body
from campaigns.log.reading import Seen


class ReadableEntry(Body):
    seq: int
    hash: str
    hidden: Literal[False]
    revealed_by: int | None
    undone_by: int | None


class HiddenEntry(BaseModel):
    """Every entry that the caller may not read looks like this."""

    seq: int
    hash: str
    hidden: Literal[True]
    dice: list[None] = Field(max_length=0)
    result: None


class EntryJson(RootModel[ReadableEntry | HiddenEntry]):
    pass


def show_entry(seen: Seen) -> dict[str, Any]:
    """An `EntryJson`. It is plain data, since every roll's reply would pay for validating it again."""
    frame = {"seq": seen.seq, "hash": seen.hash, "hidden": seen.body is None}
    if seen.body is None:
        return {**frame, "dice": [], "result": None}
    return {**frame, **vars(seen.body), "revealed_by": seen.revealed_by, "undone_by": seen.undone_by}
