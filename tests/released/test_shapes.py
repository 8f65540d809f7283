"""What 0.1.0 stored opens with the same values, whatever becomes of the code's defaults and shapes."""

import json
from dataclasses import replace

import pytest

from campaigns.log.replay import sheet_at, table_at
from campaigns.play import state as store
from characters.models import Character, Item
from rules.core.changes import TABLE
from rules.core.shapes import EACH, Upgrade, add_field, move_collection
from rules.games import GAMES
from tests.released.later_versions import change_defaults, with_fields
from tests.released.stored import (
    ARCHIVES,
    FOLDER,
    assert_is_whole,
    assert_sheet_holds,
    sheets_by_name,
    unzipped,
)
from tests.released.stories import ELRIC, STORIES
from tests.released.test_files import arrive
from tests.support.api_client import Api, ok
from tests.support.cast import Cast
from tests.support.files import all_of, import_character, lines_of

each_story = pytest.mark.parametrize("story", STORIES, ids=lambda story: story.system)


@pytest.mark.parametrize("name", ARCHIVES)
def test_upgrades_leave_no_field_to_a_default(name):
    """If this fails after you add a field, add an upgrade for it: see docs/stored-shapes.md."""
    lines = lines_of(unzipped(name))
    game = GAMES[lines[0]["system"]]
    for sheet in [game.shapes.blank("one"), *map(game.shapes.sheet, all_of(lines, "sheet"))]:
        assert game.sheet_type.model_validate(sheet).tree() == sheet
    for table in [game.shapes.blank(TABLE), *map(game.shapes.table, all_of(lines, "table"))]:
        assert game.table_type.model_validate(table).tree() == table


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_outlasts_changed_defaults(db, monkeypatch, name):
    change_defaults(monkeypatch)
    archive = unzipped(name)
    assert_is_whole(arrive(archive), archive)


@each_story
def test_a_character_file_outlasts_changed_defaults(db, monkeypatch, story):
    change_defaults(monkeypatch)
    cast = Cast(story.system)
    file = (FOLDER / f"{story.system}.character.json").read_bytes()
    id = ok(import_character(cast.gm, file), 201)["id"]
    old = json.loads(file)["sheet"]
    del old["id"]
    assert_sheet_holds(old, cast.sheet(id))
    assert sheet_at(cast.gm, id) == cast.sheet(id)


@each_story
def test_what_is_new_takes_the_new_defaults_and_keeps_them(db, monkeypatch, story):
    with monkeypatch.context() as later:
        change_defaults(later)
        cast = Cast(story.system)
        cast.do("start-character", by=cast.alice, name="Brand")
    state = store.load_state(cast.campaign)
    [(id, sheet)] = state.sheets.items()
    assert (sheet.boon, state.table.house.real_dice) == ("A new boon", True)
    assert (sheet_at(cast.gm, id), table_at(cast.gm)) == (sheet, state.table)


def test_a_new_shape_upgrades_rows_and_undoes_old_entries(db, monkeypatch):
    gm = arrive(unzipped("elric.archive.jsonl.gz"))
    api, game = Api(gm), GAMES["elric"]
    hero = sheets_by_name(api)[ELRIC.hero]["id"]
    [fell] = [
        entry["seq"]
        for entry in all_of(lines_of(unzipped("elric.archive.jsonl.gz")), "entry")
        for change in json.loads(entry["body"])["changes"]
        if (change["subject"], change["path"]) == (hero, ["conditions", "prone"])
    ]

    upgrade = Upgrade(
        sheet=[
            move_collection("effects", "marks", lambda effect: {"name": effect["name"]}),
            add_field(("effects",), {}),  # a real upgrade would drop it from the code instead
            add_field(("items", EACH, "bulk"), 1),
        ]
    )
    sheet_type = with_fields(game.sheet_type, {"marks": (dict[str, dict], {})}, {"bulk": (int, 7)})
    monkeypatch.setattr(game, "sheet_type", sheet_type)
    shapes = replace(game.shapes, upgrades=[*game.shapes.upgrades, upgrade])
    monkeypatch.setattr(game, "shapes", shapes)
    store._kept.clear()

    sheet = store.load_state(gm.campaign).sheets[hero]
    assert (sheet.marks, sheet.conditions) == ({"prone": {"name": "Prone"}}, {})
    assert sheet_at(gm, hero) == sheet

    ok(api.act("undo", seq=fell, reason="She kept her feet"))
    sheet = store.load_state(gm.campaign).sheets[hero]
    assert sheet.marks == {}
    assert sheet_at(gm, hero) == sheet
    assert json.loads(Character.objects.get(key=hero).details)["shape"] == shapes.latest
    assert {json.loads(item.details)["bulk"] for item in Item.objects.filter(character__key=hero)} == {1}


@pytest.mark.parametrize(
    ("shape", "words"), [(99, "newer Iridium"), (0, "no shape 0"), ("two", "whole number")]
)
def test_a_file_in_an_unknown_shape_is_refused(db, shape, words):
    cast = Cast("elric")
    file = json.loads((FOLDER / "elric.character.json").read_bytes())
    file["sheet"]["shape"] = shape
    reply = import_character(cast.gm, json.dumps(file).encode())
    assert reply.status_code == 400
    assert words in reply.text
    assert not cast.state().sheets
