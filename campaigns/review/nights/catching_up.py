"""For someone who comes back: what happened, what is open, and what is new to them."""

from typing import NamedTuple

from django.db.models import F

from campaigns.book.access import readable_pages
from campaigns.book.reading.unread import Unread, unread_pages
from campaigns.log.reading import entries_of, readable, see
from campaigns.models import Entry, Kind, Member, Page, QuestState
from campaigns.play.scenes import scene_for
from campaigns.play.table.waiting import waiting_for
from campaigns.review.log.search import END
from campaigns.review.nights.finding import Night, current_night, list_nights
from campaigns.review.nights.recap import Highlight, Recap, recap_night
from campaigns.review.nights.story import Story, stories
from rules.core.table import Visibility

NIGHTS_TOLD = 3
MOST_LISTED = 30


class ToldNight(NamedTuple):
    recap: Recap
    stories: list[Story]
    missed: bool


class CatchUp(NamedTuple):
    nights: list[ToldNight]  # oldest first
    missed_more: bool
    under_way: Night | None
    at_the_table: list[str]  # a fight, and what waits for them
    quests: list[Page]
    unread: list[Unread]
    unread_count: int
    for_them: list[Highlight]  # private entries that others have addressed to them, oldest first


def catch_up(reader: Member) -> CatchUp:
    under_way = current_night(reader)
    past = [night for night in list_nights(reader, limit=NIGHTS_TOLD + 2) if night.last]
    since = _last_took_part(reader, past[0] if past else None, under_way)
    # The last one is always told, and then any that ended after they last took part.
    told = past[:1] + [night for night in past[1:] if (night.last or 0) > since]
    quests = readable_pages(reader).filter(kind=Kind.QUEST, state=QuestState.OPEN).only("key", "title")
    unread = unread_pages(reader)
    return CatchUp(
        nights=[
            ToldNight(recap_night(reader, night).own, stories(reader, night), missed=night.seq > since)
            for night in reversed(told[:NIGHTS_TOLD])
        ],
        missed_more=len(told) > NIGHTS_TOLD,
        under_way=under_way,
        at_the_table=_open_at_the_table(reader),
        quests=list(quests.order_by("title_key", "pk")),
        unread=unread[:MOST_LISTED],
        unread_count=len(unread),
        for_them=_addressed_to(reader, since),
    )


def _last_took_part(member: Member, last_night: Night | None, under_way: Night | None) -> int:
    """Their last entry up to the end of the last night. A word since then doesn't mean that they played."""
    until = under_way.seq if under_way else END
    if last_night and last_night.last:
        until = last_night.last
    own = Entry.objects.filter(actor=member, seq__lte=until).order_by("-seq")
    return own.values_list("seq", flat=True).first() or 0


def _addressed_to(reader: Member, since: int) -> list[Highlight]:
    entries = entries_of(reader).filter(
        readable(reader), seq__gt=since, visibility=Visibility.PRIVATE, audience__contains=str(reader.key)
    )
    # Not the private side of a public action, which only keeps the books.
    latest = (
        entries.exclude(actor=reader).filter(undo=None, first_seq=F("seq")).order_by("-seq")[:MOST_LISTED]
    )
    bodies = [(entry.seq, see(reader, entry).body) for entry in latest]
    return [Highlight(seq, body.text, secret=True) for seq, body in reversed(bodies) if body]


def _open_at_the_table(reader: Member) -> list[str]:
    scene = scene_for(reader)
    waiting = [item.text for item in waiting_for(scene)]
    return ["A fight is under way.", *waiting] if scene.table.encounter is not None else waiting
