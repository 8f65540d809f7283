"""Each error page says what happened, and gives back what was typed."""

import pytest
from django.test import Client
from django.urls import reverse

from iridium_site.accounts.models import ApiToken

FROM_OUR_PAGE = {
    "Host": "testserver",
    "Origin": "http://testserver",
    "Accept": "text/html",
    "Referer": "http://testserver/accounts/",
}
TYPED = "label=O%27Brien+%3Cb%3E"
SHOWN = "Label: O&#x27;Brien &lt;b&gt;"
AGAIN = "Send it again"
TOKENS = "/accounts/tokens/"


def send(client, url, body=TYPED, **headers):
    return client.post(url, body, "application/x-www-form-urlencoded", headers=FROM_OUR_PAGE | headers)


def test_an_unknown_address_lists_no_routes(client):
    reply = client.get("/nowhere/")
    assert reply.status_code == 404
    assert "There is no page at this address" in reply.text
    assert "tried" not in reply.text


def test_a_view_gives_its_own_reason(cast):
    reply = cast.client(cast.outsider).get(reverse("members", args=[cast.campaign.id]))
    assert reply.status_code == 404
    assert "You are in no campaign with this address" in reply.text


def test_a_refused_form_is_shown_but_not_offered_again(cast):
    reply = send(cast.client(cast.alice), reverse("host_password_link", args=[cast.bob.user_id]))
    assert reply.status_code == 403
    assert "Only the site&#x27;s host" in reply.text
    assert SHOWN in reply.text
    assert AGAIN not in reply.text
    assert 'href="http://testserver/accounts/">Go back' in reply.text


def test_an_unknown_host_name_is_explained(client):
    reply = client.get("/", headers={"Host": "unknown.invalid"})
    assert reply.status_code == 400
    assert "IRIDIUM_ALLOWED_HOSTS" in reply.text


@pytest.mark.parametrize(("url", "status"), [(TOKENS, 400), ("/nowhere/", 404)])
def test_a_form_with_too_many_fields_does_not_break_the_error_page(cast, url, status):
    assert send(cast.client(cast.alice), url, "a=1&" * 20_000).status_code == status


def test_too_many_tries_keep_no_password(cast):
    client = cast.client(cast.alice)
    for _ in range(6):
        reply = send(client, reverse("account_password"), "password=old-secret&password1=new-secret")
    assert (reply.status_code, reply["Retry-After"]) == (429, "60")
    assert "Wait a minute" in reply.text
    assert "secret" not in reply.text
    assert AGAIN not in reply.text


def test_a_crash_keeps_the_typing_and_hides_the_cause(cast, monkeypatch):
    def crash(*args):
        raise RuntimeError("the inner cause")

    monkeypatch.setattr(ApiToken, "issue", crash)
    client = cast.client(cast.alice)
    client.raise_request_exception = False
    reply = send(client, TOKENS)
    assert reply.status_code == 500
    assert SHOWN in reply.text
    assert AGAIN in reply.text
    assert "the inner cause" not in reply.text


def test_a_stale_form_can_be_sent_again(cast):
    client = Client(enforce_csrf_checks=True)
    client.force_login(cast.alice.user)
    reply = send(client, TOKENS)
    assert reply.status_code == 403
    assert SHOWN in reply.text
    assert not ApiToken.objects.exists()
    send(client, TOKENS, f"{TYPED}&csrfmiddlewaretoken={reply.context['csrf_token']}")
    assert ApiToken.objects.get().label == "O'Brien <b>"


@pytest.mark.parametrize("origin", ["http://other.invalid", "http://testserver.invalid", "null", ""])
def test_another_sites_form_is_never_shown_or_offered(cast, origin):
    client = Client(enforce_csrf_checks=True)
    client.force_login(cast.alice.user)
    reply = send(client, TOKENS, Origin=origin, Referer=f"{origin}/")
    assert reply.status_code == 403
    assert [text for text in ("Brien", AGAIN, "Go back") if text in reply.text] == []


def test_an_expired_sign_in_keeps_the_form(db, client):
    reply = send(client, TOKENS)
    assert reply.status_code == 403
    assert "Your sign-in has expired" in reply.text
    assert SHOWN in reply.text
    assert AGAIN in reply.text


def test_a_script_or_a_link_is_still_sent_to_sign_in(db, client):
    assert send(client, TOKENS, Accept="*/*").status_code == 302
    assert client.get(reverse("account"), headers=FROM_OUR_PAGE).status_code == 302
