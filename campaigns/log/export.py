"""Reading a whole log in order, in constant memory."""

from collections.abc import Iterator

from pydantic_core import to_json

from campaigns.log.reading import entries_of, export_line
from campaigns.models import Entry, Head, Member

BATCH = 500


def last_seq(reader: Member) -> int:
    return Head.objects.values_list("seq", flat=True).get(campaign_id=reader.campaign_id)


def walk(reader: Member, *, first: int = 1, last: int | None = None) -> Iterator[list[Entry]]:
    """Batches of entries, the hidden among them, up to `last` or to where the log ends as the walk begins.

    Each batch is its own short query, so a slow download holds no transaction open.
    """
    end = last_seq(reader) if last is None else last
    for start in range(first, end + 1, BATCH):
        span = (start, min(start + BATCH - 1, end))
        yield list(entries_of(reader).filter(seq__range=span).order_by("seq"))


def export_log(reader: Member) -> Iterator[bytes]:
    """The log as JSON Lines, with null for each body that is hidden from the reader.

    A line at a time: the server holds a few pieces for a stalled client, and a batch can be megabytes.
    """
    for batch in walk(reader):
        yield from (to_json(export_line(reader, entry)) + b"\n" for entry in batch)
