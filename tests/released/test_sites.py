"""A whole site from 0.1.0: its SQLite database, its PostgreSQL dump and its backup."""

import lzma
import subprocess
from contextlib import closing
from io import BytesIO

import pytest
from django.conf import global_settings
from django.db import DatabaseError, connection, connections, transaction
from django.test import Client

from campaigns.log.verify import verify
from campaigns.models import Campaign, Entry, Member, Webhook
from campaigns.play.state import load_state
from iridium_site.accounts.models import User
from tests.released.later_versions import change_defaults
from tests.released.stored import (
    ARCHIVES,
    FOLDER,
    assert_holds,
    assert_is_whole,
    sheets_by_name,
    unzipped,
)
from tests.released.stories import ALICES_NOTES, BOON, GMS_NOTES, STORIES
from tests.support.api_client import Api, ok
from tests.support.files import lines_of
from tests.support.server import PASSWORD, Server
from tests.support.world import rolled_back


def from_sqlite(site):
    site.data_dir.mkdir()
    (site.data_dir / "iridium.sqlite3").write_bytes(
        lzma.decompress((FOLDER / "site.sqlite3.xz").read_bytes())
    )
    site.run("campaigns")  # Every command migrates.


def from_dump(site):
    dump = lzma.decompress((FOLDER / "site.postgresql.sql.xz").read_bytes())
    psql = ["psql", "--no-psqlrc", "--quiet", "--set", "ON_ERROR_STOP=1", site.env["DATABASE_URL"]]
    subprocess.run(psql, input=dump, check=True)
    site.run("campaigns")


def from_backup(site):
    site.run("restore", FOLDER / "site.backup")


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(from_sqlite, marks=pytest.mark.sqlite_only),
        pytest.param(from_dump, marks=pytest.mark.postgres_only),
        from_backup,
    ],
)
def upgraded(request, tmp_path_factory):
    """The name of a database that today's `iridium` command has brought up to date. It is never served."""
    with closing(Server(tmp_path_factory.mktemp("released"))) as site:
        request.param(site)
        yield site.database or str(site.data_dir / "iridium.sqlite3")


@pytest.fixture(autouse=True)
def _on_the_upgraded_database(upgraded, django_db_blocker):
    usual = connections["default"]
    old = usual.copy()
    old.settings_dict["NAME"] = upgraded
    old.settings_dict["OPTIONS"].pop("pool", None)
    connections["default"] = old
    try:
        with django_db_blocker.unblock(), closing(old), rolled_back():
            yield
    finally:
        connections["default"] = usual


@pytest.fixture(params=STORIES, ids=lambda story: story.system)
def story(request):
    return request.param


def seat(campaign, name):
    return Member.objects.get(campaign__name=campaign, name=name)


@pytest.fixture
def gm(story):
    return Api(seat(story.name, "morgan"))


@pytest.fixture
def alice(story):
    return Api(seat(story.name, "alice"))


@pytest.fixture
def bob(story):
    return Api(seat(story.name, "bob"))


def test_every_campaign_is_whole():
    for name in ARCHIVES:
        archive = unzipped(name)
        assert_is_whole(seat(lines_of(archive)[0]["name"], "morgan"), archive)
    assert Campaign.objects.count() == 7
    assert Campaign.objects.get(archived=True).name == "Last year's game"


def test_every_campaign_outlasts_changed_defaults(monkeypatch):
    change_defaults(monkeypatch)
    test_every_campaign_is_whole()
    untouched = load_state(Campaign.objects.get(archived=True))
    assert untouched.table.house.real_dice is False


def test_the_log_is_still_append_only():
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic(), connection.cursor() as sql:
        sql.execute(f"UPDATE {Entry._meta.db_table} SET body = ''")


def test_passwords_tokens_and_the_webhook_are_kept(settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    assert User.objects.get(username="alice").check_password(PASSWORD)
    assert User.objects.get(is_host=True).username == "morgan"
    script = Client(headers={"Authorization": "Bearer irid_sample-token-of-alice"})
    assert "Phone" in [token["label"] for token in ok(script.get("/api/v1/me/"))["tokens"]]
    assert Webhook.objects.get().url.endswith("/not-a-real-webhook-token")


def test_the_story_stands_as_it_was_left(story, gm, alice):
    sheets = sheets_by_name(gm)
    assert sheets.keys() == story.sheets.keys()
    for name, (stage, life, most, gold) in story.sheets.items():
        assert_holds({"stage": stage, "life": {"current": life, "max": most}, "gold": gold}, sheets[name])
    assert_holds(story.hero_holds, sheets[story.hero])
    assert sheets["Pip"]["status"] == story.pip

    table = ok(gm.get("table/"))
    fight = table["encounter"]
    assert table["house_rules"]["real_dice"] is True
    assert (fight["name"], fight["round"]) == story.fight
    assert [each["name"] for each in fight["order"]] == story.order
    assert fight["turn"] == sheets[story.hero]["id"]
    conditions = {each["name"]: each["conditions"] for each in fight["order"]}
    assert (conditions[story.hero], conditions[story.friend]) == (["Prone"], ["Blinded"])

    notes = f"characters/{sheets[story.hero]['id']}/notes/"
    assert (ok(alice.get(notes))["text"], ok(gm.get(notes))["text"]) == (ALICES_NOTES, GMS_NOTES)
    assert {creature["name"] for creature in ok(gm.get("bestiary/"))["results"]} == story.bestiary
    assert {night["name"] for night in ok(gm.get("nights/"))["results"]} == {"The road out", "Steel is drawn"}
    seated = Member.objects.filter(campaign__name=story.name, active=True, user__isnull=False)
    assert dict(seated.values_list("name", "role")) == {
        "morgan": "gm",
        "alice": "player",
        "bob": "player",
        "Zoë": "player",
        "sam": "spectator",
    }


def test_secrets_keep_their_readers(story, gm, alice, bob):
    quentins, alices, blind, gms, revealed = 13, 18, 19, 20, 22

    def readable(api):
        asked = (quentins, alices, blind, gms, revealed)
        return [seq for seq in asked if not ok(api.get(f"log/{seq}/"))["hidden"]]

    assert readable(gm) == [quentins, alices, blind, gms, revealed]
    assert readable(alice) == [alices, revealed]
    assert readable(bob) == [revealed]
    assert story.hidden not in sheets_by_name(alice)
    found = ok(gm.get("log/search/", q="innkeeper"))["results"]
    assert [entry["text"] for entry in found] == ["morgan: The innkeeper is the traitor."]


def test_an_award_whose_undo_was_undone_is_in_force(story, gm):
    wager = {"iridium": 66, "elric": 67}[story.system]
    assert [ok(gm.get(f"log/{seq}/"))["undone_by"] for seq in (wager, wager + 1)] == [None, wager + 2]
    before = sheets_by_name(gm)[story.friend]["gold"]
    ok(gm.act("undo", seq=wager, reason="Not won after all"))
    assert sheets_by_name(gm)[story.friend]["gold"] == before - 7


def test_play_goes_on(seeded, story, gm, alice, bob):
    before = sheets_by_name(gm)
    hero, halfdan = before[story.hero]["id"], before["Halfdan"]["id"]

    ok(gm.act("undo", seq=story.purse, reason="It was lead"))
    assert sheets_by_name(gm)[story.hero]["gold"] == before[story.hero]["gold"] - 25

    (asked,) = [item for item in ok(alice.get("waiting/"))["results"] if "Keep your footing" in item["text"]]
    answer = next(button for button in asked["buttons"] if button["action"] == "answer")
    assert ok(alice.act("answer", **answer["inputs"], faces=[4]))["result"]["total"] == 4

    ok(alice.act("remove-condition", character=hero, condition="Prone"))
    ok(alice.act("attack", character=hero, target=before[story.foe]["id"], **story.swing))
    ok(alice.act("next-turn", ending=hero))
    assert ok(gm.get("table/"))["encounter"]["turn"] == before[story.next_up]["id"]
    ok(gm.act("end-encounter"))

    for action, inputs in story.steps_left:
        ok(bob.act(action, character=halfdan, **inputs))
    for waiting in (halfdan, before["Understudy"]["id"]):
        ok(gm.act("approve", character=waiting))
    after = sheets_by_name(gm)
    assert (after["Halfdan"]["stage"], after["Understudy"]["stage"]) == ("active", "active")

    for api, reader in ((gm, "gm"), (alice, "player")):
        older = BytesIO(unzipped(f"{story.system}.{reader}-log.jsonl.gz"))
        assert verify(BytesIO(api.get("log/export/").getvalue()), older).compared == story.entries


def test_pages_are_drawn(story, gm):
    ids = {name: sheet["id"] for name, sheet in sheets_by_name(gm).items()}
    hero = f"characters/{ids[story.hero]}/"
    pages = {
        "morgan": {
            "": story.hidden,
            "log/20/": "The innkeeper is the traitor.",
            "nights/10/": "The road out",
            "statistics/": "alice",
            "members/": "Zoë",
            "settings/": story.name,
            "bestiary/": min(story.bestiary),
        },
        "alice": {
            hero: BOON,
            f"{hero}history/": "Found in the mud",
            f"{hero}history/{story.purse}/": story.hero,
            f"{hero}print/": "Elven rope",
            "log/": "Keep your footing",
        },
        "bob": {f"characters/{ids['Halfdan']}/": "Halfdan"},
        "sam": {"": story.hero},
    }
    for name, expected in pages.items():
        browser = Client()
        browser.force_login(User.objects.get(username=name))
        for path, words in expected.items():
            page = browser.get(f"/campaigns/{gm.campaign_id}/{path}", follow=True)
            assert page.status_code == 200, (name, path)
            assert words in page.text, (name, path)
