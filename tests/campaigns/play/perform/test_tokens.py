"""A request token makes an action happen once."""

import pytest

from campaigns.errors import Clash
from rules.errors import Refusal
from tests.support.cast import Cast


def test_a_double_tap_gives_one_award_and_one_entry(cast):
    hero = cast.add(name="Brannoc")
    award = {"characters": [hero], "law": 5, "reason": "Kept an oath", "token": "tap"}
    first = cast.do("award-alignment", **award)
    again = cast.do("award-alignment", **award)
    assert again == first == cast.log()[-1]
    assert cast.sheet(hero).alignment.points.law == 5


def test_the_same_token_with_other_inputs_clashes(cast):
    first = cast.do("roll", expression="1d6", token="tap")
    for other in ({"expression": "1d8"}, {"faces": [6]}, {"visibility": "gm"}):
        with pytest.raises(Clash):
            cast.do("roll", **{"expression": "1d6", **other}, token="tap")
    assert cast.log()[-1] == first


def test_a_token_counts_for_one_user_in_one_campaign(cast):
    alice = cast.do("roll", by=cast.alice, expression="1d6", token="tap")
    bob = cast.do("roll", by=cast.bob, expression="1d6", token="tap")
    assert bob.seq == alice.seq + 1

    other = Cast(suffix="2")
    seat = other.campaign.members.create(user=cast.alice.user, name="alice", role="player")
    assert other.do("roll", by=seat, expression="1d8", token="tap").body.inputs == {"expression": "1d8"}


def test_a_replay_of_a_blind_roll_shows_the_player_nothing(cast):
    for _ in range(2):
        seen = cast.do("roll", by=cast.alice, expression="1d6", visibility="blind", token="tap")
        assert seen.body is None
    assert cast.log()[-1].seq == seen.seq


def test_a_refused_request_does_not_use_up_its_token(cast):
    with pytest.raises(Refusal):
        cast.do("roll", expression="1d0", token="tap")
    assert cast.do("roll", expression="1d1", token="tap").body.result == {"total": 1}


def test_the_token_is_the_nonce_of_the_dice(cast):
    assert cast.do("roll", expression="1d6", token="Źdźbło 龍").body.nonce == "Źdźbło 龍"


@pytest.mark.parametrize("token", ["x" * 101, "a\x00b", "a\nb", "\ud800"])
def test_a_bad_token_is_refused(cast, token):
    with pytest.raises(Refusal) as refusal:
        cast.do("roll", expression="1d6", token=token)
    assert refusal.value.field == "token"
