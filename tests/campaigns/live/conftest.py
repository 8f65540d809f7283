import secrets
from contextlib import closing

import pytest

from tests.campaigns.live.table import UNHURRIED, Table
from tests.support.server import Server


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    # On PostgreSQL, a reader and a writer will often have different workers.
    with closing(Server(tmp_path_factory.mktemp("site"), "--workers", "2", **UNHURRIED)) as server:
        yield server.start()


@pytest.fixture
def table(shared_server):
    with Table(shared_server, suffix=secrets.token_hex(4)) as table:
        yield table
