"""The same requests on a short log and a very long one, each in a database of its own."""

import asyncio
import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from benchmarks.client import PAGE, connect, get
from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import Login, Site, new_site

WARM_UP = 2

# Given a player's login and the length of the log.
Request = Callable[[Login, int], bytes]

REQUESTS: dict[str, Request] = {
    "Newest page": lambda login, length: get(login, "log/"),
    "Deep page": lambda login, length: get(login, f"log/?before={length // 2}"),
    "Page filtered by player": lambda login, length: get(login, f"log/?player={login.key}"),
    "Page filtered by character and outcome": lambda login, length: get(
        login, f"log/?character={login.character}&outcome=failure"
    ),
    "Page filtered by a kind found only at the start": lambda login, length: get(
        login, "log/?kind=enter-character"
    ),
    "Search that finds nothing": lambda login, length: get(login, "log/?q=dragon"),
    "Statistics": lambda login, length: get(login, "statistics/"),
    # Last, since it makes the logs longer.
    "Roll": lambda login, length: PAGE.roll(login),
}


class Log(NamedTuple):
    site: Site
    login: Login
    length: int


async def _medians(short: Log, long: Log, request: Request, samples: int) -> list[float]:
    times: dict[Log, list[float]] = {short: [], long: []}
    async with connect(short.site) as one, connect(long.site) as other:
        for log, client in turns([(short, one), (long, other)], WARM_UP + samples):
            sent, started = request(log.login, log.length), time.perf_counter()
            await client.send(sent)
            times[log].append(time.perf_counter() - started)
    return [median(each[WARM_UP:]) for each in times.values()]


def measure(sizes: Sizes) -> Iterator[Row]:
    few, many = sizes.logs
    with new_site(entries=many, copied=True) as (big, [its]), new_site(entries=few) as (small, [own]):
        logs = Log(small, own[1], few), Log(big, its[1], many)
        for name, request in REQUESTS.items():
            short, long = asyncio.run(_medians(*logs, request, sizes.samples))
            measured = f"{long * 1000:.1f} ms; {short * 1000:.1f} ms"
            yield Row(f"{name}, at {many:,} entries against {few:,}", measured, long / short, "at most", 1.5)
