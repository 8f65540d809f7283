"""Clients that stop reading, or never finish sending."""

import re
from contextlib import suppress

from iridium_site.hosting.serving.handler import DOWNLOADS_A_USER
from tests.support.server import wait_until
from tests.support.table import UNHURRIED, Table

# More than the threads of a worker.
MANY = 24
# Together these are several times what the kernel will hold for a socket.
BIG_ROLLS = 250
GIVEN_UP = "returned without completing response"


def read_to_end(client):
    received = bytearray()
    with suppress(ConnectionResetError):
        while piece := client.recv(2**20):
            received += piece
    return bytes(received)


def status(client):
    return int(client.recv(12).split()[1])


def half_a_request(table):
    headers = table.token("bob") | {"Content-Type": "application/json", "Content-Length": 100}
    return table.raw(f"POST {table.api}actions/roll/", headers, b'{"expression": "1d6"}')


def stalled_stream(table):
    client = table.raw(f"GET {table.api}log/stream/", table.token("bob") | {"Connection": "close"})
    assert status(client) == 200
    return client


def test_stalled_readers_and_senders_hold_up_no_one(make_server):
    server = make_server(**UNHURRIED).start()
    with Table(server) as table:
        stalled, healthy = stalled_stream(table), table.follow("alice").ready()
        for seq in range(2, 2 + BIG_ROLLS):
            table.roll("1000d6")
            assert healthy.entries(1)[0]["seq"] == seq

        # It was dropped, after an unbroken start from which it can resume.
        numbers = [int(seq) for seq in re.findall(rb'event: entry\ndata: {"seq":(\d+)', read_to_end(stalled))]
        assert numbers == list(range(2, 2 + len(numbers)))
        assert len(numbers) < BIG_ROLLS

        downloads = [table.raw(f"GET {table.api}log/export/", table.token("bob")) for _ in range(MANY)]
        assert sorted(map(status, downloads)) == [200] * DOWNLOADS_A_USER + [429] * (MANY - DOWNLOADS_A_USER)
        for _ in range(MANY):
            half_a_request(table)
            table.raw("GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js", {})
        assert table.roll()["seq"] == healthy.entries(1)[0]["seq"] == 2 + BIG_ROLLS
        assert table.get("log/export/", by="alice").text.count("\n") == 2 + BIG_ROLLS

        # A whole export has been made since, so stalled ones would be over too if they went into memory.
        export = f"{table.api}log/export/"
        assert table.http.get(export, headers=table.token("bob")).status_code == 429

        # Giving up a download frees its place.
        for download in downloads:
            download.close()
        wait_until(lambda: table.http.get(export, headers=table.token("bob")).is_success, "a free place")
        assert "Traceback" not in server.output


def test_silent_clients_are_given_up_on(make_server):
    server = make_server(DJANGO_SETTINGS_MODULE="tests.faults.altered.impatient", **UNHURRIED).start()
    with Table(server) as table:
        assert status(half_a_request(table)) == 408

        stalled = stalled_stream(table)
        for _ in range(BIG_ROLLS):
            table.roll("1000d6")
        wait_until(lambda: GIVEN_UP in server.output, "the stalled reader to be given up on")
        assert not read_to_end(stalled).endswith(b"0\r\n\r\n")

        export = f"{table.api}log/export/"
        downloads = [table.raw(f"GET {export}", table.token("bob")) for _ in range(DOWNLOADS_A_USER)]
        assert list(map(status, downloads)) == [200] * DOWNLOADS_A_USER
        wait_until(lambda: server.output.count(GIVEN_UP) == 1 + DOWNLOADS_A_USER, "the downloads to end")
        assert table.http.get(export, headers=table.token("bob")).is_success
        # What was cut short must not look whole.
        assert not any(read_to_end(download).endswith(b"0\r\n\r\n") for download in downloads)
