"""Hazards through the API and the real log."""

import json

import pytest

from rules.games import GAMES
from tests.campaigns.log.test_verify import check, exported
from tests.support.api_client import Api, ok
from tests.support.world import World


@pytest.fixture(params=sorted(GAMES))
def world(db, request):
    return World(request.param)


def life(world, id):
    return ok(Api(world.gm).get(f"characters/{id}/"))["life"]["current"]


def hazard(world, targets, **inputs):
    """2 damage, with the game's usual save for half."""
    save = world.campaign.game.hazard_example.partition(",")[2]
    return ok(Api(world.gm).act("hazard", targets=targets, dice=f"2 fire,{save}", reason="Embers", **inputs))


def test_a_player_reads_nothing_of_a_hidden_target_and_the_log_verifies(world):
    lurker = world.spawn(written={"name": "xlurker"}, hidden=True)
    drawn = check(exported(world, world.gm)).drawn
    entry = hazard(world, [lurker, world.ash, world.orc])
    assert len(entry["dice"]) == 2
    for member, reads in ((world.alice, False), (world.gm, True)):
        log = Api(member).get("log/export/").getvalue().decode()
        assert ("Embers" in log, "xlurker" in log, lurker in log) == (True, reads, reads)
    assert check(exported(world, world.gm)).drawn == drawn + 3


def test_a_players_own_save_is_undone_with_the_hazard(world):
    world.do("set-house-rules", real_dice=True)
    before, alice = life(world, world.ash), Api(world.alice)
    entry = hazard(world, [world.ash, world.birch])
    [item] = [item for item in ok(alice.get("waiting/"))["results"] if "must save" in item["text"]]
    [button] = item["buttons"]
    saved = ok(alice.act(button["action"], **button["inputs"], faces=[1]))
    assert life(world, world.ash) == before - (1 if saved["result"]["success"] else 2)

    ok(Api(world.gm).act("undo", seq=entry["seq"], reason="Slip"))
    assert life(world, world.ash) == before
    assert "must save" not in json.dumps(ok(Api(world.gm).get("waiting/")))


def test_a_save_that_waits_is_on_the_gms_fight_pane_too(cast):
    ash = cast.add(name="Ash")
    cast.do("hazard", targets=[ash], dice="1d6 fire, Agility for half, prone", players_roll=True)

    def fight(member):
        page = cast.client(member).get(f"/campaigns/{cast.campaign.pk}/").text
        return page.partition('<section id="fight"')[2].partition('class="side"')[0]

    assert "Ash must save" in fight(cast.gm)
    assert "must save" not in fight(cast.bob)
