"""Effects through the API, on pages and in a character file."""

from tests.support.api_client import Api, ok
from tests.support.cast import Cast
from tests.support.files import character_file, import_character

ORC = {"iridium": {"name": "Orc", "life": "30"}, "elric": {"name": "Orc", "hit_points": "30"}}


def test_a_sheet_and_the_tracker_say_how_long_each_effect_has_left(any_cast):
    id, alice = any_cast.add(name="Ash"), Api(any_cast.alice)
    any_cast.do("start-encounter")
    bonuses = [{"to": "attack", "amount": 1, "type": "morale"}]
    ok(alice.act("add-condition", character=id, condition="Bless", rounds=3, bonuses=bonuses))
    ok(alice.act("add-condition", character=id, condition="Cursed"))
    any_cast.do("next-turn")

    effects = [{"name": "Bless", "rounds_left": 2}, {"name": "Cursed", "rounds_left": None}]
    assert ok(alice.get(f"characters/{id}/"))["effects"] == effects
    [combatant] = ok(alice.get("table/"))["encounter"]["order"]
    assert (combatant["effects"], combatant["conditions"]) == (effects, ["Bless", "Cursed"])
    assert "Bless · 2 rounds" in any_cast.client(any_cast.bob).get(f"/campaigns/{any_cast.campaign.pk}/").text


def test_a_player_fetches_nothing_of_an_unseen_or_a_kept_effect(any_cast):
    any_cast.add(name="Ash")
    orc = any_cast.spawn(written=ORC[any_cast.campaign.system])
    any_cast.do("start-encounter")
    any_cast.do("add-condition", character=orc, condition="Secret rite", rounds=9, unseen=True, keep=True)
    any_cast.do("extend-condition", character=orc, condition="Secret rite", rounds=1)
    for reader, knows in ((any_cast.alice, False), (any_cast.gm, True)):
        replies = [Api(reader).get(path) for path in ("table/", f"characters/{orc}/", "log/")]
        replies.append(any_cast.client(reader).get(f"/campaigns/{any_cast.campaign.pk}/"))
        assert [(reply.status_code, "Secret rite" in reply.text) for reply in replies] == [(200, knows)] * 4


def test_an_effect_takes_its_time_left_to_another_campaigns_clock(any_cast):
    id = any_cast.add(name="Ash")
    any_cast.do("add-condition", character=id, condition="Ward", rounds=30)
    any_cast.do("advance-clock", rounds=10)
    there = Cast(any_cast.campaign.system, "2")
    there.do("advance-clock", days=9)

    new = ok(import_character(there.gm, character_file(any_cast.alice, id)), 201)["id"]
    there.do("advance-clock", rounds=5)
    assert ok(Api(there.gm).get(f"characters/{new}/"))["effects"] == [{"name": "Ward", "rounds_left": 15}]
