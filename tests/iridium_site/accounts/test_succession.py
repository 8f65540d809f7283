"""Getting back in: after a forgotten password, or when the only GM or host has gone."""

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.members.roles import change_role
from iridium_site.accounts.closing import close_account
from iridium_site.accounts.links import Purpose, make_link
from iridium_site.accounts.models import ApiToken
from tests.support.campaign_pages import last_text, post
from tests.support.factories import UserFactory

PASSWORD = "a long enough one"


@pytest.fixture
def host(db):
    user = UserFactory(username="hana", is_host=True)
    user.change_password(PASSWORD)
    return user


def closing_page(cast, user):
    return cast.client(user).get(reverse("account_close", args=[user.pk])).text


def test_a_password_link_revokes_api_tokens(cast):
    program = Client(headers={"Authorization": f"Bearer {ApiToken.issue(cast.alice.user)}"})
    assert program.get("/api/v1/me/").status_code == 200
    Client().post(make_link(Purpose.PASSWORD, cast.alice.user), {"password1": PASSWORD})
    assert program.get("/api/v1/me/").status_code == 401


def test_a_new_password_ends_the_lockout(cast):
    def sign_in(password):
        return Client().post(reverse("account_login"), {"login": "Alice", "password": password})

    for _ in range(5):
        sign_in("a wrong guess")
    assert "Too many wrong passwords" in sign_in("another").text
    Client().post(make_link(Purpose.PASSWORD, cast.alice.user), {"password1": PASSWORD})
    assert sign_in(PASSWORD).status_code == 302


def test_the_only_gm_is_warned_by_the_campaigns_name(cast):
    assert "morgan is the only GM of The Vale" in closing_page(cast, cast.gm.user)
    change_role(user=cast.gm.user, campaign_id=cast.campaign.id, key=cast.bob.key, role="gm")
    assert "only GM" not in closing_page(cast, cast.gm.user)


def test_the_host_appoints_a_gm_who_reopens_the_campaign(cast, host):
    browser = cast.client(host)
    assert "The Vale" not in browser.get(reverse("host")).text
    close_account(cast.gm.user)
    assert "A GM for The Vale" in browser.get(reverse("host")).text
    browser.post(reverse("host_appoint_gm"), {"member": cast.alice.pk})
    assert last_text(cast) == "hana, the site's host, makes alice a GM."
    assert "open again" in post(cast, cast.alice, "campaign-reopen").text


def test_the_host_has_no_say_in_a_campaign_with_a_gm(cast, host):
    page = cast.client(host).post(reverse("host_appoint_gm"), {"member": cast.alice.pk}, follow=True).text
    assert "has a GM already" in page
    assert cast.alice.user.seats.get().role == "player"


def test_the_only_host_is_warned_and_can_make_another(cast, host):
    assert "only host" in closing_page(cast, host)
    address = reverse("host_make_host", args=[cast.alice.user.pk])
    assert "not your current password" in cast.client(host).post(address, {"password": "a guess"}).text
    cast.client(host).post(address, {"password": PASSWORD})
    assert "only host" not in closing_page(cast, host)
    assert cast.client(cast.alice).get(reverse("host")).status_code == 200
