"""16 clients roll, award and damage one character at once."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.play import add_target, audit, moves
from tests.support.table import Table

CLIENTS = {f"gm{number}": "gm" for number in range(16)}
ROUNDS = 5


def race(server):
    with Table(server.start(), **CLIENTS) as table, ThreadPoolExecutor(len(CLIENTS)) as clients:
        character = add_target(table)
        watcher = table.follow("alice").ready()

        def play(name):
            return [table.send(action, by=name, **inputs) for action, inputs in moves(character) * ROUNDS]

        replies = [reply for own in clients.map(play, CLIENTS) for reply in own]
        statuses = Counter(reply.status_code for reply in replies)
        assert statuses == {200: 16 * 3 * ROUNDS}, "Some actions collided"

        # One token that all send at once counts once.
        action, inputs = moves(character)[2]
        taps = list(clients.map(lambda _: table.do(action, key="double-tap", **inputs), CLIENTS))
        assert taps == taps[:1] * 16

        entries = [*(reply.json() for reply in replies), taps[0]]
        counts = audit(table, character, entries)
        each = 16 * ROUNDS
        assert [counts[action] for action, _ in moves(character)] == [each, each, each + 1]
        numbers = sorted(entry["seq"] for entry in entries)
        assert [entry["seq"] for entry in watcher.entries(len(numbers))] == numbers


def test_no_gap_no_fork_no_lost_update_and_no_error(make_server):
    race(make_server("--workers", "2"))


def test_control_the_same_race_fails_without_the_lock(make_server):
    with pytest.raises(AssertionError, match="Some actions collided"):
        race(make_server("--workers", "2", DJANGO_SETTINGS_MODULE="tests.faults.altered.unlocked"))
