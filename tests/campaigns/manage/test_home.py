import pytest
from django.test import Client
from django.urls import reverse

from campaigns.manage.settings import set_archived
from campaigns.models import Campaign
from rules.games import GAMES


def test_the_signed_out_are_welcomed_and_see_no_campaign(cast):
    page = Client().get("/").text
    assert "Sign in to play" in page
    assert "The Vale" not in page


def test_home_lists_your_own_campaigns_only(cast):
    assert "The Vale" in cast.client(cast.alice).get("/").text
    outsider = cast.client(cast.outsider).get("/").text
    assert "The Vale" not in outsider
    assert "Begin a campaign below" in outsider


def test_archived_campaigns_are_set_apart(cast):
    set_archived(user=cast.gm.user, campaign_id=cast.campaign.id, archived=True)
    page = cast.client(cast.alice).get("/").text
    assert page.index("Archived campaigns (1)") < page.index("The Vale")


@pytest.mark.parametrize("system", sorted(GAMES))
def test_whoever_begins_a_campaign_is_its_gm_and_goes_on_to_invite(cast, system):
    typed = {"name": "  Źdźbło   龍 O'Brien <b> ", "system": system}
    reply = cast.client(cast.outsider).post(reverse("campaign-new"), typed, follow=True)
    seat = cast.outsider.seats.get()
    assert (seat.role, seat.campaign.system) == ("gm", system)
    assert seat.campaign.name == "Źdźbło 龍 O'Brien <b>"
    assert "Make an invite link" in reply.text
    assert "O&#x27;Brien &lt;b&gt;" in reply.text


@pytest.mark.parametrize("system", sorted(GAMES))
def test_a_campaign_of_one_is_a_click_away(cast, system):
    reply = cast.client(cast.outsider).post(reverse("campaign-solo"), {"system": system})
    campaign = cast.outsider.seats.get().campaign
    assert (campaign.name, campaign.system) == ("olive’s own table", system)
    assert reply.url == reverse("table", args=[campaign.id])


@pytest.mark.parametrize(
    ("name", "system", "message"),
    [
        ("x" * 61, "iridium", "at most 60 characters"),
        ("Ember", "chess", "Choose one of"),
        ("Em\x07ber", "iridium", "U+0007"),
        (" ", "iridium", "required"),
    ],
)
def test_a_refused_campaign_keeps_the_typing(cast, name, system, message):
    reply = cast.client(cast.outsider).post(reverse("campaign-new"), {"name": name, "system": system})
    assert reply.status_code == 400
    assert message in reply.text
    assert f'value="{name}"' in reply.text
    assert Campaign.objects.count() == 1
