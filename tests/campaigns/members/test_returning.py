"""Invites in the hands of people who are, or were, at the table, and the seats of those who have gone."""

import pytest
from django.urls import reverse

from campaigns.members.invites import accept_invite, create_invite
from campaigns.members.roles import change_role, leave_campaign, remove_member
from campaigns.models import Invite, Member
from iridium_site.accounts.closing import close_account
from rules.errors import Refusal
from tests.support.campaign_pages import get, one_line, post, url


def as_gm(cast):
    return {"user": cast.gm.user, "campaign_id": cast.campaign.id}


def leave(member):
    leave_campaign(user=member.user, campaign_id=member.campaign_id)


def test_a_demotion_holds_against_an_old_link(cast):
    code = create_invite(**as_gm(cast)).code
    change_role(**as_gm(cast), key=cast.alice.key, role="spectator")
    leave(cast.alice)
    page = cast.client(cast.alice).post(reverse("join", args=[code]), follow=True).text
    assert cast.alice.user.seats.get().role == "spectator"
    assert "you stay a spectator here" in page
    assert accept_invite(user=cast.outsider, code=code).role == "player"


def test_an_invite_made_after_they_left_gives_its_role(cast):
    leave(cast.spectator)
    assert accept_invite(user=cast.spectator.user, code=create_invite(**as_gm(cast)).code).role == "player"


def test_a_gm_who_left_comes_back_as_no_more_than_the_link_gives(cast):
    code = create_invite(**as_gm(cast)).code
    change_role(**as_gm(cast), key=cast.alice.key, role="gm")
    leave(cast.alice)
    assert accept_invite(user=cast.alice.user, code=code).role == "player"


def test_a_removal_holds_against_an_old_link(cast):
    code = create_invite(**as_gm(cast)).code
    remove_member(**as_gm(cast), key=cast.alice.key)
    with pytest.raises(Refusal, match="used or revoked"):
        accept_invite(user=cast.alice.user, code=code)


def test_a_member_is_told_that_an_invite_leaves_their_role_alone(cast):
    link = reverse("join", args=[create_invite(**as_gm(cast), role="gm").code])
    assert "is for a GM, but you stay a player here" in cast.client(cast.alice).get(link, follow=True).text


@pytest.mark.parametrize("left_first", [False, True])
def test_a_closed_accounts_seat_gives_the_characters_only(any_cast, left_first):
    cast = any_cast
    ids = [cast.add(name="Ash"), cast.add(name="Elm")]
    birch = cast.add(cast.bob, name="Birch")
    private = cast.do("note", by=cast.alice, text="I pocket it", visibility="private")
    if left_first:
        leave(cast.alice)
    close_account(cast.alice.user)
    assert "Empty seats" in get(cast, cast.gm, "members").text
    post(cast, cast.gm, "invite-create", seat=cast.alice.key, role="player", days=7)

    heir = accept_invite(user=cast.outsider, code=Invite.objects.get().code)

    assert cast.log(heir)[private.seq - 1].body is None
    assert [cast.sheet(id).owner for id in [*ids, birch]] == [str(heir.key), str(heir.key), str(cast.bob.key)]
    assert Member.objects.values_list("name", "user").get(pk=cast.alice.pk) == ("alice", None)
    assert not Invite.objects.usable().exists()
    assert "Empty seats" not in get(cast, cast.gm, "members").text


def test_a_player_at_the_table_can_take_on_the_characters(cast):
    ash = cast.add(name="Ash")
    close_account(cast.alice.user)
    link = reverse("join", args=[create_invite(**as_gm(cast), seat=cast.alice.key).code])
    assert "with alice’s characters" in one_line(cast.client(cast.bob).get(link).text)
    assert "spectator can" in cast.client(cast.spectator).post(link).text
    cast.client(cast.bob).post(link)
    assert cast.sheet(ash).owner == str(cast.bob.key)


@pytest.mark.parametrize(
    ("page", "question"),
    [
        ("member-hand-over", "Hand over to alice?"),
        ("member-remove", "Remove alice?"),
        ("leave", "Leave The Vale?"),
    ],
)
def test_what_cannot_be_taken_back_is_asked_first(cast, page, question):
    args = [] if page == "leave" else [cast.alice.key]
    assert f'href="{url(cast, page, *args)}"' in get(cast, cast.gm, "members").text
    assert question in get(cast, cast.gm, page, *args).text
    assert len(cast.log()) == 1
