"""What a stream says. Whatever it says of an entry comes through `campaigns.log.reading`."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import to_json

from campaigns.log.body import Body
from campaigns.log.reading import Seen, can_read, see
from campaigns.models import Entry, Member

Show = Callable[[Seen, Member], dict[str, Any]]


def event(name: str, **data: Any) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), to_json(data))


PING = event("ping")
REMOVED = event("end", reason="removed")
CROWDED = event("end", reason="crowded")


def may_change_board(body: Body) -> bool:
    # Entries about the members and the campaign list no changes, but they roll no dice either.
    return bool(body.changes) or not body.dice


class EntryEvents:
    """A run of entries, told to any number of readers. Each kind of reader costs one rendering."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._told: dict[tuple[int, bool, bool, Show], bytes] = {}

    def may_change_board(self) -> bool:
        return any(may_change_board(Body.model_validate_json(entry.body)) for entry in self._entries)

    def tell(self, member: Member, show: Show, after: int) -> bytes:
        """`member` is the reader as they are now."""
        return b"".join(self._event(entry, member, show) for entry in self._entries if entry.seq > after)

    def _event(self, entry: Entry, member: Member, show: Show) -> bytes:
        kind = entry.seq, can_read(member, entry), member.is_gm, show
        if kind not in self._told:
            self._told[kind] = event("entry", **show(see(member, entry), member))
        return self._told[kind]
