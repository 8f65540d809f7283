"""What open streams cost, and how soon a tap reaches them."""

import asyncio
import re
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from itertools import cycle

from benchmarks.client import PAGE, Client, connect, get
from benchmarks.measure import Row, Sizes, p99, turns
from benchmarks.sites import Login, Site, new_site
from benchmarks.table import stream_path
from benchmarks.throughput import burst
from iridium_site.hosting.serving import THREADS

EVENT = re.compile(rb'event: (ready|entry)\ndata: {"seq":(\d+)')
# An entry that takes longer than this is missed.
PATIENCE_SECONDS = 10
# Longer than the Discord poster's pause. SQLite keeps that thread's file open from its first look on.
SETTLE_SECONDS = 3


class Screen:
    """A page's stream. It notes when each entry has arrived whole."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.arrivals: asyncio.Queue[tuple[int, float]] = asyncio.Queue()
        self.seq = 0
        self.faults = 0

    async def open(self, login: Login) -> None:
        page = await self.client.send(get(login, ""))
        await self.client.head(get(login, stream_path(page.decode())))
        self._task = asyncio.create_task(self._listen())
        self.seq, _ = await self.arrivals.get()

    async def _listen(self) -> None:
        with suppress(asyncio.IncompleteReadError):
            while True:
                if event := EVENT.search(await self.client.reader.readuntil(b"\n\n")):
                    self.arrivals.put_nowait((int(event[2]), time.perf_counter()))

    async def next_entry(self) -> float:
        """When it arrived. One that is late, repeated or out of order is a fault."""
        self.seq += 1
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                seq, arrived = await self.arrivals.get()
        except TimeoutError:
            seq, arrived = 0, time.perf_counter()
        self.faults += seq != self.seq
        return arrived


def footprint(site: Site) -> tuple[int, int, int]:
    """Bytes in memory, threads, and connections to either database."""
    # The least of a few looks, since the Discord poster opens a connection for a moment now and then.
    return (
        site.process.memory_info().rss,
        site.process.num_threads(),
        min(_connections(site) for _ in range(5)),
    )


def _connections(site: Site) -> int:
    files = sum(file.path.endswith(".sqlite3") for file in site.process.open_files())
    return files + sum(each.laddr.port != site.port for each in site.process.net_connections())


async def _open(stack: AsyncExitStack, site: Site, login: Login) -> Screen:
    screen = Screen(await stack.enter_async_context(connect(site)))
    await screen.open(login)
    return screen


async def _measure(site: Site, tables: list[list[Login]], taps: int) -> list[Row]:
    async with AsyncExitStack() as stack:
        # The hub and the pools of threads and connections start on first use. They are no stream's cost.
        first = await _open(stack, site, tables[0][0])
        await burst(site, tables[0][1:] * (THREADS // 2), PAGE.roll, 8 * THREADS)
        for _ in range(8 * THREADS):
            await first.next_entry()
        # A campaign's sheets are loaded once, however many pages it has open.
        async with connect(site) as visitor:
            for table in tables:
                await visitor.send(get(table[1], ""))
        await asyncio.sleep(SETTLE_SECONDS)

        before = footprint(site)
        screens = [[await _open(stack, site, login) for login in table] for table in tables]
        memory, threads, connections = (now - was for now, was in zip(footprint(site), before, strict=True))

        client = await stack.enter_async_context(connect(site))
        floors: list[float] = []
        delays: list[float] = []
        places = cycle(zip(tables, screens, strict=True))
        for side in turns([PAGE.floor, PAGE.roll], taps):
            if side == PAGE.floor:
                request, started = side(tables[0][1]), time.perf_counter()
                await client.send(request)
                floors.append(time.perf_counter() - started)
            else:
                table, watching = next(places)
                request, started = side(table[1]), time.perf_counter()
                await client.send(request)
                delays.append(max([await screen.next_entry() for screen in watching]) - started)

    count = sum(map(len, screens))
    faults = sum(screen.faults + screen.arrivals.qsize() for table in screens for screen in table)
    delay, floor = p99(delays), p99(floors)
    opened = f"{count:,} streams"
    return [
        Row(
            f"Tap to the table's last screen, p99, with {opened}",
            f"{delay * 1000:.1f} ms; floor {floor * 1000:.1f} ms",
            delay / floor,
            "at most",
            3,
        ),
        Row("Entries missed, repeated or out of order", f"of {taps * 5:,} due", faults, "at most", 0, ""),
        Row(
            "Memory for each idle stream",
            f"{memory / 1e6:.1f} MB for {opened}",
            memory / count / 1000,
            "at most",
            50,
            " KB",
        ),
        Row("Threads added by idle streams", opened, threads, "at most", 0, ""),
        Row("Database connections added by idle streams", opened, connections, "at most", 0, ""),
    ]


def measure(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=sizes.campaigns) as (site, tables):
        yield from asyncio.run(_measure(site, tables, sizes.taps))
