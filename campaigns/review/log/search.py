"""Pages of the log, newest first, at a cost that doesn't grow with its length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404

from campaigns.giving_way import giving_way
from campaigns.log.reading import Seen, entries_of, readable, see
from campaigns.models import Concern, Entry, Member
from rules.core.searching import Search

PAGE = 30
# One index serves one filter. The others are tried on this many of its entries, and then the search pauses.
SCAN = 1000
# These many are tried first, since they often fill the page.
FIRST_TRY = 5 * PAGE
END = 2**62

# An entry's number, actor, action, success and words.
Row = tuple[int, int | None, str, bool | None, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    player: Member | None = None
    character: str = ""  # a sheet's id
    kind: str = ""  # an action's name
    success: bool | None = None
    text: str = ""
    since: datetime | None = None
    until: datetime | None = None  # exclusive
    # Entry numbers, inclusive. They say nothing of what an entry holds, so hidden entries keep their places.
    first: int = 1
    last: int = END
    readable: bool = False  # leave out the places of hidden entries

    @property
    def indexed(self) -> int:
        """How many of the filters that are set have an index."""
        return sum(map(bool, (self.player, self.character, self.kind, self.success is not None)))

    @property
    def by_content(self) -> bool:
        return bool(self.indexed or self.text or self.since or self.until)


class Page(NamedTuple):
    entries: list[Seen]
    before: int | None = None  # the next page is the one before this entry
    paused: bool = False  # the search stopped at its limit, with the page not yet full


def access_entry(reader: Member, seq: int) -> Seen:
    for entry in entries_of(reader).filter(seq=seq):
        return see(reader, entry)
    raise Http404("The log has no such entry.")


def find(reader: Member, filters: Filters, *, before: int | None = None, size: int = PAGE) -> Page:
    first, last = _span(reader, filters)
    last = min(last, (before or END) - 1)
    entries = entries_of(reader).order_by("-seq")
    if not filters.by_content:
        if filters.readable:
            entries = entries.filter(readable(reader))
        rows = list(entries.filter(seq__range=(first, last))[: size + 1])
        return Page([see(reader, row) for row in rows[:size]], rows[size - 1].seq if rows[size:] else None)

    limit = SCAN if filters.text or filters.indexed > 1 else size + 1
    rows_tried = _rows_to_try(reader, filters, first, last, min(limit, FIRST_TRY))
    found = list(_matching(rows_tried, filters))
    if len(found) <= size and len(rows_tried) == FIRST_TRY:
        more = _rows_to_try(reader, filters, first, rows_tried[-1][0] - 1, limit - FIRST_TRY)
        rows_tried += more
        found += _matching(more, filters)
    shown = [see(reader, row) for row in entries.filter(seq__in=found[:size])]
    if found[size:]:
        return Page(shown, found[size - 1])
    if len(rows_tried) == SCAN:
        return Page(shown, rows_tried[-1][0], paused=len(found) < size)
    return Page(shown)


def _span(reader: Member, filters: Filters) -> tuple[int, int]:
    """The entry numbers that the dates allow. Entries are written in the order of time."""
    first, last = filters.first, filters.last
    numbers = Entry.objects.filter(campaign_id=reader.campaign_id).values_list("seq", flat=True)
    if filters.since:
        first = max(first, numbers.filter(at__gte=filters.since).order_by("at", "seq").first() or END)
    if filters.until:
        last = min(last, numbers.filter(at__lt=filters.until).order_by("at", "seq").last() or 0)
    return first, last


def _rows_to_try(reader: Member, filters: Filters, first: int, last: int, limit: int) -> list[Row]:
    candidates = _candidates(reader, filters, first, last, limit)
    return list(candidates.values_list("seq", "actor_id", "action", "success", "words"))


def _candidates(reader: Member, filters: Filters, first: int, last: int, limit: int) -> QuerySet[Entry]:
    """The newest entries that pass one filter, by its index.

    Only readable entries count toward the limit. Otherwise, where a search paused would tell the reader
    that a hidden entry had passed the filter.
    """
    legible = Entry.objects.filter(readable(reader)).order_by("-seq")
    ours = legible.filter(campaign_id=reader.campaign_id)
    if filters.character:
        concerns = Concern.objects.filter(
            Exists(ours.filter(seq=OuterRef("seq"))),
            campaign_id=reader.campaign_id,
            subject=filters.character,
            seq__range=(first, last),
        )
        return ours.filter(seq__in=list(concerns.order_by("-seq").values_list("seq", flat=True)[:limit]))
    if filters.kind:
        ours = ours.filter(action=filters.kind)
    elif filters.success is not None:
        # A plain `success=` compiles to a bare column, for which SQLite uses no index.
        ours = ours.filter(success__in=[filters.success], success__isnull=False)
    elif filters.player and filters.player.campaign_id == reader.campaign_id:
        # The member implies the campaign, and naming both would offer the planner the wrong index.
        ours = legible.filter(actor=filters.player)
    return ours.filter(seq__range=(first, last))[:limit]


def _matching(rows: Sequence[Row], filters: Filters) -> Iterator[int]:
    search = Search(filters.text)
    for seq, actor_id, action, success, words in giving_way(rows):
        if (
            (filters.player is None or actor_id == filters.player.pk)
            and filters.kind in ("", action)
            and filters.success in (None, success)
            and (not filters.text or search.finds(words))
        ):
            yield seq
