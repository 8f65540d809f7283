"""The sample campaign, whatever its dice do."""

import random

import pytest

from campaigns.demo import iridium
from campaigns.demo.party import Party
from rules.shared.encounter.turns import acting, full_order
from tests.support.factories import MemberFactory

LUCK = {
    "lowest": lambda sides, chance: 1,
    "highest": lambda sides, chance: sides,
    # Hits that are not blocked, for the most damage, and spells that backfire.
    "bloodiest": lambda sides, chance: chance.choice([1, 100]) if sides == 100 else sides,
    "fair": lambda sides, chance: chance.randint(1, sides),
}


@pytest.mark.parametrize("luck", LUCK)
def test_the_demo_ends_in_mid_fight_on_the_first_players_turn(cast, monkeypatch, luck):
    chance = random.Random(3)

    def face(key, nonce, index, sides):
        # Attributes of all 1s would be rolled again for ever.
        return chance.randint(1, sides) if index >= 12 else LUCK[luck](sides, chance)

    monkeypatch.setattr("rules.dice.source.committed_face", face)
    players = [cast.alice.user, cast.bob.user, MemberFactory(campaign=cast.campaign).user]
    party = Party(cast.campaign, cast.gm.user, players)
    iridium.play(party)

    scene = party.scene()
    assert scene.table.encounter.round == 2
    assert acting(scene).owner == str(cast.alice.key)
    assert len(full_order(scene)) == 8
    assert acting(scene).has_effect("Rallied")
    assert any(monster.status == "ok" for monster in scene.monsters() if not monster.hidden)
    actions = {entry.body.action for entry in cast.log()}
    assert {"quick-character", "attack", "cast", "award-experience"} <= actions
    assert "failed" not in actions
