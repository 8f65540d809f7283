"""Two workers on one database. Each has a port of its own, so that a test knows which one it speaks to."""

import copy
import re
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.faults.play import add_target, audit
from tests.support.table import Table

SHARED = {"DJANGO_SETTINGS_MODULE": "tests.faults.altered.as_on_windows", "IRIDIUM_SECRET_KEY": "k" * 50}


def test_entries_cross_live_and_a_token_sent_to_both_counts_once(make_server):
    first = make_server(**SHARED).start()
    second = make_server(DATABASE_URL=first.env["DATABASE_URL"], **SHARED).start()
    with Table(first) as here, ThreadPoolExecutor(2) as pool:
        there = copy.copy(here)
        there.http = here.stack.enter_context(httpx.Client(base_url=second.url, timeout=60, trust_env=False))
        character = add_target(here)
        streams = [side.follow("alice").ready() for side in (here, there)]

        entries = []
        for number in range(10):
            request = {"action": "damage", "key": f"tap-{number}", "character": character, "points": 1}
            one, other = pool.map(lambda side, request=request: side.do(**request), (here, there))
            assert one == other
            entries += [one, here.roll(), there.roll()]
            for stream in streams:
                assert [entry["hash"] for entry in stream.entries(3)] == [e["hash"] for e in entries[-3:]]
        assert audit(there, character, entries)["damage"] == 10

        # A page that one worker drew is patched by the other, for a change that the first one makes.
        page = here.http.get(here.page, headers=here.cookie("bob")).text
        stream = there.follow("bob", board=re.search(r'data-board="(\w+)"', page)[1]).ready()
        here.do("damage", character=character, points=1)
        name, patch = next(iter(stream))
        assert (name, list(patch["parts"])) == ("board", [f"card-{character}"])
