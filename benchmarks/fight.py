"""What a fight costs the server with seven pages open, and how many busy tables one worker serves."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import cycle, islice, product
from statistics import quantiles

from benchmarks.client import connect
from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import Login, Site, new_site
from benchmarks.table import Table

GAMES = {"iridium": "Iridium Fantasy", "elric": "D20 Elric"}
ACTIONS = {"An attack": Table.attack, "Next turn": Table.next_turn, "Damage": Table.damage}
TAPS = {"roll": Table.free_roll, **ACTIONS}
PAUSE_SECONDS = 5
SLOWEST_SECONDS = 0.25


def _tables(site: Site, kinds: list[tuple[str, int]], *, books: int, pages: int) -> list[Table]:
    """The first few, as many as `books`, each have a book."""
    fights = site.call("fights.fights", kinds=kinds)
    for [gm, *_], _ in fights[:books]:
        site.call("books.write_book", campaign=Login(*gm).campaign, pages=pages, words=20)
    return [Table(site, logins, monsters) for logins, monsters in fights]


def _processor_seconds(site: Site) -> float:
    times = site.process.cpu_times()
    return float(times.user + times.system)


async def _costs(site: Site, game: str, small: Table, large: Table, sizes: Sizes) -> list[Row]:
    seconds: dict[tuple[Table, str], float] = dict.fromkeys(product((small, large), TAPS), 0.0)
    del seconds[large, "roll"]
    sent: Counter[tuple[Table, str]] = Counter()
    async with AsyncExitStack() as stack:
        for table in (small, large):
            await table.open(stack)
        client = await stack.enter_async_context(connect(site))
        # A stream's first change draws its whole board, once.
        for table, name in seconds:
            await table.play(client, TAPS[name](table))
            await table.ask_for_calls(client)
        for table, name in turns(list(seconds), sizes.fight_rounds):
            time_before, bytes_before = _processor_seconds(site), table.bytes
            for _ in range(sizes.fight_taps):
                await table.play(client, TAPS[name](table))
                await table.ask_for_calls(client)
            seconds[table, name] += _processor_seconds(site) - time_before
            sent[table, name] += table.bytes - bytes_before
    if not all(page.patches for table in (small, large) for page in table.pages):
        raise RuntimeError("A page's board was never patched.")

    taps = sizes.fight_rounds * sizes.fight_taps
    # The clock counts in hundredths of a second, which a tiny run may not reach.
    ms = {side: max(total, 0.01) * 1000 / taps for side, total in seconds.items()}
    kb = {side: total / 1000 / taps for side, total in sent.items()}
    rows = []
    for name in ACTIONS:
        what, few, many, roll = f"{name} in {game}", (small, name), (large, name), ms[small, "roll"]
        larger = f"{what}, with {6 * sizes.fight_scale} characters and {15 * sizes.fight_scale} monsters"
        figures = [
            (f"{what}: server time, in free rolls", f"{ms[few]:.1f} ms; {roll:.1f} ms", ms[few] / roll, 4),
            (f"{larger}: time", f"{ms[many]:.1f} ms; {ms[few]:.1f} ms", ms[many] / ms[few], 2),
            (f"{larger}: bytes", f"{kb[many]:.1f} KB; {kb[few]:.1f} KB", kb[many] / kb[few], 2),
        ]
        rows.append(Row(f"{what}: bytes sent", "to seven pages", kb[few], "at most", 25, " KB"))
        rows += [Row(measure, text, ratio, "at most", most) for measure, text, ratio, most in figures]
    return rows


def costs(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=0) as (site, _):
        kinds = list(product(GAMES, (1, sizes.fight_scale)))
        tables = _tables(site, kinds, books=len(kinds), pages=sizes.book_pages)
        for game, small, large in zip(GAMES.values(), tables[::2], tables[1::2], strict=True):
            yield from asyncio.run(_costs(site, game, small, large, sizes))


async def _act(table: Table, after: float, action: str) -> float:
    """Counted from when the tap was due, so that a late start hides no delay."""
    due = time.perf_counter() + after
    await asyncio.sleep(after)
    async with connect(table.site) as client:
        await table.play(client, ACTIONS[action](table))
        seconds = time.perf_counter() - due
        await table.ask_for_calls(client)
    return seconds


async def _busy(site: Site, tables: list[Table], sizes: Sizes) -> Row:
    chance = random.Random(1)
    served, tried = 0, []
    async with AsyncExitStack() as stack:
        for count in sizes.busy_tables:
            for table in tables[served:count]:
                await table.open(stack, load_pages=False)
                await _act(table, 0, "Damage")
            # Each table acts once in every pause, at a moment of its own.
            pause = PAUSE_SECONDS * sizes.busy_pace
            taps = [
                _act(table, (round + chance.random()) * pause, chance.choice(list(ACTIONS)))
                for round in range(2)
                for table in tables[:count]
            ]
            server, own = _processor_seconds(site), time.process_time()
            p95 = quantiles(await asyncio.gather(*taps), n=20, method="inclusive")[-1]
            server, own = _processor_seconds(site) - server, time.process_time() - own
            tried.append(f"{p95 * 1000:.0f} ms at {count}")
            # Of the last size tried. It shows whether the load itself was what filled the machine.
            spent = f"a tap costs the server {server * 1000 / len(taps):.0f} ms"
            spent += f" and the load {own * 1000 / len(taps):.0f} ms"
            if p95 >= SLOWEST_SECONDS:
                break
            served = count
    measured = "; ".join([*tried, spent])
    return Row("Busy tables on one worker, with p95 under 250 ms", measured, served, "at least", 100, "")


def busy(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=0) as (site, _):
        kinds = [(system, 1) for system in islice(cycle(GAMES), sizes.busy_tables[-1])]
        yield asyncio.run(_busy(site, _tables(site, kinds, books=1, pages=sizes.book_pages), sizes))
