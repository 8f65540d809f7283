"""Real dice, and no second try at drawn ones."""

from dataclasses import replace

import pytest

from campaigns.models import Head
from rules.dice.source import NeedDie
from rules.errors import Forbidden, Refusal


def promised_key(cast):
    return Head.objects.get(campaign=cast.campaign).next_key


def test_typed_dice_are_marked_so(cast):
    body = cast.do("roll", expression="1d20 + 1d6", faces=[17, 2]).body
    assert body.result == {"total": 19}
    assert [die.tree() for die in body.dice] == [
        {"sides": 20, "face": 17, "entered": True},
        {"sides": 6, "face": 2, "entered": True},
    ]


def test_too_few_faces_name_the_next_die_and_write_nothing(cast):
    before = cast.log()
    with pytest.raises(NeedDie, match="d6"):
        cast.do("roll", expression="1d20 + 1d6", faces=[17])
    assert cast.log() == before


@pytest.mark.parametrize("faces", [[3, 3], [7], [0], [-1], ["six"], 6, [1] * 2501])
def test_faces_that_do_not_fit_are_refused(cast, faces):
    before = cast.log()
    with pytest.raises(Refusal) as refusal:
        cast.do("roll", expression="1d6", faces=faces)
    assert refusal.value.field.startswith("faces")
    assert cast.log() == before


def test_players_type_dice_only_if_the_campaign_allows(cast):
    with pytest.raises(Forbidden):
        cast.do("roll", by=cast.alice, expression="1d6", faces=[6])
    cast.do("set-house-rules", real_dice=True)
    assert cast.do("roll", by=cast.alice, expression="1d6", faces=[6]).body.result == {"total": 6}
    with pytest.raises(Refusal, match="blind"):
        cast.do("roll", by=cast.alice, expression="1d6", faces=[6], visibility="blind")


def test_a_refusal_leaves_the_promised_key_unspent(cast):
    key = promised_key(cast)
    with pytest.raises(Refusal):
        cast.do("roll", expression="1d1!")
    assert cast.do("roll", expression="1d6").body.key == key


@pytest.mark.parametrize(
    ("error", "message"), [(Refusal("Too high."), "Too high."), (KeyError("secret"), "went wrong")]
)
def test_a_rule_that_fails_after_drawing_spends_the_key(cast, monkeypatch, error, message):
    def faulty(scene, inputs):
        scene.dice.roll(6, "luck")
        raise error

    actions = cast.campaign.game.actions
    monkeypatch.setitem(actions, "roll", replace(actions["roll"], run=faulty))
    key = promised_key(cast)
    for _ in range(2):
        with pytest.raises(Refusal, match=message):
            cast.do("roll", by=cast.alice, expression="1d6", token="tap")

    *_, before, failed = (seen.body for seen in cast.log(cast.bob))
    assert (failed.action, failed.key, len(failed.dice)) == ("failed", key, 1)
    assert before.action != "failed"
    assert "secret" not in failed.model_dump_json()
    assert promised_key(cast) != key
