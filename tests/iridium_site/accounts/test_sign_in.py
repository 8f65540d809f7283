from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from iridium_site.accounts.links import Purpose, make_link
from iridium_site.accounts.models import OneTimeLink, User
from tests.support.server import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def user():
    return User.objects.create_user("Łucja", PASSWORD)


def sign_in(name="Łucja", password=PASSWORD, address="10.0.0.1", next="", **headers):
    data = {"login": name, "password": password, "next": next}
    return Client(REMOTE_ADDR=address).post(reverse("account_login"), data, headers=headers)


def signed_in(client):
    return client.get(reverse("account")).status_code == 200


def test_any_letter_case_signs_in(user):
    assert signed_in(sign_in(" łUCJA ").client)


def test_a_wrong_password_and_an_unknown_name_read_the_same(user):
    for page in (sign_in(password="wrong"), sign_in(name="Nobody")):
        assert page.context["form"].non_field_errors() == ["That name and password don't match."]


def test_sign_in_never_leads_to_another_site(user):
    assert sign_in(next="https://elsewhere.example/").url == "/"


def test_five_guesses_stop_that_address_but_not_the_player(user):
    for name in ("Łucja", "łucja", "ŁUCJA", "Łｕcja", "łuCja"):
        sign_in(name, "wrong", address="10.0.0.66")
    assert "Too many wrong passwords" in sign_in(address="10.0.0.66").text
    assert "Too many wrong passwords" in sign_in(address="10.0.0.66", x_forwarded_for="10.0.0.7").text
    assert sign_in(address="10.0.0.1").status_code == 302


def test_one_players_guesses_do_not_stop_the_rest_of_the_house(user):
    for _ in range(6):
        sign_in("Bob", "wrong")
    assert sign_in().status_code == 302


def test_an_address_cannot_try_name_after_name(user):
    for number in range(20):
        sign_in(f"user{number}", "wrong")
    assert "Too many wrong passwords" in sign_in().text


def test_a_link_survives_previews_and_works_once(client, user):
    link = make_link(Purpose.SIGN_IN, user)
    for preview in (client.get, client.head, client.get):
        assert preview(link).status_code == 200
    assert not signed_in(client)
    client.post(link)
    assert signed_in(client)
    assert Client().post(link).status_code == 410


def test_a_password_link_replaces_the_password_and_ends_other_sessions(client, user):
    old_session = sign_in().client
    link = make_link(Purpose.PASSWORD, user)
    assert "too short" in client.post(link, {"password1": "short"}).text
    client.post(link, {"password1": "a whole new phrase"})
    assert signed_in(client)
    assert not signed_in(old_session)
    assert sign_in().status_code == 200
    assert sign_in(password="a whole new phrase").status_code == 302


def test_links_expire_are_replaced_and_are_not_stored(client, user):
    first, second = make_link(Purpose.PASSWORD, user), make_link(Purpose.PASSWORD, user)
    assert [client.get(link).status_code for link in (first, second)] == [410, 200]
    assert second.split("/")[-2] not in str(OneTimeLink.objects.values().get())
    OneTimeLink.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert client.get(second).status_code == 410


def test_only_one_host_is_made_by_link(client):
    first, second = make_link(Purpose.HOST), make_link(Purpose.HOST)
    client.post(first, {"username": "Morgan", "password1": PASSWORD})
    assert signed_in(client)
    assert Client().post(second, {"username": "Mallory", "password1": PASSWORD}).status_code == 410
    assert list(User.objects.values_list("username", "is_host")) == [("Morgan", True)]
