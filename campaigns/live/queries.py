"""The hub's questions to the database. They run on its one thread, and change no reader."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns import sql
from campaigns.access import active_seats
from campaigns.live.credentials import still_good
from campaigns.live.events import REMOVED, Telling, event
from campaigns.live.readers import Reader
from campaigns.models import Entry, Member

# One busy campaign gives the others a turn after this many entries.
BATCH = 50
NEW_ENTRIES = "campaigns_entry WHERE campaign_id = %s AND seq > %s ORDER BY seq LIMIT %s"


class News(NamedTuple):
    events: bytes = b""
    seq: int | None = None  # the reader's new place; None ends the stream
    hash: str = ""


def gather(readers: Sequence[Reader]) -> tuple[dict[Reader, News], bool]:
    """What is new to the readers of one campaign, and whether there is more."""
    campaign_id = readers[0].member.campaign_id
    after = min(reader.seq for reader in readers)
    entries = [entry for [entry] in sql.select((Entry,), NEW_ENTRIES, campaign_id, after, BATCH)]
    telling = Telling(entries, fresh=True)
    # Read after the entries, so that nobody is told of one that came after they lost their seat.
    seats = {(seat.pk, seat.user_id): seat for seat in active_seats(campaign_id)}
    follows = {entry.seq - 1: entry.prev for entry in entries}

    news = {}
    for reader in readers:
        seat = seats.get((reader.member.pk, reader.member.user_id))
        if seat is None:
            news[reader] = News(REMOVED)
        elif seat.role != reader.member.role or reader.standing not in (None, seat.standing):
            news[reader] = News(event("reset", reason="role"))
        elif reader.seq in follows:
            if follows[reader.seq] == reader.hash:
                news[reader] = News(
                    telling.tell(seat, reader.show, reader.seq), entries[-1].seq, entries[-1].hash
                )
            else:
                news[reader] = News(event("reset", reason="rewritten"))
    return news, len(entries) == BATCH


def audit(places: dict[Reader, int]) -> tuple[list[Reader], list[Reader]]:
    """The readers to end, and those with news that nothing announced, such as a command's on SQLite."""
    good = still_good({reader.credential for reader in places})
    present = Member.objects.filter(pk__in={reader.member.pk for reader in places}, active=True)
    rows = present.values_list("pk", "user_id", "role", "campaign__head__seq")
    seats: dict[object, int] = {row[:3]: row[3] for row in rows}
    lapsed, behind = [], []
    for reader, seq in places.items():
        end = seats.get((reader.member.pk, reader.member.user_id, reader.member.role))
        if reader.credential not in good or (end is not None and end < seq):
            lapsed.append(reader)
        elif end != seq:
            behind.append(reader)
    return lapsed, behind
