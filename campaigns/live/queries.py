"""The hub's questions to the database. They run on its one thread, and change no reader."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from campaigns.access import active_members
from campaigns.live.boards import Board, redraw
from campaigns.live.credentials import still_good
from campaigns.live.events import REMOVED, EntryEvents, event
from campaigns.live.readers import Reader
from campaigns.log.reading import entries_of
from campaigns.models import Campaign, Entry, Member
from campaigns.play.state import State, kept_state, read_state

# One busy campaign gives the others a turn after this many entries.
BATCH = 50


class News(NamedTuple):
    events: bytes = b""
    seq: int | None = None  # the reader's new place; None ends the stream
    hash: str = ""
    board: Board | None = None


class Gathered(NamedTuple):
    news: dict[Reader, News]
    more: bool
    costs: Mapping[int, float]  # the seconds spent on boards, by the user whose action changed them


def gather(readers: Sequence[Reader]) -> Gathered:
    """What is new to the readers of one campaign."""
    campaign_id = readers[0].member.campaign_id
    after = min(reader.seq for reader in readers)
    entries = list(entries_of(readers[0].member).filter(seq__gt=after).order_by("seq")[:BATCH])
    entry_events = EntryEvents(entries)
    # The members are read last, so that nobody is told of what came after they were removed.
    if any(reader.board for reader in readers) and entry_events.may_change_board():
        state, active = _state_and_members(readers[0].member.campaign)
    else:
        state, active = None, list(active_members(campaign_id))
    members = {(member.pk, member.user_id): member for member in active}
    follows = {entry.seq - 1: entry.prev for entry in entries}

    news = {}
    pages = {}
    for reader in readers:
        member = members.get((reader.member.pk, reader.member.user_id))
        if member is None:
            news[reader] = News(REMOVED)
        elif member.role != reader.member.role or reader.standing not in (None, member.standing):
            news[reader] = News(event("reset", reason="role"))
        elif reader.seq in follows:
            if follows[reader.seq] == reader.hash:
                events = entry_events.tell(member, reader.show, reader.seq)
                news[reader] = News(events, entries[-1].seq, entries[-1].hash)
                if reader.board:
                    pages[reader] = member, reader.board
            else:
                news[reader] = News(event("reset", reason="rewritten"))
    costs: Mapping[int, float] = {}
    if state and pages:
        started = time.thread_time()
        redrawn = redraw(state, members.values(), list(pages.values()))
        for reader, (board, patch) in zip(pages, redrawn, strict=True):
            # The patch goes first, so that a page that has an entry has its changes too.
            news[reader] = news[reader]._replace(events=patch + news[reader].events, board=board)
        costs = _shared_out(time.thread_time() - started, entries, members.values())
    return Gathered(news, len(entries) == BATCH, costs)


def _state_and_members(campaign: Campaign) -> tuple[State, list[Member]]:
    """The state is no newer than the members."""
    active = list(active_members(campaign.id))
    if active and (state := kept_state(active[0])):
        return state, active
    state = read_state(campaign)
    return state, list(active_members(campaign.id))


def _shared_out(seconds: float, entries: Sequence[Entry], members: Iterable[Member]) -> dict[int, float]:
    actors = {entry.actor_id for entry in entries}
    users = [member.user_id for member in members if member.pk in actors and member.user_id]
    return {user: seconds / len(users) for user in users}


def audit(places: dict[Reader, int]) -> tuple[list[Reader], list[Reader]]:
    """The readers to end, and those with news that nothing announced, such as a command's on SQLite."""
    good = still_good({reader.credential for reader in places})
    present = Member.objects.filter(pk__in={reader.member.pk for reader in places}, active=True)
    rows = present.values_list("pk", "user_id", "role", "campaign__head__seq")
    ends: dict[object, int] = {row[:3]: row[3] for row in rows}
    lapsed, behind = [], []
    for reader, seq in places.items():
        end = ends.get((reader.member.pk, reader.member.user_id, reader.member.role))
        if reader.credential not in good or (end is not None and end < seq):
            lapsed.append(reader)
        elif end != seq:
            behind.append(reader)
    return lapsed, behind
