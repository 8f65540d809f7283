"""The files that 0.1.0 exported: campaign archives, character files and logs."""

import json
from io import BytesIO

import pytest

from campaigns.log.verify import verify
from campaigns.models import Member
from rules.games import GAMES
from tests.released.stored import ARCHIVES, FOLDER, assert_holds, assert_is_whole, sheets_by_name, unzipped
from tests.released.stories import ALICES_NOTES, BOON, GMS_NOTES, STORIES
from tests.support.api_client import Api, ok
from tests.support.cast import Cast
from tests.support.factories import UserFactory
from tests.support.files import all_of, import_archive, import_character, lines_of

each_story = pytest.mark.parametrize("story", STORIES, ids=lambda story: story.system)


def arrive(archive):
    user = UserFactory()
    ok(import_archive(user, archive, "?take_seat=true"), 201)
    return Member.objects.get(user=user)


@pytest.mark.parametrize(("system", "actions"), [("iridium", 74), ("elric", 84)])
def test_the_archives_use_every_action_that_the_release_had(system, actions):
    archives = [lines_of(unzipped(name)) for name in ARCHIVES if name.startswith(system)]
    used = {json.loads(entry["body"])["action"] for lines in archives for entry in all_of(lines, "entry")}
    assert len(used & GAMES[system].actions.keys()) == actions


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_imports_whole(db, name):
    archive = unzipped(name)
    assert_is_whole(arrive(archive), archive)


@each_story
def test_an_imported_story_goes_on(db, story):
    gm = Api(arrive(unzipped(f"{story.system}.archive.jsonl.gz")))
    before = sheets_by_name(gm)
    assert ok(gm.get(f"characters/{before[story.hero]['id']}/notes/"))["text"] == GMS_NOTES
    assert {creature["name"] for creature in ok(gm.get("bestiary/"))["results"]} == story.bestiary

    ok(gm.act("undo", seq=story.purse, reason="It was lead"))
    ok(gm.act("next-turn"))
    assert sheets_by_name(gm)[story.hero]["gold"] == before[story.hero]["gold"] - 25
    assert ok(gm.get("table/"))["encounter"]["turn"] == before[story.next_up]["id"]


@each_story
def test_a_character_file_imports_whole(db, story):
    cast = Cast(story.system)
    file = (FOLDER / f"{story.system}.character.json").read_bytes()
    id = ok(import_character(cast.alice, file), 201)["id"]
    cast.do("approve", character=id)

    alice = Api(cast.alice)
    assert_holds(story.hero_holds, ok(alice.get(f"characters/{id}/")))
    assert ok(alice.get(f"characters/{id}/notes/"))["text"] == ALICES_NOTES
    kept = ("name", "life", "life_max", "gold", "scores", "experience", "skills", "items", "description")
    old = json.loads(file)["sheet"]
    assert_holds({field: old[field] for field in kept}, cast.sheet(id).tree())
    assert cast.sheet(id).boon == BOON
    assert cast.state().table.wares["elven rope"].price == 12
    ok(alice.act("check", character=id, attribute="intelligence"))


@each_story
@pytest.mark.parametrize("reader", ["gm", "player"])
def test_an_exported_log_verifies(story, reader):
    chain = verify(BytesIO(unzipped(f"{story.system}.{reader}-log.jsonl.gz")))
    assert (chain.entries, chain.hash) == (story.entries, story.last_hash)
    assert bool(chain.hidden) == (reader == "player")
