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


class Telling:
    """A run of entries, told to any number of readers. Each kind of reader costs one rendering."""

    def __init__(self, entries: Sequence[Entry], *, fresh: bool = False) -> None:
        """`fresh` entries are told as they were written. Whatever reveals or undoes one is told after it."""
        self._entries, self._fresh = entries, fresh
        self._told: dict[tuple[int, bool, bool, Show], bytes] = {}

    def tell(self, member: Member, show: Show, after: int) -> bytes:
        """`member` is the reader's seat as it is now."""
        return b"".join(self._event(entry, member, show) for entry in self._entries if entry.seq > after)

    def _event(self, entry: Entry, member: Member, show: Show) -> bytes:
        kind = entry.seq, can_read(member, entry, fresh=self._fresh), member.is_gm, show
        if kind not in self._told:
            self._told[kind] = event("entry", **show(see(member, entry, fresh=self._fresh), member))
        return self._told[kind]
