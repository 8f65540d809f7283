"""Sites to measure: the real `iridium serve` on 127.0.0.1, with a data folder and database of its own."""

import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

import psutil
import psycopg

from tests.support.server import POSTGRES_URL, Server
from tests.support.table import UNHURRIED


class Login(NamedTuple):
    """Both ways to sign in as one member."""

    campaign: str
    key: str
    token: str
    session: str
    character: str  # empty for the GM


class Site:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.port: int = server.port

    def call(self, function: str, **arguments: object) -> Any:
        """Call a function of `benchmarks.inside` in a new process that has this site's database."""
        module, name = function.split(".")
        code = f"from benchmarks.inside.{module} import {name}; print(json.dumps({name}(**{arguments!r})))"
        return json.loads(self.server.shell(f"import json; {code}"))

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(self.server.process.pid)


@contextmanager
def new_site(
    *, campaigns: int = 1, entries: int = 0, copied: bool = False, serve: bool = True, limited: bool = False
) -> Iterator[tuple[Site, list[list[Login]]]]:
    """Also gives each campaign's logins: a GM, then four players.

    A `copied` log is quick to make, but its chain doesn't verify. A `limited` site has the default limits.
    """
    env = {"DJANGO_SETTINGS_MODULE": "benchmarks.inside.settings", **({} if limited else UNHURRIED)}
    with (
        tempfile.TemporaryDirectory(prefix="iridium-benchmark-") as folder,
        closing(Server(folder, IRIDIUM_URL="", IRIDIUM_DEBUG="0", **env)) as server,
    ):
        site = Site(server)
        tables = site.call("seed.seed", campaigns=campaigns, entries=entries, copied=copied)
        if serve:
            server.start()
        yield site, [[Login(*login) for login in table] for table in tables]


def database_name() -> str:
    if not POSTGRES_URL:
        return f"SQLite {sqlite3.sqlite_version}"
    with psycopg.connect(POSTGRES_URL) as connection:
        return f"PostgreSQL {connection.info.server_version // 10_000}"
