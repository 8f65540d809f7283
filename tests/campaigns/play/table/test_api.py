"""What the table's pages show, as data."""

from tests.support.api_client import Api, ok, refused


def test_a_sheets_button_has_its_odds_and_works_as_it_is(cast):
    id = cast.add(name="Ash", skills=[{"name": "Jump", "percent": 40}])

    def jump(who):
        sections = ok(Api(who).get(f"characters/{id}/sections/"))["sections"]
        return next(row for section in sections for row in section["rows"] if row["label"] == "Jump")

    button = jump(cast.alice)["roll"]
    assert button["odds"] == 0.39
    assert ok(Api(cast.alice).act(button["action"], **button["inputs"]))["result"]["target"] == 40
    assert jump(cast.bob)["roll"] is None


def test_an_unfinished_character_lists_its_steps(any_cast):
    alice = Api(any_cast.alice)
    id = ok(alice.act("start-character", name="Ash"))["result"]["character"]
    steps = ok(alice.get(f"characters/{id}/sections/"))["creation"]
    assert next(step for step in steps if step["state"] == "current")["buttons"]
    assert ok(alice.get(f"/characters/{id}/"))["stage"] == "creating"


def test_each_member_sees_what_waits_for_them(any_cast):
    id = any_cast.add(name="Ash")
    any_cast.do("enter-character", by=any_cast.bob, sheet={"name": "Birch"})
    any_cast.do("ask", characters=[id], expression="1d6")

    def waiting(who):
        items = ok(Api(who).get("waiting/"))["results"]
        return {button["action"]: button["inputs"] for item in items for button in item["buttons"]}

    assert waiting(any_cast.gm).keys() >= {"approve", "answer"}
    assert (waiting(any_cast.bob), list(waiting(any_cast.alice))) == ({}, ["answer"])
    ok(Api(any_cast.alice).act("answer", **waiting(any_cast.alice)["answer"]))
    assert waiting(any_cast.alice) == {}


def test_a_creature_goes_from_the_bestiary_into_the_encounter(any_cast):
    gm, alice = Api(any_cast.gm), Api(any_cast.alice)
    orc = ok(gm.post("bestiary/", {"name": "Ork"}), 201)
    assert "already" in refused(gm.post("bestiary/", {"name": "ORK"}))
    orc = ok(gm.send("PUT", f"bestiary/{orc['id']}/", orc | {"name": "Orc"}))
    assert ok(gm.get("bestiary/"))["results"] == [orc] == [ok(gm.get(f"bestiary/{orc['id']}/"))]

    any_cast.add(name="Ash")
    assert ok(alice.get("table/"))["encounter"] is None
    ok(gm.act("start-encounter", name="The ford"))
    ok(gm.act("add-monsters", creature="orc", count=2))
    fight = ok(alice.get("table/"))["encounter"]
    assert (fight["name"], fight["round"]) == ("The ford", 1)
    assert sorted(each["name"] for each in fight["order"]) == ["Ash", "Orc 1", "Orc 2"]
    assert fight["turn"] == fight["order"][0]["id"]
    monster = ok(alice.get("characters/"))["results"][1]
    assert monster == {"id": monster["id"], "name": "Orc 1", "monster": True, "state": "Unhurt"}

    assert gm.send("DELETE", f"bestiary/{orc['id']}/").status_code == 204
    assert ok(gm.get("bestiary/"))["results"] == []


def test_the_gm_screen_has_the_party(any_cast):
    any_cast.add(name="Ash")
    [ash] = ok(Api(any_cast.gm).get("screen/"))["party"]
    assert ash["name"] == "Ash"
    assert ash["rows"]


def test_the_rules_show_rulings_and_this_campaigns_house_rules(any_cast):
    any_cast.do("set-house-rules", real_dice=True)
    chapters = ok(Api(any_cast.spectator).get("rules/"))["results"]
    blocks = [block for chapter in chapters for block in chapter["blocks"]]
    assert {block["kind"] for block in blocks} == {"paragraph", "heading", "ruling", "grid", "house_rule"}
    assert next(block for block in blocks if block["field"] == "real_dice")["value"] is True


def test_the_shop_has_its_prices(cast):
    wares = {ware["name"]: ware for ware in ok(Api(cast.alice).get("shop/"))["results"]}
    assert (wares["Mace"]["price"], wares["Horse"]["price"]) == (10, None)


def test_odds_are_exact_or_absent(cast):
    api = Api(cast.outsider)
    spread = ok(api.get("/odds/", expression="2d6+1"))
    assert (spread["minimum"], spread["maximum"], len(spread["totals"])) == (3, 13, 11)
    assert spread["totals"][5] == {"total": 8, "chance": 1 / 6, "exactly": "1/6"}
    assert ok(api.get("/odds/", expression="100d100"))["totals"] is None
    assert list(ok(api.get("/odds/", expression="2d"), 400)["errors"]) == ["expression"]


def test_the_games_are_listed(cast):
    assert {game["key"] for game in ok(Api(cast.outsider).get("/games/"))["results"]} == {"iridium", "elric"}
