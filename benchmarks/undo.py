"""Undoing an early entry and viewing a past sheet, with a history and with one ten times as long."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from benchmarks.client import API, PAGE, Client, connect, get
from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import Login, Site, new_site


class History(NamedTuple):
    gm: Login
    character: str
    first: int
    last: int

    def undo(self, seq: int) -> bytes:
        inputs = {"seq": str(seq), "reason": "A slip"}
        return API.post(self.gm, f"campaigns/{self.gm.campaign}/actions/undo/", inputs)


async def _timed(client: Client, request: bytes) -> tuple[float, bytes]:
    started = time.perf_counter()
    reply = await client.send(request)
    return time.perf_counter() - started, reply


async def _undo_and_restore(client: Client, history: History) -> float:
    seconds, reply = await _timed(client, history.undo(history.first))
    await client.send(history.undo(json.loads(reply)["seq"]))
    return seconds


async def _measure(site: Site, histories: list[History], other: Login, sizes: Sizes) -> list[Row]:
    undos, views = defaultdict(list), defaultdict(list)
    async with connect(site) as client, connect(site) as bystander:
        for history in turns(histories, sizes.bulk_rounds):
            past = get(history.gm, f"characters/{history.character}/history/{history.last}/")
            views[history].append((await _timed(client, past))[0])
            undos[history].append(await _undo_and_restore(client, history))

        await bystander.send(PAGE.roll(other))
        undoing = asyncio.create_task(_undo_and_restore(client, histories[1]))
        slowest = 0.0
        while not undoing.done():
            slowest = max(slowest, (await _timed(bystander, PAGE.roll(other)))[0])
        whole = await undoing

    rows = []
    for name, times in (("Undoing an early entry", undos), ("Viewing a past sheet", views)):
        short, long = (median(times[history]) for history in histories)
        measure = f"{name}, at {10 * sizes.changes:,} changes against {sizes.changes:,}"
        rows.append(Row(measure, f"{long:.2f} s; {short:.2f} s", long / short, "at most", 12))
    measure = "Another table's slowest roll during the long undo, against that undo"
    return [*rows, Row(measure, f"{slowest:.2f} s; {whole:.2f} s", slowest / whole, "at most", 0.33)]


def measure(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=3) as (site, [short, long, other]):
        wanted = [
            (table[0].campaign, table[1].character, count)
            for table, count in ((short, sizes.changes), (long, 10 * sizes.changes))
        ]
        spans = site.call("changes.award_often", histories=wanted)
        histories = [
            History(table[0], table[1].character, *span)
            for table, span in zip((short, long), spans, strict=True)
        ]
        yield from asyncio.run(_measure(site, histories, other[1], sizes))
