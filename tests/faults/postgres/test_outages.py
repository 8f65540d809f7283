"""PostgreSQL restarts, crashes and fills its disk, and the site is never restarted."""

from pathlib import Path

import pytest

from tests.faults.play import LIFE, add_target, audit, moves
from tests.support.server import wait_until

LISTENERS = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN %'"


def once_back(table, action, key, **inputs):
    """Send an action until it is answered, as a client would. Until then only 503 will do."""

    def attempt():
        reply = table.send(action, key=key, **inputs)
        assert reply.status_code in (200, 503), reply.text
        return reply.is_success and reply.json()

    return wait_until(attempt, "the site to recover")


def test_the_site_recovers_alone_and_open_streams_catch_up(cluster, table):
    character = add_target(table)
    streams = [table.follow(name).ready() for name in ("morgan", "alice", "bob") * 2]
    acknowledged = []
    for mode in ("fast", "immediate"):
        acknowledged += [table.do(action, **inputs) for action, inputs in moves(character)]
        wait_until(lambda: cluster.value(LISTENERS), "a listener")
        cluster.stop(mode)
        refused = table.send("roll", expression="d6")
        assert refused.status_code == 503
        assert "database" in refused.json()["detail"]
        cluster.start()
        acknowledged += [
            once_back(table, action, mode + action, **inputs) for action, inputs in moves(character)
        ]
        for stream in streams:
            assert [entry["hash"] for entry in stream.entries(6)] == [e["hash"] for e in acknowledged[-6:]]

    wait_until(lambda: cluster.value(LISTENERS), "a listener")
    counts = audit(table, character, acknowledged)
    assert [counts[action] for action, _ in moves(character)] == [4, 4, 4]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="This system has no /dev/full.")
def test_a_full_disk_gives_a_clear_error_and_loses_nothing(cluster, table):
    character = add_target(table)
    hurt = table.do("damage", character=character, points=1)
    # Every write to /dev/full fails as on a full disk. An undo writes to this table after its entry.
    file = cluster.data / cluster.value("SELECT pg_relation_filepath('campaigns_undo')")
    cluster.stop()
    file.rename(file.with_name("kept"))
    file.symlink_to("/dev/full")
    cluster.start()
    rolled = once_back(table, "roll", "first", expression="d6")

    def try_undo():
        reply = table.send("undo", key="undo", seq=hurt["seq"], reason="A slip")
        return reply.status_code != 503 and reply

    refused = wait_until(try_undo, "an answer")
    assert refused.status_code == 507
    assert "disk is full" in refused.json()["detail"]
    assert audit(table, character, [hurt, rolled])["undo"] == 0

    cluster.stop()
    file.with_name("kept").replace(file)
    cluster.start()
    assert once_back(table, "undo", "undo", seq=hurt["seq"], reason="A slip")["seq"] == rolled["seq"] + 1
    wait_until(lambda: table.http.get("/healthz").is_success, "the site to recover")
    assert table.get(f"characters/{character}/").json()["life"]["current"] == LIFE
