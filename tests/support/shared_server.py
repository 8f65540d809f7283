"""One real server for all the tests that need only a campaign of their own on it."""

import itertools
import json
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.server import ROOT, Server
from tests.support.table import UNHURRIED, Table

# Runs each line of its input as code, and answers with a line that holds what the code printed.
CONSOLE = """
import contextlib, io, json, sys, traceback
from django.apps import apps

for line in sys.stdin:
    printed, error = io.StringIO(), ""
    try:
        with contextlib.redirect_stdout(printed):
            exec(json.loads(line), {model.__name__: model for model in apps.get_models()})
    except Exception:
        error = traceback.format_exc()
    print(json.dumps([printed.getvalue(), error]), flush=True)
"""


class SharedServer(Server):
    """Tests must not stop it. It keeps one shell open, since starting Django is what takes the time."""

    def __init__(self, *args, **env):
        super().__init__(*args, **env)
        self._accounts = itertools.count(1)
        self._console = subprocess.Popen(
            [sys.executable, ROOT / "manage.py", "shell", "--verbosity", "0", "--command", CONSOLE],
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def account_name(self, name):
        return f"{name}-{next(self._accounts)}"

    def shell(self, code):
        print(json.dumps(code), file=self._console.stdin, flush=True)
        printed, error = json.loads(self._console.stdout.readline())
        assert not error, error
        return printed.strip()

    def close(self):
        self._console.kill()
        self._console.communicate()
        super().close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    # On PostgreSQL, a reader and a writer will often have different workers.
    with closing(SharedServer(tmp_path_factory.mktemp("site"), "--workers", "2", **UNHURRIED)) as server:
        yield server.start()


@pytest.fixture
def table(shared_server):
    """A new campaign on the shared server."""
    with Table(shared_server) as table:
        yield table
