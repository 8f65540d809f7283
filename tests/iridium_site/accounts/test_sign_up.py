from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Invite
from iridium_site.accounts import adapter
from iridium_site.accounts.models import User
from tests.support.server import PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(client, name="Wren", password=PASSWORD, **extra):
    return client.post(reverse("account_signup"), {"username": name, "password1": password, **extra})


def invite_link(cast, days=1, **fields):
    invite = Invite.objects.create(campaign=cast.campaign, expires=timezone.now() + timedelta(days), **fields)
    return reverse("join", args=[invite.code])


@pytest.fixture
def open_site(settings):
    settings.OPEN_SIGNUP = True


@pytest.mark.parametrize("next_url", ["", "/", "/join/guess/", "/join/\0/", "/nowhere/"])
def test_sign_up_is_closed_without_an_invite(client, next_url):
    assert "By invite only" in sign_up(client, next=next_url).text
    assert not User.objects.exists()


def test_an_invite_leads_through_two_fields_and_back(client, cast):
    link = invite_link(cast)
    page = client.get(reverse("account_signup"), {"next": link})
    assert list(page.context["form"].fields) == ["username", "password1"]
    assert f'name="next" value="{link}"' in page.text

    assert sign_up(client, next=link).url == link
    wren = User.objects.get(username="Wren")
    assert client.session["_auth_user_id"] == str(wren.pk)
    assert not wren.is_host


@pytest.mark.parametrize("state", [{"days": -1}, {"revoked": True}])
def test_a_dead_invite_opens_nothing(client, cast, state):
    assert sign_up(client, next=invite_link(cast, **state)).status_code == 403


@pytest.mark.parametrize("name", ["Źdźbło 龍", "O'Brien", "अर्जुन", "علی‌رضا", "a@example.org"])
def test_names_in_any_script(client, open_site, name):
    sign_up(client, f"  {name} ")
    assert User.objects.get().username == name


@pytest.mark.parametrize(
    ("first", "second"),
    [("Łucja", "łUCJA"), ("Straße", "STRASSE"), ("Zoë", "Zoe\u0308"), ("Al Bo", "ａｌ  bo")],
)
def test_two_spellings_are_one_name(client, open_site, first, second):
    User.objects.create_user(first)
    assert "already has that name" in sign_up(client, second).text


@pytest.mark.parametrize(
    ("name", "password", "message"),
    [
        ("<b>", PASSWORD, "needs a letter or digit"),
        ("...", PASSWORD, "needs a letter or digit"),
        ("a\u202eb", PASSWORD, "needs a letter or digit"),
        ("a\0b", PASSWORD, "Null characters"),
        ("x" * 41, PASSWORD, "at most 40"),
        ("ﷺ" * 3, PASSWORD, "at most 40"),  # Each becomes 18 characters.
        ("Wren", "short", "too short"),
        ("Wren", "password123", "too common"),
        ("Wren", "x" * 201, "at most 200"),
    ],
)
def test_bad_input_is_explained_and_kept(client, open_site, name, password, message):
    page = sign_up(client, name, password)
    assert message in page.text
    assert page.context["form"]["username"].value() == name
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_name_taken_between_the_check_and_the_save(client, open_site, monkeypatch):
    User.objects.create_user("Wren")
    monkeypatch.setattr(adapter, "check_new_name", lambda name: name)
    assert "already has that name" in sign_up(client).text
