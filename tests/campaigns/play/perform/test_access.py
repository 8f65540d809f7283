"""Who may act, and how often."""

from unittest.mock import patch

import pytest
from django.http import Http404

from campaigns.access import access_before_lock
from campaigns.errors import TooFast
from campaigns.manage.settings import set_archived
from campaigns.members.roles import remove_member
from campaigns.models import Campaign
from campaigns.play.perform import perform
from rules.errors import Forbidden, Refusal


def test_to_an_outsider_the_campaign_does_not_exist(cast):
    with pytest.raises(Http404):
        perform(user=cast.outsider, campaign_id=cast.campaign.id, action="roll", inputs={"expression": "1d6"})


def test_a_spectator_can_use_no_action(any_cast):
    for name in any_cast.campaign.game.actions:
        with pytest.raises(Forbidden):
            any_cast.do(name, by=any_cast.spectator)


def test_a_player_acts_only_for_their_own_character(any_cast):
    hero = any_cast.add(name="Brannoc", life={"current": 12, "max": 12})
    with pytest.raises(Forbidden):
        any_cast.do("damage", by=any_cast.bob, character=hero, points=3)
    any_cast.do("damage", by=any_cast.alice, character=hero, points=3)
    assert any_cast.sheet(hero).life == 9


@pytest.mark.parametrize("action", ["undo", "reveal", "edit", "award-experience", "award-alignment"])
def test_a_player_can_not_undo_edit_or_award(any_cast, action):
    with pytest.raises(Forbidden):
        any_cast.do(action, by=any_cast.alice)


def test_an_archived_campaign_takes_no_action(cast):
    Campaign.objects.filter(pk=cast.campaign.pk).update(archived=True)
    with pytest.raises(Refusal, match="archived"):
        cast.do("roll", expression="1d6")


def test_the_limit_is_for_each_user_and_lasts_a_minute(cast, settings):
    settings.ACTIONS_PER_MINUTE = 2
    with patch("campaigns.rate_limit.time") as clock:
        clock.time.return_value = 1000
        cast.do("roll", by=cast.alice, expression="1d6", token="first")
        cast.do("roll", by=cast.alice, expression="1d6")

        clock.time.return_value = 1045
        with pytest.raises(TooFast, match="15 seconds"):
            cast.do("roll", by=cast.alice, expression="1d6")
        # A replay rolls nothing, so it is not held back.
        replayed = cast.do("roll", by=cast.alice, expression="1d6", token="first")
        assert cast.do("roll", by=cast.bob, expression="1d6").seq == replayed.seq + 2

        clock.time.return_value = 1060
        assert cast.do("roll", by=cast.alice, expression="1d6").seq == replayed.seq + 3


def roll_as(member):
    inputs = {"expression": "1d6"}
    return perform(
        user=member.user, campaign_id=member.campaign_id, action="roll", inputs=inputs, member=member
    )


def test_a_member_removed_while_their_request_waits_for_the_lock_does_not_act(cast):
    waiting = access_before_lock(cast.alice.user, cast.campaign.id)
    remove_member(user=cast.gm.user, campaign_id=cast.campaign.id, key=cast.alice.key)
    with pytest.raises(Http404):
        roll_as(waiting)


def test_a_campaign_archived_while_a_request_waits_for_the_lock_takes_no_action(cast):
    waiting = access_before_lock(cast.alice.user, cast.campaign.id)
    set_archived(user=cast.gm.user, campaign_id=cast.campaign.id, archived=True)
    with pytest.raises(Refusal, match="archived"):
        roll_as(waiting)
