"""What the site keeps in its data folder, and what it makes of a folder that has come to harm."""

import errno
import gzip
import os
import re
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured

from iridium_site.hosting.data_folder import secret_key
from tests.iridium_site.hosting.test_backup import rows_of
from tests.support.server import Server, free_port, wait_until

pytestmark = pytest.mark.sqlite_only

SEED = """
from campaigns.manage.founding import create_campaign
user = User.objects.create_user("morgan")
print(create_campaign(user=user, name="Tanelorn besieged", system="elric").campaign_id)
create_campaign(user=user, name="The Vale", system="iridium")
"""


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("seeded"))
    site.run("campaigns")
    return site.data_dir, site.shell(SEED)


@pytest.fixture
def site(make_server, seeded):
    """A stopped site with two campaigns."""
    site = make_server()
    shutil.copytree(seeded[0], site.data_dir)
    site.doomed, site.file = seeded[1], site.data_dir / "iridium.sqlite3"
    return site


def query(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return [row[0] for row in database.execute(statement)]


def make_behind(site):
    query(site.file, "DROP TABLE django_session")
    query(site.file, "DELETE FROM django_migrations WHERE app = 'sessions'")


def contents(file):
    data = file.read_bytes()
    return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data


def holding(site, text):
    return {file.name for file in site.data_dir.iterdir() if text.encode() in contents(file)}


def refusal(site, *args):
    done = site.run(*(args or ("serve", "--port", free_port())), check=False, timeout=60)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.slow
def test_no_copy_holds_a_dice_key_and_going_back_starts_a_fresh_one(site, make_server):
    make_behind(site)
    shutil.copy(site.file, site.data_dir / "before-upgrade-20200101-000000.sqlite3")
    shutil.copy(site.file, site.data_dir / ".before-upgrade-20200101-000000.sqlite3.k1lled_x.part")
    keys = query(site.file, "SELECT next_key FROM campaigns_head")
    site.token("alice")
    assert [holding(site, key) for key in keys] == [{"iridium.sqlite3"}] * 2

    converted, taken = sorted(site.data_dir.glob("before-upgrade-*"))
    assert rows_of(converted) == rows_of(taken)
    # Into a site whose tables are newer than the backup's.
    back = make_server()
    back.run("campaigns")
    back.run("restore", taken)
    file = back.data_dir / "iridium.sqlite3"
    assert query(file, "SELECT username FROM accounts_user") == ["morgan"]
    assert query(file, "SELECT action FROM campaigns_entry WHERE seq = 2") == ["restored"] * 2
    fresh = query(file, "SELECT next_key FROM campaigns_head")
    assert all(re.fullmatch("[0-9a-f]{64}", key) and key not in keys for key in fresh)


@pytest.mark.slow
def test_old_copies_are_pruned_and_erasing_leaves_the_text_in_no_file(site):
    first = site.data_dir / "before-upgrade-20200101-000000.backup"
    site.run("backup", first)
    for year in (2021, 2022, 2023):
        last = shutil.copy(first, site.data_dir / f"before-upgrade-{year}0101-000000.backup")
    os.utime(last, (0, 0))
    site.start()
    assert sorted(copy.name[15:19] for copy in site.data_dir.glob("before-upgrade-*")) == ["2021", "2022"]

    (site.data_dir / "before-upgrade-20190101-000000.sqlite3").write_bytes(b"Torn: Tanelorn besieged")
    site.run("erase-campaign", site.doomed, "--yes")
    assert holding(site, "Tanelorn") == set()
    assert holding(site, "The Vale")


@pytest.mark.slow
@pytest.mark.parametrize("from_0_1_0", [False, True])
def test_a_used_folder_with_an_empty_database_doesnt_start_but_can_be_restored(site, from_0_1_0):
    site.run("backup", "nightly")
    if from_0_1_0:
        (site.data_dir / "databases").unlink()
        (site.data_dir / "address").write_text("http://127.0.0.1:8000")
    site.file.write_bytes(b"")
    (site.data_dir / "iridium.sqlite3-wal").write_text("Recent play")
    assert "empty or missing" in refusal(site)
    assert "empty or missing" in refusal(site, "backup", "nightly")
    assert holding(site, "Recent play")
    assert "Restored" in site.run("restore", "nightly").stdout


@pytest.mark.slow
def test_a_backup_replaces_only_one_that_the_site_continues(site, make_server):
    nightly = site.folder / "nightly"
    shutil.copy(site.file, site.folder / "earlier")
    site.shell(
        "from campaigns.play.perform import perform; gm = Member.objects.first();"
        "perform(user=gm.user, campaign_id=gm.campaign_id, action='note', inputs={'text': 'Hi'})"
    )
    site.run("backup", nightly)
    saved = nightly.read_bytes()

    other = make_server()
    other.run("campaigns")
    assert "another site" in refusal(other, "backup", nightly)
    other.token("morgan")
    assert "another site" in refusal(other, "backup", nightly)
    shutil.copy(site.folder / "earlier", site.file)
    assert "holds play that this site doesn't have" in refusal(site, "backup", nightly)
    assert nightly.read_bytes() == saved


@pytest.mark.slow
def test_a_backup_reads_a_folder_that_it_cant_write_and_clears_killed_ones(site):
    for remnant in (".iridium-draft-k1lled_x", ".nightly.k1lled_x.part", ".film.mkv.1.part"):
        (site.folder / remnant).write_text("Half")
    if os.geteuid() == 0:
        site.command = ["setpriv", "--bounding-set=-dac_override", *site.command]
    site.data_dir.chmod(0o500)
    site.run("backup", "nightly")
    site.data_dir.chmod(0o700)
    assert len(rows_of(site.folder / "nightly")["campaigns.campaign"]) == 2
    assert [file.name for file in site.folder.glob(".*")] == [".film.mkv.1.part"]


def zero_the_log(site):
    [size] = query(site.file, "PRAGMA page_size")
    [page] = query(site.file, "SELECT rootpage FROM sqlite_master WHERE name = 'campaigns_entry'")
    with site.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.slow
def test_zeroed_pages_are_named_by_the_health_check_by_requests_and_by_commands(site):
    site.start()
    zero_the_log(site)
    wait_until(lambda: httpx.get(f"{site.url}/healthz", trust_env=False).status_code == 503, "a scan")
    assert "iridium restore" in httpx.get(f"{site.url}/healthz", trust_env=False).text
    reply = site.api("morgan").get(f"campaigns/{site.doomed}/log/")
    assert reply.status_code == 503
    assert "database is damaged" in reply.json()["detail"]
    site.kill()
    assert "database is damaged" in refusal(site)
    assert "database is damaged" in refusal(site, "backup", "nightly")


@pytest.mark.slow
def test_a_second_server_is_refused(site):
    site.start()
    assert "already serving" in refusal(site)


def test_the_secret_key_needs_no_hard_link(tmp_path, monkeypatch):
    def as_on_exfat(*paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", as_on_exfat)
    assert secret_key(tmp_path) == secret_key(tmp_path) == (tmp_path / "secret_key").read_text()


@pytest.mark.parametrize("key", [b"", b"\n", b"abc", bytes(67), b"\xff\xfe" * 40])
def test_a_bad_secret_key_is_named(tmp_path, key):
    (tmp_path / "secret_key").write_bytes(key)
    with pytest.raises(ImproperlyConfigured, match="secret_key is damaged"):
        secret_key(tmp_path)
