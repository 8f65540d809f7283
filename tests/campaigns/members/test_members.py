import pytest
from django.urls import reverse

from campaigns.members.invites import accept_invite, create_invite
from campaigns.models import Invite
from tests.support.campaign_pages import get, last_text, post


def roles(cast):
    return dict(cast.campaign.members.filter(active=True).values_list("name", "role"))


def test_a_gm_changes_a_role(cast):
    assert "sam is now a player" in post(cast, cast.gm, "member-role", cast.spectator.key, role="Player").text
    assert roles(cast)["sam"] == "player"
    assert last_text(cast) == "morgan makes sam a player."


def test_an_unknown_role_is_refused(cast):
    assert "Choose one of" in post(cast, cast.gm, "member-role", cast.alice.key, role="king").text
    assert roles(cast)["alice"] == "player"


def test_handing_over_swaps_the_screen_and_revokes_invites_to_it(cast):
    for role in ("gm", "player"):
        create_invite(user=cast.gm.user, campaign_id=cast.campaign.id, role=role)
    post(cast, cast.gm, "member-hand-over", cast.bob.key)
    assert roles(cast) == {"morgan": "player", "alice": "player", "bob": "gm", "sam": "spectator"}
    assert [invite.role for invite in Invite.objects.usable()] == ["player"]


def test_a_removed_players_rolls_stay_and_their_character_can_be_reassigned(cast):
    brann = cast.add(name="Brann")
    cast.do("roll", by=cast.alice, expression="1d6", character=brann)
    create_invite(user=cast.gm.user, campaign_id=cast.campaign.id)
    post(cast, cast.gm, "member-remove", cast.alice.key)
    assert "Brann rolls 1d6" in get(cast, cast.bob, "log", player=cast.alice.key).text
    assert get(cast, cast.alice, "log").status_code == 404
    assert not Invite.objects.usable().exists()
    cast.do("reassign", character=brann, owner="bob")
    assert cast.sheet(brann).owner == str(cast.bob.key)


def test_one_of_two_gms_may_leave_but_not_the_last(cast):
    post(cast, cast.gm, "member-role", cast.alice.key, role="gm")
    assert "You have left The Vale" in post(cast, cast.gm, "leave").text
    assert "Hand the campaign over or archive it" in post(cast, cast.alice, "leave").text
    assert "needs a GM" in post(cast, cast.alice, "member-role", cast.alice.key, role="player").text
    assert roles(cast) == {"alice": "gm", "bob": "player", "sam": "spectator"}
    post(cast, cast.alice, "campaign-archive")
    post(cast, cast.alice, "leave")
    assert roles(cast) == {"bob": "player", "sam": "spectator"}


def test_someone_who_comes_back_has_their_old_seat(cast):
    post(cast, cast.alice, "leave")
    invite = create_invite(user=cast.gm.user, campaign_id=cast.campaign.id)
    assert accept_invite(user=cast.alice.user, code=invite.code).key == cast.alice.key


@pytest.mark.parametrize("name", ["member-role", "member-hand-over", "member-remove"])
def test_a_player_cannot_rearrange_the_table(cast, name):
    before = roles(cast)
    url = reverse(name, args=[cast.campaign.id, cast.bob.key])
    assert cast.client(cast.alice).post(url, {"role": "gm"}).status_code == 403
    assert roles(cast) == before


@pytest.mark.parametrize("name", ["member-hand-over", "member-remove"])
def test_a_gm_is_not_their_own_heir_or_exile(cast, name):
    assert "notice error" in post(cast, cast.gm, name, cast.gm.key).text
    assert roles(cast)["morgan"] == "gm"
