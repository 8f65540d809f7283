"""The `iridium` command, as a host runs it."""

import re
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from iridium_site.hosting.cli import running
from tests.support.server import ROOT

LINK = r"http://\S+/accounts/link/\S+"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_demo_prints_links_for_a_gm_and_a_player(make_server):
    server = make_server("--demo").start()
    for role in ("GM", "Player"):
        link = re.search(f"{role}: +({LINK})", server.output)[1]
        with httpx.Client(trust_env=False, follow_redirects=True) as browser:
            browser.get(link)
            home = browser.post(link, data={"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
        assert 'href="/campaigns/' in home.text
        assert "Your account" in home.text


@pytest.mark.slow
def test_commands_that_start_together_share_one_new_site(make_server):
    site = make_server()
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda name: site.run("adduser", name, "--token").stdout, ["a", "b", "c"]))
    assert all(re.fullmatch(r"irid_\S{43}\n", output) for output in outputs)
    site.token("A")
    assert site.shell("print(User.objects.count(), ApiToken.objects.count())") == "3 4"


@pytest.mark.parametrize(
    ("args", "env", "message"),
    [
        (["adduser", "<b>"], {}, "needs a letter or digit"),
        (["close-account", "nobody"], {}, "No account is named"),
        (["--port", "70000"], {}, "must be from 1 to 65535"),
        (["backup", "out.gz"], {}, "There is no site to back up"),
        (["restore", "missing.gz"], {}, "missing.gz: No such file"),
        (["verify", "missing.jsonl"], {}, "No such file"),
        ([], {"IRIDIUM_URL": "example.org"}, "IRIDIUM_URL must look like"),
        ([], {"IRIDIUM_URL": "http://[oops"}, "IRIDIUM_URL must look like"),
        ([], {"IRIDIUM_URL": "http://[:::]"}, "IRIDIUM_URL must look like"),
        ([], {"IRIDIUM_URL": "http://example.org:70000"}, "IRIDIUM_URL must look like"),
        ([], {"IRIDIUM_DATA_DIR": "~nobodyhere/data"}, "unknown home folder"),
        ([], {"IRIDIUM_ACTIONS_PER_MINUTE": "many"}, "must be a whole number"),
        ([], {"DATABASE_URL": "mysql://localhost/x"}, "DATABASE_URL must look like"),
    ],
)
def test_mistakes_get_a_plain_message(make_server, args, env, message):
    done = make_server(**env).run(*args, check=False, timeout=120)
    assert done.returncode != 0
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_busy_port_is_named_before_any_link_is_printed(make_server):
    site = make_server()
    with socket.create_server(("127.0.0.1", site.port)):
        done = site.run("--port", site.port, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Try another --port" in done.stderr


def test_phones_get_the_home_networks_address(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.0.9", "wlan0": "10.0.0.23"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in adapters}
    monkeypatch.setattr(running.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(running.psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(running, "os", SimpleNamespace(environ={}))
    running.open_to_network("127.0.0.1", 8000)
    assert running.os.environ == {}
    running.open_to_network("0.0.0.0", 8123)
    assert running.os.environ == {"IRIDIUM_URL": "http://10.0.0.23:8123", "IRIDIUM_ALLOWED_HOSTS": "*"}


@pytest.mark.parametrize(
    ("adapter", "address"),
    [
        ("VMware Network Adapter VMnet8", "192.168.11.2"),
        ("VirtualBox Host-Only Network", "192.168.56.2"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
def test_wi_fi_outranks_a_virtual_machines_adapter(monkeypatch, adapter, address):
    adapters = {adapter: address, "Wi-Fi": "192.168.86.40"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr(running.psutil, "net_if_addrs", lambda: addresses)
    stats = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(running.psutil, "net_if_stats", lambda: stats)
    assert running.network_addresses() == ["192.168.86.40", address]


def test_a_container_answers_to_any_name_and_guesses_no_address(monkeypatch):
    assert "IRIDIUM_URL: ${IRIDIUM_URL:-}" in (ROOT / "docker-compose.yml").read_text()
    monkeypatch.setattr(running, "network_addresses", lambda: ["172.29.77.130"])
    monkeypatch.setattr(running, "os", SimpleNamespace(environ={"IRIDIUM_URL": ""}))
    running.open_to_network("0.0.0.0", 8000)
    assert running.os.environ == {"IRIDIUM_URL": "", "IRIDIUM_ALLOWED_HOSTS": "*"}


def test_loading_the_site_makes_no_file(make_server):
    site = make_server()
    subprocess.run([sys.executable, "-c", "import django; django.setup()"], env=site.env, check=True)
    assert not site.data_dir.exists()


def test_https_passes_djangos_deployment_checks(make_server):
    site = make_server(IRIDIUM_URL="https://iridium.example.org/")
    assert "no issues (2 silenced)" in site.manage("check", "--deploy", "--fail-level", "WARNING").stdout


@pytest.mark.slow
def test_an_older_version_leaves_a_newer_database_alone(make_server):
    site = make_server()
    site.token("morgan")
    site.shell(
        "from django.db import connection; from django.db.migrations.recorder import MigrationRecorder;"
        "MigrationRecorder(connection).record_applied('campaigns', '9999_future')"
    )
    assert "A newer version of Iridium" in site.run("adduser", "alice", check=False).stderr


def test_settings_are_read_as_hosts_write_them(make_server):
    site = make_server(IRIDIUM_SECRET_KEY="$tartling", IRIDIUM_ALLOWED_HOSTS="one.test, two.test")
    code = "from django.conf import settings as s; print(s.SECRET_KEY, s.ALLOWED_HOSTS[-2:])"
    assert site.shell(code) == "$tartling ['one.test', 'two.test']"


def test_a_slash_in_the_databases_password_gets_advice_and_is_not_shown(make_server):
    done = make_server(DATABASE_URL="postgres://iridium:hunter/two@127.0.0.1/db").run(
        "campaigns", check=False
    )
    assert ("%2F" in done.stderr, "hunter" in done.stderr) == (True, False)


def test_output_in_a_narrow_encoding_is_escaped(make_server):
    site = make_server(PYTHONIOENCODING="ascii")
    site.token("morgan")
    assert "\\u9f8d.gz" in site.run("backup", "龍.gz").stdout
