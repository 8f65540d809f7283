"""The one hub of a process. It is only ever told that a log grew; the log itself is the queue."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar
from uuid import UUID

from django.db import Error, close_old_connections, connection

from campaigns.giving_way import short_work
from campaigns.live import queries
from campaigns.live.events import CROWDED
from campaigns.live.readers import Reader
from campaigns.log.writer import appended

logger = logging.getLogger(__name__)

STREAMS_A_USER = 20
AUDIT_SECONDS = 5.0

T = TypeVar("T")


class Hub:
    """Its methods belong to the event loop, but for `_appended`."""

    def __init__(self) -> None:
        # Dicts serve as ordered sets.
        self._by_campaign: dict[UUID, dict[Reader, None]] = {}
        self._by_user: dict[int | None, dict[Reader, None]] = {}
        self._due: dict[UUID, None] = {}
        self._stirred = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="hub")
        self._tasks: list[asyncio.Task[None]] = []
        self._closed = False
        # Told a user's id, and the seconds that boards took to draw because of them.
        self.charge: Callable[[int, float], None] = lambda user, seconds: None

    @contextmanager
    def following(self, reader: Reader) -> Iterator[None]:
        if not self._tasks:
            self._start()
        member = reader.member
        own = self._by_user.setdefault(member.user_id, {})
        own[reader] = None
        self._by_campaign.setdefault(member.campaign_id, {})[reader] = None
        # The oldest gives way, since it is the likeliest to be a sleeping phone's dead connection.
        for oldest in list(own)[:-STREAMS_A_USER]:
            oldest.end(CROWDED)
        if self._closed:
            reader.end()
        # An entry may have landed since the view looked.
        self.wake(member.campaign_id)
        try:
            yield
        finally:
            _discard(self._by_user, member.user_id, reader)
            _discard(self._by_campaign, member.campaign_id, reader)

    def wake(self, campaign_id: UUID) -> None:
        if campaign_id in self._by_campaign:
            self._due[campaign_id] = None
            self._stirred.set()

    def wake_all(self) -> None:
        for campaign_id in self._by_campaign:
            self.wake(campaign_id)

    def close(self) -> None:
        """End every stream, since a stopping server waits for them."""
        if not self._closed:
            self._closed = True
            for task in self._tasks:
                task.cancel()
            for reader in self._readers():
                reader.end()

    def _start(self) -> None:
        self._loop = asyncio.get_running_loop()
        jobs: list[Coroutine[None, None, None]] = [self._deliver(), self._audit()]
        if connection.vendor == "postgresql":
            # Imported late, so that a SQLite site runs on a machine without libpq.
            from campaigns.live.listener import listen

            jobs.append(listen(self.wake, self.wake_all))
        else:
            appended.connect(self._appended)
        self._tasks = [self._loop.create_task(job, context=contextvars.Context()) for job in jobs]

    def _appended(self, campaign_id: UUID, **kwargs: Any) -> None:
        if campaign_id in self._by_campaign:
            self._loop.call_soon_threadsafe(self.wake, campaign_id)

    def _readers(self) -> list[Reader]:
        return [reader for readers in self._by_campaign.values() for reader in readers if not reader.ended]

    async def _deliver(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            for campaign_id in list(self._due):
                del self._due[campaign_id]
                readers = [reader for reader in self._by_campaign.get(campaign_id, ()) if not reader.ended]
                if readers and (found := await self._ask(queries.gather, readers)):
                    self._pass_on(found.news)
                    for user, seconds in found.costs.items():
                        self.charge(user, seconds)
                    if found.more:
                        self.wake(campaign_id)

    def _pass_on(self, found: dict[Reader, queries.News]) -> None:
        for reader, (events, seq, hash, board) in found.items():
            if seq is None:
                reader.end(events)
            else:
                reader.seq, reader.hash = seq, hash
                reader.board = board or reader.board
                reader.queue(events)

    async def _audit(self) -> None:
        while True:
            await asyncio.sleep(AUDIT_SECONDS)
            places = {reader: reader.seq for reader in self._readers()}
            for reader in places:
                reader.board = reader.board and reader.board.rested()
            if places and (found := await self._ask(queries.audit, places)):
                lapsed, behind = found
                for reader in lapsed:
                    reader.end()
                for reader in behind:
                    self.wake(reader.member.campaign_id)

    async def _ask(self, question: Callable[[Any], T], about: object) -> T | None:
        """None if it failed. The next audit finds whoever is behind, so nothing is lost."""
        try:
            return await self._loop.run_in_executor(self._thread, _answer, question, about)
        except Error as error:
            logger.warning("Live updates are waiting for the database: %s", error)
        except Exception:
            logger.exception("Live updates failed")
        return None


def _answer(question: Callable[[Any], T], about: object) -> T:
    try:
        with short_work():
            return question(about)
    finally:
        close_old_connections()


def _discard(groups: dict[T, dict[Reader, None]], key: T, reader: Reader) -> None:
    del groups[key][reader]
    if not groups[key]:
        del groups[key]


hub = Hub()
