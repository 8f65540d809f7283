"""Who may read an entry. Every page, stream, search, statistic, export, reply and webhook asks here."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.log.body import Body
from campaigns.models import Entry, Member
from rules.core.table import Visibility


def may_read(reader: Member | None, visibility: str, audience: str, *, revealed: bool) -> bool:
    """The rule. A reader of None is the world outside the table, such as a webhook."""
    if visibility == Visibility.PUBLIC or revealed:
        return True
    if reader is None:
        return False
    return reader.is_gm or (visibility == Visibility.PRIVATE and str(reader.key) in audience)


def readable(reader: Member) -> Q:
    """`may_read` as a filter. Any query that selects entries by their content must have it."""
    if reader.is_gm:
        return Q()
    own = Q(visibility=Visibility.PRIVATE, audience__contains=str(reader.key))
    return Q(visibility=Visibility.PUBLIC) | own | Q(reveal__isnull=False)


def entries_of(reader: Member) -> QuerySet[Entry]:
    """All of the campaign's entries, the hidden among them, ready for `see`."""
    return Entry.objects.filter(campaign_id=reader.campaign_id).select_related("reveal", "undo")


@dataclass(frozen=True, slots=True)
class Seen:
    """An entry as one member may know it. A hidden one has its place in the chain and nothing else."""

    seq: int
    hash: str
    body: Body | None = None
    revealed_by: int | None = None
    undone_by: int | None = None


def can_read(reader: Member | None, entry: Entry) -> bool:
    return may_read(reader, entry.visibility, entry.audience, revealed=hasattr(entry, "reveal"))


def see(reader: Member | None, entry: Entry) -> Seen:
    if not can_read(reader, entry):
        return Seen(entry.seq, entry.hash)
    return Seen(
        entry.seq,
        entry.hash,
        Body.model_validate_json(entry.body),
        revealed_by=entry.reveal.by_seq if hasattr(entry, "reveal") else None,
        undone_by=entry.undo.by_seq if hasattr(entry, "undo") else None,
    )


def see_new(reader: Member, entry: Entry) -> Seen:
    """`see` with no query, for an entry just written, which nothing has yet undone or revealed."""
    if not may_read(reader, entry.visibility, entry.audience, revealed=False):
        return Seen(entry.seq, entry.hash)
    return Seen(entry.seq, entry.hash, Body.model_validate_json(entry.body))


def export_line(reader: Member, entry: Entry) -> dict[str, Any]:
    return {
        "seq": entry.seq,
        "prev": entry.prev,
        "public": int(entry.visibility == Visibility.PUBLIC),
        "body_hash": entry.body_hash,
        "next_commitment": entry.next_commitment,
        "hash": entry.hash,
        "body": entry.body if can_read(reader, entry) else None,
    }
