"""Oversized bodies, uploads and rates."""

import select
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest

from iridium_site.hosting.serving.bodies import UPLOADS_AT_ONCE
from tests.faults.test_slow_clients import status
from tests.support.server import wait_until
from tests.support.table import Table

MB = 2**20
JSON = {"Content-Type": "application/json"}
UPLOAD = {"Content-Type": "multipart/form-data; boundary=x"}


@pytest.fixture
def table(make_server):
    with Table(make_server(IRIDIUM_MAX_UPLOAD_MB="20", IRIDIUM_ACTIONS_PER_MINUTE="30").start()) as table:
        table.roll()
        yield table


@contextmanager
def memory_grows_at_most(table, megabytes):
    process = psutil.Process(table.server.process.pid)
    samples, done = [process.memory_info().rss], threading.Event()

    def sample():
        while not done.wait(0.005):
            samples.append(process.memory_info().rss)

    threading.Thread(target=sample).start()
    try:
        yield
    finally:
        done.set()
    assert max(samples) - samples[0] <= megabytes * MB


def test_oversized_requests_are_refused_under_a_cap_on_memory(table):
    roll = f"{table.api}actions/roll/"
    with memory_grows_at_most(table, 40):
        for kind, limit in ((JSON, "1 MB"), (UPLOAD, "20 MB")):
            headers = table.token("morgan") | kind
            # The answer comes though none of the body is ever sent.
            assert status(table.raw(f"POST {roll}", headers | {"Content-Length": 10**12})) == 413

            def send_chunked(_, headers=headers):
                return table.http.post(roll, content=(b" " * MB for _ in range(60)), headers=headers)

            with ThreadPoolExecutor(3) as clients:
                for reply in clients.map(send_chunked, range(3)):
                    assert reply.status_code == 413
                    assert limit in reply.json()["detail"]

        assert status(table.raw("GET /healthz", {}, b"")) == 200
        endless = table.raw("GET /healthz", {}, b"GET / HTTP/1.1\r\nX-Long: ")
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(100):
                endless.sendall(b"a" * MB)

    chunked = table.http.post(roll, content=iter([b'{"expression"', b': "d6"}']), headers=table.token("bob"))
    assert chunked.json()["seq"] == 3
    assert status(table.raw(f"GET {table.api}log/?name=Źdźbło", table.token("bob"))) in (200, 400)
    assert "Traceback" not in table.server.output


def test_uploads_under_way_share_a_limit_and_stay_out_of_memory(table):
    headers = UPLOAD | {"Content-Length": 20 * MB}
    with memory_grows_at_most(table, 40):
        unfinished = [table.raw("POST /healthz", headers) for _ in range(UPLOADS_AT_ONCE + 1)]
        for client in unfinished:
            client.sendall(b"a" * (20 * MB - 1))
        answered, _, _ = select.select(unfinished, [], [], 60)
        assert list(map(status, answered)) == [429]
        assert table.roll()["seq"] == 3

        for client in unfinished:
            client.close()
        upload = {"url": "/healthz", "content": b"a" * 20 * MB, "headers": UPLOAD}
        wait_until(lambda: table.http.post(**upload).is_success, "room for uploads")


def test_a_flood_of_actions_gets_exactly_its_share(table):
    with memory_grows_at_most(table, 60), ThreadPoolExecutor(8) as clients:
        replies = list(clients.map(lambda _: table.send("roll", by="bob", expression="d6"), range(100)))
    assert sorted(reply.status_code for reply in replies) == [200] * 30 + [429] * 70
    assert all(0 < int(reply.headers["Retry-After"]) <= 60 for reply in replies if not reply.is_success)
    assert table.roll(by="alice")["seq"] == 2 + 30 + 1


def test_a_content_types_charset_is_not_believed(table):
    for parameter in ("charset=hex", "charset=idna", "charset=utf-16", "a*=x''%ff"):
        headers = table.token("morgan") | {"Content-Type": f"application/json; {parameter}"}
        note = '{"text": "Źdźbło"}'.encode()
        reply = table.http.post(f"{table.api}actions/note/?a=%ff", content=note, headers=headers)
        assert reply.json()["text"] == "morgan: Źdźbło"
