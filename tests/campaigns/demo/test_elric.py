import pytest

from campaigns.demo import elric
from campaigns.demo.party import Party
from rules.core.sheet import Status
from rules.dice.source import CommittedDice
from rules.shared.encounter import turns
from tests.support.cast import Cast
from tests.support.factories import MemberFactory

DICE = {
    "drawn": CommittedDice._face,
    "lowest": lambda self, sides, purpose: 1,
    "highest": lambda self, sides, purpose: sides,
}


@pytest.mark.parametrize("dice", DICE)
def test_the_demo_ends_in_mid_fight_on_the_first_players_turn(db, monkeypatch, dice):
    monkeypatch.setattr(CommittedDice, "_face", DICE[dice])
    cast = Cast("elric")
    third = MemberFactory(campaign=cast.campaign)
    party = Party(cast.campaign, cast.gm.user, [cast.alice.user, cast.bob.user, third.user])

    elric.play(party)

    scene = party.scene()
    acting = turns.acting(scene)
    assert (acting.owner, acting.levels_waiting) == (str(cast.alice.key), 1)
    assert [sheet.status for sheet in scene.party()] == [Status.OK] * 3
    assert [sheet.status for sheet in scene.monsters() if sheet.name == "Brine demon"] == [Status.OK]
    assert [sheet.has_effect("Shaken") for sheet in scene.party()].count(True) == 1
