"""The character file."""

import codecs
import json
from urllib.parse import unquote

import pytest

from characters.notes import read_notes, save_notes
from rules.core.sheet import Stage
from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast
from tests.support.files import NAMES, archive, character_file, import_character


def test_a_character_arrives_whole_with_its_notes_and_its_gms_inventions(any_cast):
    any_cast.do("set-ware", ware={"name": "Moon key", "price": 7})
    any_cast.do("set-ware", ware={"name": "Sun key", "price": 9})
    id = any_cast.add(name="Ash", items=[{"name": "moon key"}], alignment_points={"law": 4}, gold=2.5)
    save_notes(any_cast.alice, id, "I owe Bob\nnothing")
    there = Cast(any_cast.campaign.system, "2")

    new = ok(import_character(there.bob, character_file(any_cast.alice, id)), 201)["id"]
    assert (there.sheet(new).stage, there.state().table.wares) == (Stage.PENDING, {})
    there.do("approve", character=new)
    assert there.sheet(new) == any_cast.sheet(id).but(id=new, owner=str(there.bob.key))
    assert list(there.state().table.wares) == ["moon key"]
    assert read_notes(there.bob, new) == "I owe Bob\nnothing"


def test_one_file_imported_twice_makes_two_independent_characters(any_cast):
    file = character_file(any_cast.gm, any_cast.add(name="Ash", life={"current": 9, "max": 9}))
    copies = [ok(import_character(any_cast.gm, file), 201)["id"] for _ in range(2)]
    any_cast.do("damage", character=copies[0], points=4)
    assert [sheet.life for sheet in any_cast.state().sheets.values()] == [9, 5, 9]


@pytest.mark.parametrize(("name", "saved_as"), [(name, name.replace("<b>", "_b_")) for name in NAMES])
def test_a_name_survives_in_the_file_and_in_its_name(cast, name, saved_as):
    response = Api(cast.alice).get(f"characters/{cast.add(name=name)}/export/")
    assert f"{saved_as}.json" in unquote(response["Content-Disposition"])
    assert ok(import_character(cast.gm, response.content), 201)["name"] == name


def test_a_file_holds_only_its_exporters_notes(cast):
    id = cast.add(name="Ash")
    save_notes(cast.alice, id, "Alice's")
    save_notes(cast.gm, id, "Morgan's")
    notes = [json.loads(character_file(who, id))["notes"] for who in (cast.alice, cast.gm)]
    assert notes == ["Alice's", "Morgan's"]


def test_a_name_in_a_file_gives_nobody_the_character(cast):
    file = json.loads(character_file(cast.gm, cast.add(name="Ash")))
    file["sheet"] |= {"owner": str(cast.alice.key), "stage": "active"}
    arrived = ok(import_character(cast.bob, file), 201)
    assert (arrived["owner"], arrived["stage"]) == ("bob", "pending")
    assert ok(import_character(cast.gm, {"name": "Birch", "owner": "alice"}), 201)["owner"] == "morgan"


def test_a_file_that_windows_has_saved_still_imports(cast):
    file = codecs.BOM_UTF8 + character_file(cast.gm, cast.add(name="Źdźbło")).replace(b"\n", b"\r\n")
    assert ok(import_character(cast.gm, file), 201)["name"] == "Źdźbło"


@pytest.mark.parametrize(
    ("top", "sheet", "reason"),
    [
        ({"version": 2, "new": 1}, {}, "version 2, from a newer Iridium"),
        ({"version": "one"}, {}, "At version: Enter a whole number"),
        ({"format": "roll20"}, {}, "not an Iridium character file"),
        ({"system": "elric"}, {}, "is for D20 Elric"),
        ({"system": ["chess"]}, {}, "a game that this site has"),
        ({"notes": "x" * 20_001}, {}, "At notes: Use at most 20,000"),
        ({"notes": "x" * 2**20}, {}, "at most 1 MB"),
        ({"definitions": {"house": {"real_dice": True}}}, {}, "no definitions called “house”"),
        ({}, {"life": 11}, "can't pass its maximum"),
        ({}, {"gold": -1}, "At sheet.gold"),
        ({}, {"monster": True}, "Only a player's finished character"),
        ({}, {"items": {"rope": {"name": "Mace"}}}, "must have the key “mace”"),
        ({}, {"description": {"a\x00": "b"}}, "control character"),
    ],
)
def test_a_bad_file_names_its_fault_and_imports_nothing(cast, top, sheet, reason):
    file = json.loads(character_file(cast.gm, cast.add(name="Ash", life={"max": 10})))
    file["sheet"] |= sheet
    entries = len(cast.log())
    assert reason in refused(import_character(cast.gm, file | top))
    assert (len(cast.log()), len(cast.state().sheets)) == (entries, 1)


def test_a_lost_field_is_not_replaced_by_its_default(cast):
    file = json.loads(character_file(cast.gm, cast.add(name="Ash")))
    del file["sheet"]["name"], file["sheet"]["gold"]
    assert refused(import_character(cast.gm, file)) == "The file's sheet has no name, gold."


def test_a_file_that_another_program_has_respelled_still_imports(cast):
    file = json.loads(character_file(cast.gm, cast.add(name="Ash", gold=12)), parse_int=float)
    assert ok(import_character(cast.gm, file | {"system": " Iridium"}), 201)["gold"] == 12


def test_other_kinds_of_file_are_told_apart(cast):
    assert "is a campaign archive" in refused(import_character(cast.gm, archive(cast.gm)))
    assert "not valid JSON" in refused(import_character(cast.gm, b"%PDF-1.7"))
    assert "is empty" in refused(import_character(cast.gm, b""))


def test_a_monster_and_an_unfinished_character_have_no_file(any_cast):
    any_cast.do("start-character", name="Ash")
    any_cast.do("start-encounter")
    any_cast.do("add-monsters", written={"name": "Orc"})
    reasons = [refused(Api(any_cast.gm).get(f"characters/{id}/export/")) for id in any_cast.state().sheets]
    assert reasons == ["Ash is not finished yet.", "Orc is a monster. Keep monsters in your bestiary."]
