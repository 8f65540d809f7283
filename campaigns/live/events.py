"""What a stream says. Whatever it says of an entry comes through `campaigns.log.reading`."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from campaigns.live.readers import Show
from campaigns.log.reading import can_read, see
from campaigns.models import Entry, Member


def event(name: str, **data: Any) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), to_json(data))


PING = event("ping")
REMOVED = event("end", reason="removed")
CROWDED = event("end", reason="crowded")


class EntryEvents:
    """A run of entries, told to any number of readers. Each kind of reader costs one rendering."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._told: dict[tuple[int, bool, bool, Show], bytes] = {}

    def tell(self, member: Member, show: Show, after: int) -> bytes:
        """`member` is the reader as they are now."""
        return b"".join(self._event(entry, member, show) for entry in self._entries if entry.seq > after)

    def _event(self, entry: Entry, member: Member, show: Show) -> bytes:
        kind = entry.seq, can_read(member, entry), member.is_gm, show
        if kind not in self._told:
            self._told[kind] = event("entry", **show(see(member, entry), member))
        return self._told[kind]
