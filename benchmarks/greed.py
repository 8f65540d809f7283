"""A quiet table's rolls, while the GM of another sends the costliest requests that the site allows."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from typing import NamedTuple
from urllib.parse import quote

from benchmarks.client import PAGE, connect
from benchmarks.measure import Row, Sizes, p95
from benchmarks.sites import Login, Site, new_site

CONNECTIONS = 4
# Between the quiet table's rolls, which are sent on time however slow the last one is.
PAUSE_SECONDS = 0.05
TOO_FAST = 429


class Costly(NamedTuple):
    line: str
    status: int = 200
    body: bytes = b""
    content_type: str = "application/json"


def costly_requests(gm: Login, early_seq: int, archive: bytes) -> dict[str, Callable[[], Costly]]:
    pages = f"/campaigns/{gm.campaign}"
    api = f"/api/v1{pages}"
    sheet = {
        "name": "Hoarder",
        "skills": [{"name": f"Skill {number}", "percent": 45} for number in range(200)],
        "items": [{"name": f"Thing {number}"} for number in range(200)],
    }
    largest = json.dumps({"sheet": sheet}).encode()
    faulty = largest.replace(b"Skill 199", b"Skill 198")
    bonuses = count()
    return {
        "refused actions": lambda: Costly(f"POST {api}/actions/enter-character/", 400, faulty),
        "rolls of 1,000 dice": lambda: Costly(
            f"POST {api}/actions/roll/", 200, b'{"expression": "1000d100"}'
        ),
        "previews": lambda: Costly(f"POST {api}/actions/enter-character/preview/", 200, largest),
        "odds": lambda: Costly(f"GET {pages}/odds/?expression={quote(f'20d6kh10+{next(bonuses)}')}"),
        "searches": lambda: Costly(f"GET {pages}/log/?q=dragon"),
        "exports": lambda: Costly(f"GET {pages}/log/csv/"),
        "undo forms": lambda: Costly(f"GET {pages}/actions/undo/?seq={early_seq}"),
        "imports": lambda: Costly("POST /api/v1/campaigns/import/", 201, archive, "application/octet-stream"),
        "the largest sheets": lambda: Costly(f"POST {api}/actions/enter-character/", 200, largest),
    }


async def _send(site: Site, login: Login, request: Costly) -> bytes:
    """The whole reply. A status other than the one expected would mean that the work was not done."""
    head = [
        f"{request.line} HTTP/1.0",
        "Host: 127.0.0.1",
        f"Cookie: sessionid={login.session}",
        f"Authorization: Bearer {login.token}",
        f"Content-Type: {request.content_type}",
        f"Content-Length: {len(request.body)}",
    ]
    async with connect(site) as client:
        client.writer.write("\r\n".join([*head, "", ""]).encode() + request.body)
        reply = await client.reader.read()
    if int(reply.split(b" ", 2)[1]) not in (request.status, TOO_FAST):
        raise RuntimeError(f"{request.line} got {reply[:1000]!r}")
    return reply.partition(b"\r\n\r\n")[2]


async def _quiet_rolls(site: Site, logins: Sequence[Login], rolls: int) -> list[float]:
    async def roll(number: int) -> float:
        await asyncio.sleep(number * PAUSE_SECONDS)
        started = time.perf_counter()
        async with connect(site) as client:
            await client.send(PAGE.roll(logins[number % len(logins)]))
        return time.perf_counter() - started

    return await asyncio.gather(*map(roll, range(rolls)))


async def _beside(
    site: Site, gm: Login, requests: Iterator[Callable[[], Costly]], quiet: Sequence[Login], rolls: int
) -> float:
    """The quiet table's p95."""
    # This waits out any debt, in which the rolls would otherwise have the site to themselves.
    await _send(site, gm, Costly("GET /campaigns/import/"))
    rolling = asyncio.create_task(_quiet_rolls(site, quiet, rolls))

    async def keep_sending() -> None:
        while not rolling.done():
            await _send(site, gm, next(requests)())

    await asyncio.gather(*(keep_sending() for _ in range(CONNECTIONS)))
    return p95(await rolling)


async def _measure(site: Site, tables: list[list[Login]], early_seq: int, rolls: int) -> list[Row]:
    (gm, *_), (other_gm, *_), *others = tables
    # So many that each of them rolls at a person's pace, well within their own share.
    quiet = [login for table in others for login in table]
    archive = await _send(site, other_gm, Costly(f"GET /campaigns/{other_gm.campaign}/archive/"))
    kinds = costly_requests(gm, early_seq, archive)
    await _quiet_rolls(site, quiet, len(quiet))
    alone = await _quiet_rolls(site, quiet, rolls)
    # This also spends what the user had saved up, as any flood soon does.
    beside = {"all of them, from rest": await _beside(site, gm, cycle(kinds.values()), quiet, 2 * rolls)}
    for name, request in kinds.items():
        beside[name] = await _beside(site, gm, cycle([request]), quiet, rolls)
    usual = p95(alone + await _quiet_rolls(site, quiet, rolls))
    return [
        Row(
            f"A quiet table's p95, beside one user's costliest requests: {name}",
            f"{slow * 1000:.0f} ms; alone {usual * 1000:.0f} ms",
            slow / usual,
            "at most",
            5,
        )
        for name, slow in beside.items()
    ]


def measure(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=6, limited=True) as (site, tables):
        gm, player, *_ = tables[0]
        history = (gm.campaign, player.character, 2 * sizes.changes)
        [(early_seq, _)] = site.call("changes.award_often", histories=[history])
        yield from asyncio.run(_measure(site, tables, early_seq, sizes.greed_rolls))
