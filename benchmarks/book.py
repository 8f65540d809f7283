"""The same requests on a small book and on one of ten times the pages."""

import asyncio
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.client import connect, get
from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import Site, new_site

WARM_UP = 2
WORDS_A_PAGE = 400
# What is asked for, and how many times as long it may take.
REQUESTS = {
    "Opening a page": ("book/{page}/", 1.5),
    "Searching for a word on every page": ("search/?kind=page&q=river", 10),
    "Searching everything for a word that is nowhere": ("search/?q=xylophone", 10),
}


async def _medians(site: Site, requests: list[bytes], samples: int) -> list[float]:
    times: dict[bytes, list[float]] = {request: [] for request in requests}
    async with connect(site) as client:
        for request in turns(requests, WARM_UP + samples):
            started = time.perf_counter()
            await client.send(request)
            times[request].append(time.perf_counter() - started)
    return [median(each[WARM_UP:]) for each in times.values()]


def measure(sizes: Sizes) -> Iterator[Row]:
    few, many = sizes.book_pages // 10, sizes.book_pages
    with new_site(campaigns=2) as (site, tables):
        books = [
            (player, site.call("books.write_book", campaign=player.campaign, pages=pages, words=WORDS_A_PAGE))
            for (_, player, *_), pages in zip(tables, (few, many), strict=True)
        ]
        for name, (path, most) in REQUESTS.items():
            requests = [get(player, path.format(page=page)) for player, page in books]
            small, large = asyncio.run(_medians(site, requests, sizes.samples))
            measured = f"{large * 1000:.1f} ms; {small * 1000:.1f} ms"
            yield Row(f"{name}, at {many:,} pages against {few:,}", measured, large / small, "at most", most)
