"""Game nights: the stretches of the log from a `start-night` entry to the next `end-night`."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.http import Http404

from campaigns.log.reading import entries_of, readable, see
from campaigns.models import Entry, Member
from campaigns.review.log.search import END

START_NIGHT = "start-night"
END_NIGHT = "end-night"
NIGHTS_LISTED = 30


class Night(NamedTuple):
    seq: int  # of its first entry, which also identifies it
    name: str
    started: datetime
    last: int | None = None  # None while it is under way
    ended: datetime | None = None


def list_nights(reader: Member, *, before: int | None = None, limit: int = NIGHTS_LISTED) -> list[Night]:
    """The latest first."""
    starts = list(_marks(reader, START_NIGHT).filter(seq__lt=before or END).order_by("-seq")[:limit])
    if not starts:
        return []
    # Starts and ends alternate, so the ends that follow the oldest start pair off with them in order.
    later = _marks(reader, END_NIGHT).filter(seq__gt=starts[-1].seq).order_by("seq")
    ends = list(later.values_list("seq", "at")[: len(starts)])
    nights = [Night(start.seq, _name(reader, start), start.at) for start in reversed(starts)]
    for index, (seq, at) in enumerate(ends):
        nights[index] = nights[index]._replace(last=seq, ended=at)
    return nights[::-1]


def get_night(reader: Member, seq: int) -> Night:
    for night in list_nights(reader, before=min(seq, END) + 1, limit=1):
        if night.seq == seq:
            return night
    raise Http404("No game night begins at this entry.")


def current_night(reader: Member) -> Night | None:
    return next((night for night in list_nights(reader, limit=1) if night.last is None), None)


def count_nights(reader: Member) -> int:
    return _marks(reader, START_NIGHT).count()


def _marks(reader: Member, action: str) -> QuerySet[Entry]:
    return entries_of(reader).filter(readable(reader), action=action)


def _name(reader: Member, start: Entry) -> str:
    body = see(reader, start).body
    return str(body.inputs.get("name", "")) if body else ""
