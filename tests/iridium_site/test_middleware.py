import errno
import sqlite3

import psycopg
import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from iridium_site.accounts.models import ApiToken

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "path", ["/accounts/login/", "/nowhere/", "/api/v1/campaigns/", "/static/css/base.css"]
)
def test_every_reply_has_the_strict_policy(client, path):
    reply = client.get(path)
    reply.getvalue()
    policy = reply["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert reply["X-Content-Type-Options"] == "nosniff"


def test_only_the_health_check_ignores_the_host_name(client):
    assert client.get("/healthz", headers={"Host": "site.internal"}).status_code == 200
    assert client.get("/accounts/login/", headers={"Host": "site.internal"}).status_code == 400


@pytest.mark.parametrize(
    ("cookie", "zone"),
    [
        ("Asia/Tokyo", "Asia/Tokyo"),
        ("America%2FNew_York", "America/New_York"),
        *[(bad, "UTC") for bad in ("", "Mars/Olympus", "Asia", "../zone.tab", "zone.tab", "%00", "x" * 3000)],
    ],
)
def test_time_zone_comes_from_the_cookie(client, cookie, zone):
    timezone.activate("Europe/Oslo")
    client.cookies["tz"] = cookie
    assert client.get(reverse("account_login")).status_code == 200
    assert timezone.get_current_timezone_name() == zone


@pytest.mark.parametrize(
    ("name", "minutes_east", "zone"),
    [
        ("Mars/Olympus", "330", "+0530"),
        ("undefined", "-180", "-0300"),
        ("Asia/Tokyo", "60", "Asia/Tokyo"),
        *[("Mars/Olympus", bad, "UTC") for bad in ("NaN", "1440", "9" * 30)],
    ],
)
def test_an_unknown_zone_keeps_the_browsers_offset(client, name, minutes_east, zone):
    client.cookies.load({"tz": name, "tz_offset": minutes_east})
    assert client.get(reverse("account_login")).status_code == 200
    assert timezone.get_current_timezone_name() == zone


def test_a_stale_form_is_explained():
    reply = Client(enforce_csrf_checks=True).post(reverse("account_login"))
    assert reply.status_code == 403
    assert "Nothing was changed" in reply.text


@pytest.mark.parametrize(
    ("path", "kind", "megabytes"),
    [("", "application/json", 1), ("", "multipart/form-data", 100), ("import/", "multipart/form-data", 2500)],
)
def test_a_large_body_is_refused_by_its_length(client, path, kind, megabytes):
    def post(length):
        return client.generic("POST", f"/api/v1/campaigns/{path}", "{}", kind, CONTENT_LENGTH=str(length))

    assert post(megabytes * 2**20).status_code == 401
    reply = post(megabytes * 2**20 + 1)
    assert reply.status_code == 413
    assert f"at most {megabytes:,} MB" in reply.json()["detail"]


def sqlite_error(*statements):
    """A real one, from a database of its own."""
    database = sqlite3.connect(":memory:")
    try:
        database.executescript(";".join(statements))
    except sqlite3.Error as error:
        return error
    finally:
        database.close()


@pytest.mark.parametrize(
    ("cause", "status", "words"),
    [
        (sqlite_error("PRAGMA max_page_count=1", "CREATE TABLE t(a)"), 507, "disk is full"),
        (psycopg.errors.DiskFull(), 507, "disk is full"),
        (OSError(errno.ENOSPC, "No space left on device"), 507, "disk is full"),
        pytest.param(
            psycopg.errors.AdminShutdown(), 503, "reach its database", marks=pytest.mark.postgres_only
        ),
        pytest.param(sqlite_error("SELECT * FROM missing"), 500, "", marks=pytest.mark.sqlite_only),
    ],
)
def test_database_trouble_is_named_without_the_database(cast, cause, status, words):
    def fail(*args):
        raise OperationalError from cause

    client = cast.client(cast.alice)
    client.raise_request_exception = False
    token = ApiToken.issue(cast.alice.user)
    with connection.execute_wrapper(fail):
        page = client.get(reverse("account"))
        api = client.get("/api/v1/campaigns/", headers={"Authorization": f"Bearer {token}"})
        assert client.get("/healthz").status_code == 503
    assert page.status_code == api.status_code == status
    assert words in page.text
    assert words in api.json()["detail"]
