from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.manage.settings import set_archived
from campaigns.members import invites
from campaigns.models import Invite, Member
from rules.errors import Refusal
from tests.support.campaign_pages import get, last_text, post
from tests.support.factories import MemberFactory, UserFactory


def invite(cast, **options):
    return invites.create_invite(user=cast.gm.user, campaign_id=cast.campaign.id, **options)


def link(invite):
    return reverse("join", args=[invite.code])


def test_a_newcomer_goes_from_the_link_to_the_table_with_one_form(cast):
    url, browser = link(invite(cast)), Client()
    page = browser.get(url).text
    assert "The Vale" in page
    assert f'name="next" value="{url}"' in page
    typed = {"username": "Źdźbło", "password1": "a long enough one", "next": url}
    assert browser.post(reverse("account_signup"), typed).url == url
    assert browser.get(url).url == reverse("table", args=[cast.campaign.id])
    assert last_text(cast) == "Źdźbło joins as a player."


def test_opening_a_link_joins_nobody_until_they_say_yes(cast):
    url, browser = link(invite(cast, role="spectator")), cast.client(cast.outsider)
    assert "Join as olive" in browser.get(url).text
    assert not cast.outsider.seats.exists()
    browser.post(url)
    browser.post(url)
    assert cast.outsider.seats.get().role == "spectator"
    assert [seen.body.action for seen in cast.log()].count("join") == 1


def test_a_member_who_opens_a_link_keeps_their_role_and_goes_to_the_table(cast):
    reply = cast.client(cast.alice).get(link(invite(cast, role="gm")))
    assert reply.url == reverse("table", args=[cast.campaign.id])
    assert cast.alice.user.seats.get().role == "player"


@pytest.mark.parametrize("fate", ["expired", "revoked", "archived"])
def test_a_dead_invite_says_why(cast, fate):
    dead = invite(cast)
    if fate == "expired":
        Invite.objects.update(expires=timezone.now() - timedelta(seconds=1))
    elif fate == "revoked":
        post(cast, cast.gm, "invite-revoke", dead.pk)
    else:
        set_archived(user=cast.gm.user, campaign_id=cast.campaign.id, archived=True)
    for reply in (Client().get(link(dead)), cast.client(cast.outsider).post(link(dead))):
        assert reply.status_code == 410
        assert fate in reply.text
    assert not cast.outsider.seats.exists()


@pytest.mark.parametrize("code", ["abc", "龍", "a%00b", "a" * 5000], ids=["short", "script", "null", "long"])
def test_a_mangled_link_is_not_found(db, code):
    assert Client().get(f"/join/{code}/").status_code == 404


def test_a_link_typed_in_capitals_works(cast):
    assert "The Vale" in Client().get(f"/join/{invite(cast).code.upper()}/").text


def test_an_invite_for_a_gm_works_once(cast):
    code = invite(cast, role="gm").code
    assert invites.accept_invite(user=cast.outsider, code=code).is_gm
    with pytest.raises(Refusal, match="used or revoked"):
        invites.accept_invite(user=UserFactory(), code=code)


def test_an_empty_seat_passes_to_whoever_accepts_its_invite(cast):
    seat = MemberFactory(campaign=cast.campaign, user=None, name="far away")
    assert "far away" in get(cast, cast.gm, "members").text
    post(cast, cast.gm, "invite-create", seat=seat.key, role="player", days=7)
    assert invites.accept_invite(user=cast.outsider, code=Invite.objects.get().code).key == seat.key
    assert Member.objects.get(pk=seat.pk).name == "olive"


def test_a_full_table_takes_nobody_more(cast, monkeypatch):
    monkeypatch.setattr(invites, "MAX_MEMBERS", 4)
    assert "is full" in cast.client(cast.outsider).post(link(invite(cast))).text


def test_only_gms_see_invites_and_their_codes(cast):
    page = post(cast, cast.gm, "invite-create", role="player", days=3).text
    made = Invite.objects.get()
    assert timedelta(days=3) - (made.expires - made.created) < timedelta(minutes=1)
    assert f"http://testserver{link(made)}" in page
    assert "<svg" in get(cast, cast.gm, "invite-qr", made.pk).text
    assert get(cast, cast.alice, "invite-qr", made.pk).status_code == 403
    assert made.code not in get(cast, cast.alice, "members").text
    assert made.code.encode() not in get(cast, cast.alice, "log-export").getvalue()


def test_links_use_the_public_address(cast, settings):
    settings.PUBLIC_URL = "https://table.example"
    url = link(invite(cast))
    assert f'value="https://table.example{url}"' in get(cast, cast.gm, "members").text


@pytest.mark.parametrize("days", ["0", "91", "soon", "", "9" * 5000], ids=lambda days: days[:5])
def test_bad_days_are_refused_beside_the_field(cast, days):
    reply = post(cast, cast.gm, "invite-create", role="player", days=days)
    assert reply.status_code == 400
    assert 'id="id_days_error"' in reply.text
    assert not Invite.objects.exists()
