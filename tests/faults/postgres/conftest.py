"""A PostgreSQL server of a test's own, which it may stop and harm."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.server import free_port
from tests.support.table import UNHURRIED, Table

# PostgreSQL refuses to run as root.
USER = "nobody" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.data = programs, folder, folder / "data"
        port = free_port()
        self.url = f"postgres://iridium@127.0.0.1:{port}/postgres"
        self.options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run(
            "initdb", "--username=iridium", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )

    def _run(self, program, *args, check=True):
        command = [self.programs / program, "-D", self.data, *args]
        subprocess.run(command, user=USER, cwd=self.folder, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", self.options)

    def stop(self, mode="fast", check=True):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode, check=check)

    def value(self, query):
        with psycopg.connect(self.url) as connection:
            return connection.execute(query).fetchone()[0]


@pytest.fixture
def cluster():
    # Debian keeps the server's programs off PATH.
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        pytest.skip("No initdb on PATH. Install PostgreSQL's server to run the tests that stop it.")
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="iridium-postgres-") as folder:
        if USER:
            shutil.chown(folder, USER)
        cluster = Cluster(Path(initdb).parent, Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop("immediate", check=False)


@pytest.fixture
def table(cluster, make_server):
    with Table(make_server("--workers", "2", DATABASE_URL=cluster.url, **UNHURRIED).start()) as table:
        yield table
