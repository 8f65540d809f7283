"""Nobody gains something for nothing, or pays for nothing."""

import pytest

from rules.core.sheet import Stage
from tests.rules.playing import ALICE


def test_killing_ones_own_character_is_no_free_reroll(game):
    first = game.result("quick-character", by=ALICE, name="First")["character"]
    game.do("damage", by=ALICE, character=first, points=1000)
    second = game.result("quick-character", by=ALICE, name="Second")["character"]
    assert (game[first].stage, game[second].stage) == (Stage.ACTIVE, Stage.PENDING)


def test_a_modifier_shows_in_the_sentence(game):
    wizard, orc = game.wizard(), game.monster()
    rolls = {
        "attack": {"target": orc},
        "check": {"attribute": "speed"},
        "task": {"attributes": ["speed"]},
        "cast": {"spell": "Spark", "difficulty": "easy"},
    }
    for action, inputs in rolls.items():
        entry = game.do(action, character=wizard, modifier=30, **inputs)[0]
        assert entry.text.endswith(" The modifier was +30.")


@pytest.mark.parametrize(("action", "gold"), [("sell", 5), ("drop", 0)])
def test_new_armor_takes_the_place_of_the_destroyed(game, action, gold):
    id = game.add(name="A", gold=10, items=[{"name": "Leather", "equipped": True, "wear": 5}])
    for step in ("buy", action):
        game.do(step, by=ALICE, character=id, item="Leather")
    paper = game.game.to_paper(game[id], game.table)
    assert (paper["armor_points"], paper["gold"], paper["items"][0]["quantity"]) == (5, gold, 1)
