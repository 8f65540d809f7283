"""Backup and restore between real sites."""

import gzip
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command

from iridium_site.hosting.backup.format import BackupError
from iridium_site.hosting.backup.restore import restore
from iridium_site.hosting.backup.save import save
from tests.iridium_site.hosting.test_command import mode
from tests.support.pictures import photo

SQLITE = {"DATABASE_URL": ""}


def rows_of(backup):
    """Each table's rows, as dicts."""
    header, *lines = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines())
    rows = iter(lines)
    return {
        table["model"]: [dict(zip(table["columns"], next(rows), strict=True)) for _ in range(table["rows"])]
        for table in header["tables"]
    }


def new_table(server):
    """Returns its GM's client and the path of the campaign."""
    gm = server.api("Źdźbło 龍")
    return gm, f"campaigns/{gm.post('campaigns/', json={'name': 'Vale', 'system': 'iridium'}).json()['id']}"


def roll(client, table):
    client.post(f"{table}/actions/roll/", json={"expression": "3d6"}).raise_for_status()


@pytest.mark.parametrize(
    ("source", "target"),
    [
        pytest.param({}, {}, id="same database"),
        pytest.param(SQLITE, {}, id="to postgres", marks=pytest.mark.postgres_only),
        pytest.param({}, SQLITE, id="to sqlite", marks=pytest.mark.postgres_only),
    ],
)
@pytest.mark.slow
def test_restore_brings_back_everything(make_server, tmp_path, source, target):
    old, new = make_server("--demo", **source).start(), make_server(**target)
    gm, table = new_table(old)
    roll(gm, table)
    picture = f"{table}/pictures/{gm.post(f'{table}/pictures/', content=photo()).json()['id']}/"
    picture_bytes = gm.get(picture).raise_for_status().content
    page = gm.post(f"{table}/pages/", json={"title": "Inn", "text": "[[Inn]] 龍", "secret": "Rats"}).json()
    (tmp_path / "old.jsonl").write_bytes(gm.get(f"{table}/log/export/").content)
    assert "100%" in old.run("backup", tmp_path / "old.gz").stderr
    assert mode(tmp_path / "old.gz") == 0o600
    assert "already has data" in old.run("restore", tmp_path / "old.gz", check=False).stderr
    old.kill()

    assert "100%" in new.run("restore", tmp_path / "old.gz").stderr
    new.run("backup", tmp_path / "new.gz")
    before, after = rows_of(tmp_path / "old.gz"), rows_of(tmp_path / "new.gz")
    assert before["characters.item"]
    heads = before.pop("campaigns.head")
    assert {head["next_key"] for head in heads} == {""}
    for model, rows in before.items():
        added = [row for row in after[model] if row not in rows]
        assert len(after[model]) == len(rows) + len(added), model
        markers = [("restored", "public")] * len(heads) if model == "campaigns.entry" else []
        assert [(row["action"], row["visibility"]) for row in added] == markers

    gm.base_url = f"{new.start().url}/api/v1/"
    assert gm.get(picture).content == picture_bytes
    assert gm.get(f"{table}/pages/{page['id']}/").json() == page
    roll(gm, table)
    (tmp_path / "new.jsonl").write_bytes(gm.get(f"{table}/log/export/").content)
    new.run("verify", tmp_path / "new.jsonl", "--against", tmp_path / "old.jsonl")
    assert "append-only" in new.manage("shell", "-c", "Entry.objects.update(body='')", check=False).stderr


@pytest.mark.slow
def test_a_backup_is_consistent_while_people_play(make_server, tmp_path):
    server = make_server(IRIDIUM_ACTIONS_PER_MINUTE="1000000").start()
    gm, table = new_table(server)
    done = threading.Event()

    def keep_rolling():
        while not done.is_set():
            roll(gm, table)

    lengths = []
    with ThreadPoolExecutor() as pool:
        players = [pool.submit(keep_rolling) for _ in range(3)]
        try:
            for _ in range(2):
                server.run("backup", tmp_path / "site.gz")
                rows = rows_of(tmp_path / "site.gz")
                [head], entries = rows["campaigns.head"], rows["campaigns.entry"]
                assert [entry["seq"] for entry in entries] == list(range(1, head["seq"] + 1))
                assert entries[-1]["hash"] == head["hash"]
                lengths.append(len(entries))
        finally:
            done.set()
    assert [player.exception() for player in players] == [None] * 3
    assert 1 < lengths[0] < lengths[1]


@pytest.mark.slow
def test_a_backup_from_an_older_version_is_migrated(make_server, tmp_path):
    old, new = make_server(), make_server()
    old.token("morgan")
    old.manage("migrate", "characters", "zero")
    old.run("backup", tmp_path / "old.gz")
    assert "characters.character" not in rows_of(tmp_path / "old.gz")
    new.run("restore", tmp_path / "old.gz")
    assert new.shell("print(User.objects.get(), Character.objects.count())") == "morgan 0"


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new, 1))


DAMAGE = [
    (lambda data: b"", "not a file that"),
    (lambda data: b"SQLite format 3\0", "not a file that"),
    (lambda data: gzip.compress(b'{"seq": 1}\n'), "not a file that"),
    (lambda data: data[:-40], "cut short"),
    (lambda data: data[:-8] + bytes(4) + data[-4:], "damaged"),  # a wrong checksum
    (lambda data: data + data, "damaged"),
    (edited(b'"migrations":[', b'"migrations":[["campaigns","9999_future"],'), "newer Iridium"),
    (edited(b'"columns":["id"', b'"columns":["ident"'), "not those of any version"),
    (edited(b'"player"', b'"pirate"'), "refuses a row"),
    (edited(b"\n[", b"\n[1,"), "damaged"),
]


@pytest.mark.django_db(transaction=True)
def test_a_bad_file_is_named_and_restores_nothing(cast, tmp_path):
    good, bad = tmp_path / "good.gz", tmp_path / "bad.gz"
    rows = save(good)
    call_command("flush", interactive=False)
    for damage, message in DAMAGE:
        bad.write_bytes(damage(good.read_bytes()))
        with pytest.raises(BackupError, match=message):
            restore(bad)
    # This would be refused had any attempt left a row behind.
    assert restore(good) == rows


def test_a_backup_replaces_no_other_kind_of_file(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for path in (tmp_path / "notes.txt", tmp_path):
        with pytest.raises(BackupError, match="is not a backup"):
            save(path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.slow
def test_erasing_removes_one_campaign_and_no_other(make_server, tmp_path):
    server = make_server("--demo").start()
    before = server.run("campaigns").stdout.splitlines()
    doomed = before[0].split()[0]
    assert "Nothing was changed" in server.run("erase-campaign", doomed, input="no\n", check=False).stderr
    server.run("erase-campaign", doomed, input="YES\n")

    assert server.run("campaigns").stdout.splitlines() == before[1:]
    server.run("backup", tmp_path / "site.gz")
    assert doomed not in json.dumps(rows_of(tmp_path / "site.gz"))
    assert not any(
        doomed.replace("-", "").encode() in file.read_bytes() for file in server.data_dir.iterdir()
    )
    gm, table = new_table(server)
    roll(gm, table)
    assert "append-only" in server.manage("shell", "-c", "Entry.objects.all().delete()", check=False).stderr
