"""Sheets, as they are typed in and read back."""

import pytest

from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast

IRIDIUM = {
    "name": "Drygar",
    "race": "wood_elf",
    "occupation": "warden",
    "life": {"current": 9, "max": 12},
    "alignment_points": {"law": 110, "chaos": 4, "neutral": 6},
    "attributes": {"manual_dexterity": 46, "agility": 21},
    "skills": [{"name": "Jump", "percent": 37}],
    "items": [{"name": "chain MAIL", "quantity": 1, "equipped": True}],
    "experience": {"reflexes": 98, "spell": 3},
    "weapon_experience": [{"weapon": "mace", "level": 3, "points": 7, "bonus": 35}],
}
ELRIC = {
    "name": "Dyvim",
    "race": "melnibonean",
    "personality": "educated",
    "path": "offense",
    "level": 3,
    "experience": 3200,
    "life": {"current": 0, "max": 8},
    "magic_points": {"current": 5, "max": 18},
    "alignment_points": {"law": 0, "chaos": 100, "neutral": 0},
    "abilities": {"strength": 9, "power": 18},
    "skills": [{"name": "fast talk", "ranks": 6}],
    "items": [{"name": "LONGSWORD", "quantity": 1, "equipped": True}],
    "weapon_groups": ["blades"],
}


def assert_holds(whole, part):
    if isinstance(part, dict):
        for key, value in part.items():
            assert_holds(whole[key], value)
    elif isinstance(part, list):
        assert len(whole) == len(part), whole
        for pair in zip(whole, part, strict=True):
            assert_holds(*pair)
    else:
        assert whole == part


def test_an_iridium_sheet_keeps_its_numbers_as_typed(cast):
    sheet = ok(Api(cast.gm).post("characters/", IRIDIUM | {"owner": "alice"}), 201)
    named = {
        "items": [{"name": "Chain Mail", "quantity": 1, "equipped": True}],
        "weapon_experience": [
            {"weapon": "Mace", "level": 3, "points": 7, "bonus": 35},
        ],
    }
    derived = {"status": "ok", "champion": "law", "armor_points": 20, "owner": "alice"}
    assert_holds(sheet, IRIDIUM | named | derived)
    assert ok(Api(cast.alice).get(f"/characters/{sheet['id']}/")) == sheet


def test_an_elric_sheet_keeps_its_numbers_as_typed(db):
    gm = Api(Cast("elric").gm)
    sheet = ok(gm.post("characters/", ELRIC), 201)
    named = {
        "skills": [{"name": "Fast Talk", "ranks": 6}],
        "items": [{"name": "Longsword", "quantity": 1, "equipped": True}],
    }
    assert_holds(sheet, ELRIC | named | {"status": "disabled", "champion": "chaos"})
    assert ok(gm.get(f"/characters/{sheet['id']}/")) == sheet


@pytest.mark.parametrize(("system", "paper"), [("iridium", IRIDIUM), ("elric", ELRIC)])
def test_a_sheet_can_be_sent_back_as_it_was_shown(db, system, paper):
    gm = Api(Cast(system).gm)
    first = ok(gm.post("characters/", paper), 201)
    second = ok(gm.post("characters/", first), 201)
    assert second["id"] != first["id"]
    assert second | {"id": first["id"]} == first


def test_a_name_is_enough(any_cast):
    sheet = ok(Api(any_cast.gm).post("characters/", {"name": "Ash"}), 201)
    assert_holds(sheet, {"race": "human", "status": "ok", "champion": None, "items": []})
    assert sheet["alignment_points"] == {"law": 0, "chaos": 0, "neutral": 0}
    assert sheet["life"]["current"] == sheet["life"]["max"] > 0


def test_a_players_sheet_does_nothing_until_the_gm_approves(any_cast):
    alice = Api(any_cast.alice)
    id = ok(alice.post("characters/", {"name": "Ash"}), 201)["id"]
    check = {"character": id, "attribute": "charisma"}
    assert "approval" in refused(alice.act("check", **check))
    refused(alice.act("approve", character=id), 403)
    ok(Api(any_cast.gm).act("approve", character=id))
    ok(alice.act("check", **check))


def test_only_a_gm_names_another_owner_and_only_a_member(any_cast):
    refused(Api(any_cast.alice).post("characters/", {"name": "Ash", "owner": "bob"}), 403)
    problem = ok(Api(any_cast.gm).post("characters/", {"name": "Ash", "owner": "olive"}), 400)
    assert list(problem["errors"]) == ["owner"]


def test_each_bad_field_is_named_as_it_was_sent(any_cast):
    bad = {"name": "Ash", "race": "hobbit", "life": {"max": "many"}, "wings": 2}
    assert ok(Api(any_cast.gm).post("characters/", bad), 400)["errors"].keys() == {
        "race",
        "life.max",
        "wings",
    }
    assert not any_cast.state().sheets


def test_a_repeated_token_makes_one_sheet(any_cast):
    gm = Api(any_cast.gm)
    ids = {ok(gm.post("characters/", {"name": "Ash"}, idempotency_key="k"), 201)["id"] for _ in range(2)}
    assert ids == set(any_cast.state().sheets)
    assert len(ids) == 1


def test_the_party_reads_a_sheet_but_not_its_alignment_totals(any_cast):
    id = any_cast.add(name="Ash", alignment_points={"law": 7})
    assert ok(Api(any_cast.alice).get(f"/characters/{id}/"))["alignment_points"]["law"] == 7
    seen = ok(Api(any_cast.bob).get(f"/characters/{id}/"))
    assert (seen["name"], seen["alignment_points"]) == ("Ash", None)
    sections = ok(Api(any_cast.bob).get(f"characters/{id}/sections/"))["sections"]
    assert sections
    assert "alignment" not in [section["key"] for section in sections]


def test_each_member_has_private_notes_of_their_own(cast):
    path = f"characters/{cast.add(name='Ash')}/notes/"
    alice, entries = Api(cast.alice), len(cast.log())
    assert ok(alice.send("PUT", path, {"text": "one\r\ntwo "})) == {"text": "one\ntwo"}
    assert "at most 20,000" in refused(alice.send("PUT", path, {"text": "x" * 20_001}))
    assert ok(alice.get(path)) == {"text": "one\ntwo"}
    assert ok(Api(cast.gm).get(path)) == {"text": ""}
    assert len(cast.log()) == entries


def test_a_sheet_has_a_history_and_can_be_read_at_any_entry(any_cast):
    id = any_cast.add(name="Ash", life={"current": 9, "max": 9})
    made = len(any_cast.log())
    hurt = any_cast.do("damage", character=id, points=4).seq
    award = any_cast.do("award-alignment", characters=[id], law=3, reason="Oath", visibility="private").seq
    alice, bob = Api(any_cast.alice), Api(any_cast.bob)

    def history(api):
        return [entry["seq"] for entry in ok(api.get(f"characters/{id}/history/", after=made))["results"]]

    assert (history(alice), history(bob)) == ([hurt, award], [hurt])
    lives = [ok(bob.get(f"characters/{id}/history/{seq}/"))["life"]["current"] for seq in (made, hurt)]
    assert lives == [9, 5]
    assert "was not in the campaign" in refused(bob.get(f"characters/{id}/history/1/"), 404)
    assert "no such entry" in refused(bob.get(f"characters/{id}/history/{10**30}/"), 404)
    [step] = ok(alice.get(f"characters/{id}/alignment/"))["results"]
    assert (step["seq"], step["points"]["law"]) == (award, 3)
