"""Prepared encounters, the GM's people and companions, on pages, in the API and in files."""

import pytest

from campaigns.models import Member
from characters.bestiary import save_creature
from tests.support.api_client import Api, ok, refused
from tests.support.files import archive, character_file, import_archive, upload
from tests.support.page_reading import Page

FORD = [{"creature": "Grue", "count": 2, "hidden": False}, {"creature": "Wolf", "count": 1, "hidden": True}]


def names(api):
    return [sheet["name"] for sheet in ok(api.get("characters/"))["results"]]


def test_a_prepared_encounter_starts_on_a_site_without_its_gms_bestiary(any_cast):
    cast = any_cast
    save_creature(gm=cast.gm, data={"name": "Grue"})
    cast.add(name="Ash")
    vane = ok(Api(cast.gm).post("characters/", {"name": "Vane", "person": True}), 201)["id"]
    cast.do("give-companion", owner="alice", creature="Wolf", name="Fang")
    cast.do("prepare-encounter", name="Ford", creatures=FORD, people=[{"character": vane}])
    cast.do("start-prepared", name="Ford")
    cast.do("end-encounter")
    ok(import_archive(cast.outsider, archive(cast.gm)), 201)
    api = Api(Member.objects.get(user=cast.outsider))
    [prepared] = ok(api.get("screen/"))["prepared_encounters"]
    assert prepared["creatures"] == FORD
    ok(api.act("prepare-encounter", **prepared, replacing="ford"))
    ok(api.act("start-prepared", name="FORD"))
    assert names(api) == ["Ash", "Vane", "Fang", "Grue 1", "Grue 2", "Wolf"]


def test_a_double_tap_or_a_second_screen_starts_it_once(cast, brin):
    cast.do("prepare-encounter", name="Ford", creatures=[{"creature": "Wolf"}])
    seqs = {cast.do("start-prepared", name="Ford", token="tap").seq for _ in range(2)}
    assert "already in this fight" in refused(Api(cast.gm).act("start-prepared", name="Ford"))
    assert (len(seqs), names(Api(cast.gm))) == (1, ["Brin", "Wolf"])


def test_the_form_edits_one_and_puts_a_mistake_beside_its_line(cast, brin, gm):
    cast.do("prepare-encounter", name="Ford", creatures=[{"creature": "Wolf", "count": 2, "hidden": True}])
    form = gm.open("prepare-encounter", replacing="Ford")
    [line] = [name for name, values in form.fields.items() if values == ["Wolf"]]
    assert "1 character against 2 monsters." in form.text
    wrong = gm.send("prepare-encounter", form, {line: "Zzyzx"})
    assert (wrong.fields[line], list(wrong.errors)) == (["Zzyzx"], [line])
    assert gm.send("prepare-encounter", wrong, {line: "goblins", "name": "Den"}).kind == "done"
    [(key, kept)] = cast.state().table.prepared_encounters.items()
    assert (key, [(c.name, c.count, c.hidden) for c in kept.creatures]) == ("den", [("Goblin", 2, True)])


def test_one_of_the_gms_people_comes_from_a_file_and_goes_into_one(cast, brin, gm, alice):
    file, address = character_file(cast.alice, brin), gm.url("character-import")
    assert "person" not in Page(alice.client.get(f"{address}?person")).fields
    assert alice.client.post(address, {"file": upload(file), "person": "on"}).status_code == 403
    assert Page(gm.client.get(f"{address}?person")).fields["person"] == ["on"]
    id = gm.client.post(address, {"file": upload(file), "person": "on"}).url.split("/")[-2]
    again = ok(Api(cast.gm).upload("characters/import/?person=true", character_file(cast.gm, id)), 201)
    assert (again["person"], again["hidden"], again["attributes"]["agility"]) == (True, True, 61)
    assert names(Api(cast.alice)) == ["Brin"]
    assert "Juggling" in gm.table(id).text


def test_the_form_that_a_gm_opens_for_one_of_their_people_stays_that_after_a_mistake(cast, gm):
    form = gm.open("quick-character", person="true")
    again = gm.send("quick-character", form, {"name": ""})
    gm.send("quick-character", again, {"name": "Vane"})
    assert "whom only GMs see" in again.text
    assert [sheet.is_person for sheet in cast.state().sheets.values()] == [True]


def test_the_form_shows_a_sole_encounters_difficulty_and_asks_before_a_second_time(cast, brin, gm):
    cast.do("prepare-encounter", name="Ford", creatures=[{"creature": "Wolf"}])
    form, stale = gm.open("start-prepared"), gm.open("start-prepared")
    assert "1 character against 1 monster." in form.text
    assert gm.send("start-prepared", form).kind == "done"
    asked = gm.send("start-prepared", stale)
    assert asked.errors == {"again": "“Ford” is already in this fight."}
    assert gm.send("start-prepared", asked, {"again": "true"}).kind == "done"
    assert names(Api(cast.gm)) == ["Brin", "Wolf", "Wolf 2"]


def test_the_form_gives_a_creature_when_none_of_the_gms_own_is_chosen(cast, gm):
    cast.spawn(creature="Goblin")
    typed = {"owner": str(cast.bob.key), "character": "", "creature": " WOLF"}
    assert gm.send("give-companion", gm.open("give-companion"), typed).kind == "done"
    assert [sheet.name for sheet in cast.state().sheets.values() if sheet.companion] == ["Wolf"]


def test_a_player_switches_between_their_character_and_a_companion(cast, brin, alice, bob):
    fang = cast.do("give-companion", owner="alice", creature="Wolf", name="Fang").body.result["companion"]
    assert f'href="{alice.url("character", fang)}">Switch to Fang' in alice.table().html
    assert f'href="{alice.url("character", brin)}">Switch to Brin' in alice.table(fang).html
    assert "Switch to" not in bob.table(fang).text
    cast.do("take-back-companion", character=fang)
    assert "Switch to" not in alice.table().text


@pytest.mark.parametrize("taken_back", [False, True])
def test_a_companions_dice_count_for_it_only_while_it_is_run(cast, taken_back):
    wren = cast.do("quick-character", name="Wren", person=True).body.result["character"]
    cast.do("give-companion", owner="alice", character=wren)
    cast.do("roll", by=cast.alice, character=wren, expression="1d6")
    if taken_back:
        cast.do("take-back-companion", character=wren)
    rollers = [luck["name"] for luck in ok(Api(cast.bob).get("statistics/"))["results"]]
    assert rollers == (["alice"] if taken_back else ["alice", "Wren"])
