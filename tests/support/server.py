"""A real `iridium` process on a data folder of its own and, if DATABASE_URL is set, a database of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest

ROOT = Path(__file__).resolve().parents[2]
POSTGRES_URL = os.environ.get("DATABASE_URL", "")
PASSWORD = "correct horse battery"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, timeout=120):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def on_postgres(statement):
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        connection.execute(statement)


class Server:
    """Commands (`run`, `token`, `shell`) work whether or not it is serving.

    `env` adds to its environment; `DATABASE_URL=""` there forces SQLite. `args` go to `iridium serve`.
    """

    def __init__(self, folder, *args, **env):
        self.folder = Path(folder)
        self.data_dir = self.folder / "data"
        self.args = args
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "iridium_site.hosting.cli"]
        self.verify = False  # or an SSL context, for a test that puts a proxy in front
        self.process = None
        self.database = None
        self._clients = {}
        self.env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "iridium_site.settings",
            "IRIDIUM_DATA_DIR": str(self.data_dir),
            # Containers often set this, and then each of the suite's many starts compiles Django afresh.
            "PYTHONDONTWRITEBYTECODE": "",
            # The browser tests set this for themselves. A server must keep Django's guard.
            "DJANGO_ALLOW_ASYNC_UNSAFE": "",
            **env,
        }
        if POSTGRES_URL and "DATABASE_URL" not in env:
            self.database = f"test_{uuid.uuid4().hex}"
            on_postgres(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = urlsplit(POSTGRES_URL)._replace(path=f"/{self.database}").geturl()

    @property
    def output(self):
        """All that the latest start has printed."""
        return (self.folder / "server.log").read_text()

    def start(self, **popen):
        command = [*self.command, "serve", "--port", str(self.port), *self.args]
        with (self.folder / "server.log").open("w") as log:
            self.process = subprocess.Popen(
                command,
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **popen,
            )
        wait_until(self._ready, "the server to start")
        return self

    def _ready(self):
        assert self.process.poll() is None, self.output
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", verify=False, trust_env=False).status_code == 200

    def stop(self):
        """Press Ctrl-C. Returns the exit code."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(60)

    def kill(self):
        """`kill -9` the server and its workers."""
        if self.process and self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def account_name(self, name):
        """What to call the account of a new table's member."""
        return name

    def restart(self):
        self.kill()
        return self.start()

    def close(self):
        for client in self._clients.values():
            client.close()
        self.kill()
        if self.database:
            on_postgres(f"DROP DATABASE {self.database} WITH (FORCE)")

    def _run(self, command, check, **options):
        done = subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, **options
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def run(self, *args, check=True, **options):
        """Run an `iridium` command on this site."""
        return self._run([*self.command, *map(str, args)], check, **options)

    def manage(self, *args, check=True):
        return self._run([sys.executable, ROOT / "manage.py", *args], check)

    def shell(self, code):
        """Run Python with this site's models at hand. Returns what it printed."""
        return self.manage("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def token(self, name):
        return self.run("adduser", name, "--token").stdout.strip()

    def _client(self, path, headers):
        return httpx.Client(
            base_url=self.url + path, headers=headers, verify=self.verify, timeout=60, trust_env=False
        )

    def api(self, name):
        """An httpx client with this user's token, for paths such as "campaigns/". Makes the user if new."""
        if name not in self._clients:
            headers = {"Authorization": f"Bearer {self.token(name)}"}
            self._clients[name] = self._client("/api/v1/", headers)
        return self._clients[name]

    def password_link(self, name):
        # Using the link revokes this user's tokens, so `api` must make another.
        if client := self._clients.pop(name, None):
            client.close()
        return self.url + urlsplit(self.run("adduser", name).stdout.strip()).path

    def session(self, name):
        """An httpx client that is signed in as a browser would be, and sends the CSRF header."""
        client = self._clients[name, uuid.uuid4()] = self._client("", {"Origin": self.url})
        link = self.password_link(name)
        client.get(link)
        reply = client.post(
            link, data={"password1": PASSWORD}, headers={"X-CSRFToken": client.cookies["csrftoken"]}
        )
        assert reply.status_code == 302, reply.text
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        return client

    def sign_in(self, page, name):
        """Sign a Playwright page in, which ends the user's other sessions and tokens. Makes them if new."""
        page.goto(self.password_link(name))
        page.get_by_label("New password").fill(PASSWORD)
        page.get_by_role("button", name="Set it and sign in").click()
        page.wait_for_url(lambda url: "/accounts/link/" not in url)


@pytest.fixture
def make_server(tmp_path_factory):
    """Makes servers that are not yet started: `make_server("--demo", IRIDIUM_OPEN_SIGNUP="1").start()`."""
    servers = []

    def make(*args, **env):
        servers.append(Server(tmp_path_factory.mktemp("site"), *args, **env))
        return servers[-1]

    yield make
    for server in servers:
        server.close()


@pytest.fixture
def server(make_server):
    """A running site with no data. `shared_server` is far quicker, where a new campaign is enough."""
    return make_server().start()
