"""Machines that lack what this one has: wheels, libpq, or the old names of time zones."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT

# psycopg then tries only a build that is not installed, and fails to import just as it does without libpq.
NO_LIBPQ = {"PSYCOPG_IMPL": "c"}


def required(system, machine):
    """The names and extras of the dependencies that an installer would fetch there."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    there = {"sys_platform": system, "platform_machine": machine, "implementation_name": "cpython"}
    wanted = [
        each
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate(there)
    ]
    return {name for each in wanted for name in (each.name, *each.extras)}


@pytest.mark.parametrize(
    ("system", "machine", "has_wheels"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
    ],
)
def test_psycopgs_binary_is_required_only_where_it_exists(system, machine, has_wheels):
    names = required(system, machine)
    assert {"psycopg", "pool", "tzdata"} <= names
    assert ("binary" in names) == has_wheels


@pytest.mark.parametrize(
    ("system", "machine", "expected"),
    [
        ("linux", "x86_64", {"pillow", "pi-heif"}),
        ("linux", "aarch64", {"pillow", "pi-heif"}),
        ("darwin", "arm64", {"pillow", "pi-heif"}),
        ("win32", "AMD64", {"pillow", "pi-heif"}),
        ("win32", "ARM64", {"pillow"}),
        ("linux", "armv7l", set()),
    ],
)
def test_the_picture_libraries_are_required_only_where_they_have_wheels(system, machine, expected):
    assert required(system, machine) & {"pillow", "pi-heif"} == expected


@pytest.mark.slow
def test_a_site_and_its_demo_need_no_pillow(make_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['PIL'] = None\n")
    gm = make_server("--demo", PYTHONPATH=str(tmp_path)).start().api("morgan")
    table = f"campaigns/{gm.post('campaigns/', json={'name': 'The Vale', 'system': 'elric'}).json()['id']}"
    assert "installs Pillow" in gm.post(f"{table}/pictures/", content=b"GIF89a").json()["detail"]


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_sqlite_site_needs_no_libpq(make_server):
    site = make_server(**NO_LIBPQ)
    assert subprocess.run(
        [sys.executable, "-c", "import psycopg"], env=site.env, capture_output=True
    ).returncode
    gm = site.start().api("morgan")
    table = f"campaigns/{gm.post('campaigns/', json={'name': 'The Vale', 'system': 'elric'}).json()['id']}"
    assert gm.post(f"{table}/actions/roll/", json={"expression": "3d1"}).json()["result"]["total"] == 3
    with gm.stream("GET", f"{table}/log/stream/?after=0") as stream:
        assert any("morgan rolls 3d1: 3." in line for line in stream.iter_lines())
    gm.get("schema/").raise_for_status()


@pytest.mark.slow
def test_a_postgresql_site_says_that_it_needs_libpq(make_server):
    site = make_server(DATABASE_URL="postgres://iridium@127.0.0.1/iridium", **NO_LIBPQ)
    done = site.run("campaigns", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("PostgreSQL needs its client library, libpq")


def test_an_old_name_of_a_zone_is_known_without_the_systems_files():
    code = (
        "from datetime import datetime; from zoneinfo import ZoneInfo; "
        "print(datetime(2026, 1, 1, tzinfo=ZoneInfo('Asia/Calcutta')))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONTZPATH": ""}, text=True
    )
    assert said.strip() == "2026-01-01 00:00:00+05:30"
