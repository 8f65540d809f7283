"""`kill -9` in mid-load."""

import itertools
import random
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.faults.play import add_target, audit, moves
from tests.support.server import wait_until
from tests.support.table import UNHURRIED, Table

KILLS = 20
CLIENTS = 4


def test_every_acknowledged_action_survives_and_none_is_half_applied(make_server):
    server = make_server(**UNHURRIED).start()
    chance = random.Random(6)
    acknowledged = []
    with Table(server) as table, ThreadPoolExecutor(CLIENTS) as clients:
        character = add_target(table)

        def play_until_killed():
            """Returns the request that got no answer."""
            for action, inputs in itertools.cycle(moves(character)):
                request = {"action": action, "key": uuid.uuid4().hex, **inputs}
                try:
                    acknowledged.append(table.do(**request))
                except httpx.TransportError:
                    return request
            return None

        for _ in range(KILLS):
            enough = len(acknowledged) + 3 * CLIENTS
            playing = [clients.submit(play_until_killed) for _ in range(CLIENTS)]
            try:
                wait_until(lambda enough=enough: len(acknowledged) >= enough, "the load to build")
                time.sleep(chance.uniform(0, 0.05))
            finally:
                server.kill()
            unanswered = [client.result() for client in playing]
            server.start()
            # Each may or may not have landed. Sent again with its token, it must count exactly once.
            acknowledged.extend(table.do(**request) for request in unanswered)

        counts = audit(table, character, acknowledged)
        assert sum(counts[action] for action, _ in moves(character)) == len(acknowledged)
