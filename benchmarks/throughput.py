"""Free rolls, sheet checks and log pages, against the floor."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from benchmarks.client import API, PAGE, connect, get
from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import Login, Site, new_site

CLIENTS = 8

Request = Callable[[Login], bytes]


async def burst(site: Site, logins: Sequence[Login], request: Request, count: int) -> float:
    """Requests a second, with each login sending its share one after another."""
    share = count // len(logins)

    async def play(login: Login) -> None:
        async with connect(site) as client:
            for _ in range(share):
                await client.send(request(login))

    started = time.perf_counter()
    await asyncio.gather(*map(play, logins))
    return share * len(logins) / (time.perf_counter() - started)


def measure(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=CLIENTS) as (site, tables):
        logins = [table[1] for table in tables]
        for door in (API, PAGE):
            rates: dict[Request, list[float]] = {door.floor: [], door.roll: [], door.check: []}
            for request in turns(list(rates), 1 + sizes.rounds):
                rates[request].append(asyncio.run(burst(site, logins, request, sizes.burst)))
            # The first round warms the server up.
            floor, roll, check = (median(each[1:]) for each in rates.values())
            for name, rate, target in (("Free rolls", roll, 0.4), ("Sheet checks", check, 0.35)):
                measured = f"{rate:,.0f}; floor {floor:,.0f}"
                yield Row(f"{name} a second, by {door.name}", measured, rate / floor, "at least", target)


def log_page(sizes: Sizes) -> Iterator[Row]:
    with new_site(entries=200) as (site, [table]):
        for who, login in (("a GM", table[0]), ("a player", table[1])):
            rates: dict[Request, list[float]] = {PAGE.floor: [], lambda login: get(login, "log/"): []}
            for request in turns(list(rates), 1 + sizes.rounds):
                rates[request].append(asyncio.run(burst(site, [login], request, sizes.samples)))
            floor, page = (1000 / median(each[1:]) for each in rates.values())
            measured = f"{page:.1f} ms; floor {floor:.1f} ms"
            yield Row(f"A log page for {who}, in requests of the floor", measured, page / floor, "at most", 8)
