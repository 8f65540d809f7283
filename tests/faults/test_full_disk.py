"""A full disk under SQLite. A limit on the size of the server's files stands in for it."""

import resource

import pytest

from tests.faults.play import add_target, audit, moves
from tests.support.table import UNHURRIED, Table


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a running process.")
def test_a_full_disk_gives_a_clear_error_and_loses_nothing(make_server):
    server = make_server(**UNHURRIED).start()
    with Table(server) as table:
        character = add_target(table)
        watcher = table.follow("alice").ready()
        room = (server.data_dir / "iridium.sqlite3-wal").stat().st_size + 500_000
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, before[1]))

        replies = [table.send(action, **inputs) for action, inputs in moves(character) * 20]
        assert {reply.status_code for reply in replies} == {200, 507}
        assert "disk is full" in replies[-1].json()["detail"]
        acknowledged = [reply.json() for reply in replies if reply.is_success]
        assert table.get("log/?limit=500").json()["results"][-1] == acknowledged[-1]

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        acknowledged += [table.do(action, **inputs) for action, inputs in moves(character)]
        counts = audit(table, character, acknowledged)
        assert sum(counts[action] for action, _ in moves(character)) == len(acknowledged)
        assert [entry["hash"] for entry in watcher.entries(len(acknowledged))] == [
            entry["hash"] for entry in acknowledged
        ]
