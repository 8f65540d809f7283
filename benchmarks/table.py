"""A table of seven simulated pages. tests/browser/test_requests.py holds them to what Chromium sends."""

import asyncio
import json
import re
import time
from contextlib import AsyncExitStack
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.client import PAGE, Client, connect, get
from benchmarks.sites import Login, Site

ARRIVED = re.compile(rb'event: (?:ready|entry)\ndata: {"seq":(\d+)')
HAS_TURN = b"eyebrow called"
PATIENCE_SECONDS = 30


class Tap(NamedTuple):
    """An action as a page sends it. Apart from `Table.ask_for_calls`, no page makes any other request."""

    login: Login
    path: str
    fields: dict[str, str]


def free_roll(login: Login) -> Tap:
    return Tap(login, "actions/roll/", {"expression": "2d6+3"})


def attack(login: Login, target: str) -> Tap:
    """As the button that repeats the last attack."""
    return Tap(login, f"actions/attack/?{urlencode({'character': login.character, 'target': target})}", {})


def next_turn(gm: Login) -> Tap:
    return Tap(gm, "actions/next-turn/", {})


def damage(gm: Login, character: str) -> Tap:
    return Tap(gm, "actions/damage/send/", {"character:json": json.dumps(character), "points": "1"})


def stream_path(page: str) -> str:
    """Where a table page with this HTML opens its stream."""
    names = ("after", "hash", "board", "sheet", "standing")
    return "stream/?" + urlencode({name: re.findall(f'data-{name}="([^"]*)"', page)[0] for name in names})


class OpenPage:
    """Counts the bytes that its stream brings, and knows the last entry that has arrived whole."""

    def __init__(self, client: Client, login: Login, *, has_turn: bool) -> None:
        self.client, self.login = client, login
        self.has_turn = has_turn
        self.wants_calls = False
        self.seq = self.bytes = self.patches = 0
        self._arrival = asyncio.Event()

    async def listen(self) -> None:
        unread = b""
        while data := await self.client.reader.read(2**16):
            self.bytes += len(data)
            events, _, unread = (unread + data).rpartition(b"\n\n")
            self.patches += events.count(b"event: board\n")
            if b'"turn-line":' in events:
                had_turn, self.has_turn = self.has_turn, HAS_TURN in events
                self.wants_calls |= had_turn or self.has_turn
            self.seq = max([self.seq, *map(int, ARRIVED.findall(events))])
            self._arrival.set()

    async def reach(self, seq: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.seq < seq:
                self._arrival.clear()
                await self._arrival.wait()


class Table:
    def __init__(self, site: Site, logins: list[list[str]], monsters: list[str]) -> None:
        self.site = site
        self.gm, *self.players = (Login(*login) for login in logins)
        self.pages: list[OpenPage] = []
        self._reply_bytes = 0
        self._players, self._monsters = cycle(self.players), cycle(monsters)

    async def open(self, stack: AsyncExitStack, *, load_pages: bool = True) -> None:
        """Without `load_pages` each stream sends its whole board, which is the quicker way to set up."""
        for login in (self.gm, *self.players):
            client = await stack.enter_async_context(connect(self.site))
            html = await client.send(get(login, "")) if load_pages else b""
            await client.head(get(login, stream_path(html.decode()) if html else "stream/?board="))
            page = OpenPage(client, login, has_turn=HAS_TURN in html)
            stack.callback(asyncio.create_task(page.listen()).cancel)
            await page.reach(1)
            self.pages.append(page)

    @property
    def bytes(self) -> int:
        return self._reply_bytes + sum(page.bytes for page in self.pages)

    async def play(self, client: Client, tap: Tap) -> float:
        """Seconds from the tap until the last screen has it. A page's patch comes before the entry."""
        started = time.perf_counter()
        head = await client.head(
            PAGE.post(tap.login, f"campaigns/{tap.login.campaign}/{tap.path}", tap.fields)
        )
        body = await client.body(head)
        written = re.search(rb'data-entry="(\d+)"', body)
        if not written:
            raise RuntimeError(f"{tap.path} was not done: {body!r}")
        self._reply_bytes += len(head) + len(body)
        for page in self.pages:
            await page.reach(int(written[1]))
        return time.perf_counter() - started

    async def ask_for_calls(self, client: Client) -> None:
        """What a page does a moment after its player's turn has begun or ended."""
        for page in self.pages:
            if page.wants_calls:
                page.wants_calls = False
                head = await client.head(get(page.login, "calls/"))
                body = await client.body(head)
                self._reply_bytes += len(head) + len(body)

    def free_roll(self) -> Tap:
        return free_roll(next(self._players))

    def attack(self) -> Tap:
        return attack(next(self._players), next(self._monsters))

    def next_turn(self) -> Tap:
        return next_turn(self.gm)

    def damage(self) -> Tap:
        return damage(self.gm, next(self._players).character)
