"""Starting and stopping."""

import signal
import socket

import psutil
import pytest

from tests.support.table import Table


@pytest.mark.parametrize(("workers", "ctrl_c"), [("1", True), ("3", True), ("2", False)])
def test_it_stops_cleanly_with_streams_open(make_server, workers, ctrl_c):
    server = make_server("--workers", workers).start()
    with Table(server) as table:
        streams = [table.follow(name).ready() for name in ("morgan", "alice", "bob") * 4]
        table.roll()
        assert all(stream.entries(1) for stream in streams)
        children = psutil.Process(server.process.pid).children()
        if ctrl_c:
            assert server.stop() == 0
        else:
            server.process.terminate()
            assert server.process.wait(60) in (0, -signal.SIGTERM)

        # A stream that was cut off, rather than ended, would raise here.
        assert [list(stream) for stream in streams] == [[]] * 12
        # Had it waited for them until its time ran out, it would have said so.
        assert server.output.endswith("Ctrl-C stops it.\n")
        assert psutil.wait_procs(children, timeout=30)[1] == []


def test_a_taken_port_is_named(make_server):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = make_server().run("serve", "--port", port, check=False)
    assert done.returncode == 1
    assert f"Can't listen on port {port}" in done.stderr
    assert "Traceback" not in done.stderr
