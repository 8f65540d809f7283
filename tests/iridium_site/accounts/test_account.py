import re

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models import Entry, Member, Role
from characters.models import Character, Notes
from iridium_site.accounts.closing import close_account
from iridium_site.accounts.models import ApiToken, User
from tests.support.factories import MemberFactory
from tests.support.server import PASSWORD


@pytest.fixture
def alice(cast):
    cast.alice.user.change_password(PASSWORD)
    return cast.client(cast.alice)


@pytest.fixture
def host(cast):
    return cast.client(User.objects.create_superuser("Hosty"))


def api_status(authorization):
    return Client().get("/api/v1/campaigns/", headers={"Authorization": authorization}).status_code


def test_a_token_is_shown_once_stored_hashed_and_revocable(cast, alice):
    token = alice.post(reverse("account_make_token"), {"label": "Dice bot"}).context["new_token"]
    page = alice.get(reverse("account")).text
    assert "Dice bot" in page
    assert token not in page + str(ApiToken.objects.values().get())
    assert api_status(f"Bearer {token}") == api_status(f"bearer  {token} ") == 200

    revoke = reverse("account_revoke_token", args=[ApiToken.objects.get().id])
    assert cast.client(cast.bob).post(revoke).status_code == 404
    alice.post(revoke)
    assert api_status(f"Bearer {token}") == 401


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nonsense", "Bearer é\0", "Basic YTpi"])
def test_bad_credentials_get_401(db, header):
    assert api_status(header) == 401


def test_tokens_have_a_limit(cast, alice):
    for _ in range(20):
        ApiToken.issue(cast.alice.user)
    assert "You can have 20 tokens" in alice.post(reverse("account_make_token")).text
    assert ApiToken.objects.count() == 20


def test_changing_a_password_takes_the_old_one(cast, alice):
    url, new = reverse("account_password"), "a whole new phrase"
    assert "not your current password" in alice.post(url, {"password": "wrong", "password1": new}).text
    assert "is changed" in alice.post(url, {"password": PASSWORD, "password1": new}, follow=True).text
    assert User.objects.get(username="alice").check_password(new)


def test_an_account_with_no_password_can_set_one(cast):
    cast.client(cast.bob).post(reverse("account_password"), {"password1": PASSWORD})
    assert User.objects.get(username="bob").check_password(PASSWORD)


def test_only_the_host_manages_accounts(cast, alice):
    bob = cast.bob.user.pk
    assert alice.get(reverse("host")).status_code == 403
    assert alice.post(reverse("host_password_link", args=[bob])).status_code == 403
    assert alice.post(reverse("account_close", args=[bob]), {"password": PASSWORD}).status_code == 403


def test_the_host_finds_someone_and_makes_a_password_link(cast, host, settings):
    assert [user.username for user in host.get(reverse("host"), {"name": "BO"}).context["page"]] == ["bob"]
    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    page = host.post(reverse("host_password_link", args=[cast.bob.user.pk])).text
    path = re.search(r'value="http://192.168.1.5:8000(/[^"]+)"', page)[1]
    assert "Set a password for bob" in Client().get(path).text


def test_closing_keeps_the_log_and_the_character(cast, alice):
    cast.add(name="Brannoc")
    cast.do("roll", by=cast.alice, expression="1d6")
    Notes.objects.create(character=Character.objects.get(), author=cast.alice, text="My secret plan")
    token = ApiToken.issue(cast.alice.user)
    before = list(Entry.objects.order_by("seq").values())

    url = reverse("account_close", args=[cast.alice.user.pk])
    assert "not your current password" in alice.post(url, {"password": "wrong"}).text
    assert "is closed" in alice.post(url, {"password": PASSWORD}, follow=True).text

    *kept, farewell = Entry.objects.order_by("seq").values()
    assert kept == before
    assert farewell["prev"] == before[-1]["hash"]
    assert Character.objects.get().name == "Brannoc"
    assert not Notes.objects.exists()
    assert not Member.objects.get(pk=cast.alice.pk).active
    assert api_status(f"Bearer {token}") == 401


def test_a_new_account_of_the_same_name_inherits_nothing(cast, host):
    host.post(reverse("account_close", args=[cast.alice.user.pk]))
    assert not User.objects.create_user("alice").seats.exists()


@pytest.mark.parametrize(("other_gms", "archived"), [(0, True), (1, False)])
def test_closing_the_last_gm_archives_the_campaign(cast, other_gms, archived):
    MemberFactory.create_batch(other_gms, campaign=cast.campaign, role=Role.GM)
    close_account(cast.gm.user)
    cast.campaign.refresh_from_db()
    assert cast.campaign.archived == archived
