"""The site on machines and behind servers that are not the usual ones."""

import re
import socket
import subprocess
import sys
import time

import httpx
import pytest
from django.db import connection

from campaigns.errors import TooFast
from campaigns.rate_limit import count_action
from iridium_site.accounts.models import User
from iridium_site.hosting import server
from iridium_site.hosting.serving.handler import DOWNLOADS_AT_ONCE
from tests.iridium_site.hosting.test_proxy import is_listening
from tests.support.server import PASSWORD, ROOT, wait_until
from tests.support.table import Table


def test_plain_uvicorn_serves_downloads_and_stops_with_a_stream_open(make_server):
    site = make_server()
    site.run("campaigns")
    command = [sys.executable, "-m", "uvicorn", "iridium_site.asgi:application", "--port", str(site.port)]
    site.process = subprocess.Popen(command, env=site.env, start_new_session=True)
    wait_until(lambda: is_listening(site.port), "uvicorn to start")
    with Table(site) as table:
        for _ in range(DOWNLOADS_AT_ONCE + 1):
            assert table.get("log/export/").json()["seq"] == 1
        stream = table.follow("alice").ready()
        assert site.stop() == 0
        assert list(stream) == []


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_every_ipv6_address_includes_ipv4(make_server):
    site = make_server("--host", "::", "--workers", "2").start()
    assert httpx.get(f"{site.url}/healthz", trust_env=False).status_code == 200


def test_neither_proxy_is_cut_off(monkeypatch):
    options = {}
    monkeypatch.setattr(server.uvicorn, "run", lambda app, **given: options.update(given))
    monkeypatch.setattr(server, "allow_many_sockets", lambda: None)
    server.serve("127.0.0.1", 8000, 1)
    assert options["timeout_keep_alive"] > 120  # how long Caddy keeps an idle connection
    assert re.search(r"```nginx[^`]*proxy_read_timeout 1h;", (ROOT / "docs/hosting.md").read_text())


@pytest.mark.sqlite_only
def test_sqlite_asks_macos_to_reach_the_disk(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def set_the_clock(monkeypatch, now):
    monkeypatch.setattr(time, "time", lambda: now)


def test_a_clock_set_back_doesnt_prolong_the_limit_on_actions(db, settings, monkeypatch):
    settings.ACTIONS_PER_MINUTE = 1
    user, now = User.objects.create_user("morgan"), time.time()
    set_the_clock(monkeypatch, now)
    count_action(user.pk)
    with pytest.raises(TooFast):
        count_action(user.pk)
    set_the_clock(monkeypatch, now - 7200)
    count_action(user.pk)
    with pytest.raises(TooFast, match="in 60 seconds"):
        count_action(user.pk)


def test_a_clock_set_back_doesnt_prolong_a_lockout(db, client, monkeypatch):
    User.objects.create_user("morgan", PASSWORD)

    def sign_in(password):
        return client.post("/accounts/login/", {"login": "morgan", "password": password})

    for _ in range(5):
        sign_in("wrong")
    assert "Too many wrong passwords" in sign_in(PASSWORD).text
    set_the_clock(monkeypatch, time.time() - 7200)
    assert sign_in(PASSWORD).status_code == 302
