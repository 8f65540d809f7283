"""Every plain form of the site, sent twice as a double tap or a reload sends it."""

import re
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.manage import founding, home_pages
from campaigns.models import Campaign, Invite
from campaigns.review.nights.service import end_night, start_night
from iridium_site import repeated_forms
from iridium_site.accounts.links import Purpose, make_link
from iridium_site.accounts.models import ApiToken, FormReceipt
from tests.support.campaign_pages import WEBHOOK, get, post, url
from tests.support.world import World, rolled_back, routes
from tests.test_routes import TABLE

PASSWORD = "a long enough one"
BROWSER = {"Accept": "text/html", "Origin": "http://testserver"}
NEW_CAMPAIGN = {"name": "The Fen", "system": "elric"}


def browser_of(user=None):
    browser = Client(enforce_csrf_checks=True, headers=BROWSER)
    if user:
        browser.force_login(user)
    return browser


def draw(browser):
    """Open a page with a form, and return its hidden field."""
    page = browser.get(reverse("account"), follow=True).text
    return {"csrfmiddlewaretoken": re.search(r'"csrfmiddlewaretoken" value="(\w+)"', page)[1]}


def double_tap(browser, address, typed):
    """The browser drops the first reply, cookies and all. Returns both replies."""
    cookies = deepcopy(browser.cookies)
    first = browser.post(address, typed)
    browser.cookies = cookies
    return first, browser.post(address, typed)


def everything_stored():
    return {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models()}


@pytest.mark.slow
def test_no_form_acts_twice(db):
    world = World()
    user = world.gm.user
    user.is_host = True
    user.set_unusable_password()
    user.save()
    downloads = {
        "campaign-import": get(world, world.gm, "campaign-export").getvalue(),
        "character-import": get(world, world.gm, "character-export", world.ash).getvalue(),
    }
    better = {"discord-connect": {"url": WEBHOOK}, "account_password": {"password1": PASSWORD}}
    acted = set()
    for name, parameters in routes():
        for ask in TABLE[name]:
            if ask.method != "POST" or name.startswith("api:"):
                continue
            with rolled_back():
                browser = browser_of(user)
                address = reverse(name, kwargs=world.arguments(name, parameters))
                typed = better.get(name, ask.data) | draw(browser)
                replies, stored = [], []
                for _ in range(2):
                    if name in downloads:
                        typed["file"] = SimpleUploadedFile("saved", downloads[name])
                    replies.append(browser.post(address, typed))
                    stored.append(everything_stored())
                first, second = ((reply.status_code, reply.get("Location")) for reply in replies)
                assert second == first, name
                if replies[0].status_code < 400:
                    assert stored[1] == stored[0], name
                    acted.add(name)
    assert acted >= {
        *downloads,
        *better,
        "campaign-new",
        "invite-create",
        "creature-add",
        "account_make_token",
    }


def test_every_post_form_has_the_token_that_this_relies_on():
    forms = [
        (path.name, form)
        for path in (settings.ASSETS_DIR / "templates").rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text("utf-8"), re.DOTALL)
    ]
    assert len(forms) > 20
    assert [name for name, form in forms if "{% csrf_token %}" not in form] == []


def test_a_double_tap_on_join_signs_in_and_seats_once(cast):
    post(cast, cast.gm, "invite-create", role="gm", days=7)
    browser, link = browser_of(), reverse("join", args=[Invite.objects.get().code])
    browser.get(link)
    typed = {"username": "Nia", "password1": PASSWORD, "next": link} | draw(browser)
    _, reply = double_tap(browser, reverse("account_signup"), typed)
    assert browser.get(reply["Location"]).url == url(cast, "table")
    assert [seen.body.text for seen in cast.log()].count("Nia joins as a GM.") == 1


@pytest.mark.parametrize("purpose", [Purpose.PASSWORD, Purpose.SIGN_IN])
def test_a_double_tap_on_a_one_time_link_signs_in_and_nobody_else(cast, purpose):
    browser, link = browser_of(), make_link(purpose, cast.alice.user)
    typed = {"password1": PASSWORD} | draw(browser)
    double_tap(browser, link, typed)
    assert "Your account, alice" in browser.get("/").text
    other = browser_of()
    assert other.post(link, typed).status_code == 409
    assert other.post(link, typed | draw(other)).status_code == 410
    assert "Your account" not in other.get("/").text


def test_a_reload_shows_the_same_token_for_a_minute_and_the_database_never_holds_it(cast):
    browser, address = browser_of(cast.alice.user), reverse("account_make_token")
    typed = draw(browser)
    first, second = (
        re.search(r"irid_[\w-]+", reply.text)[0] for reply in double_tap(browser, address, typed)
    )
    assert first == second
    with pytest.raises(zlib.error):
        zlib.decompress(FormReceipt.objects.get().reply)

    FormReceipt.objects.update(at=timezone.now() - timedelta(minutes=2))
    late = browser.post(address, typed)
    assert "That was already sent" in late.text
    assert first not in late.text
    assert ApiToken.objects.count() == 1


def test_a_form_drawn_afresh_or_changed_acts_again(cast):
    browser, address = browser_of(cast.outsider), reverse("campaign-new")
    drawn = draw(browser)
    for typed in (drawn, drawn | {"name": "The Moor"}, draw(browser)):
        browser.post(address, NEW_CAMPAIGN | typed)
    assert cast.outsider.seats.count() == 3


def test_a_refused_form_can_be_sent_again(cast):
    as_gm = {"user": cast.gm.user, "campaign_id": cast.campaign.id}
    start_night(**as_gm)
    browser = browser_of(cast.gm.user)
    typed = draw(browser)
    assert browser.post(url(cast, "night-start"), typed).status_code == 400
    end_night(**as_gm)
    assert browser.post(url(cast, "night-start"), typed).status_code == 302


def test_a_second_tap_waits_for_the_first(transactional_db, cast, monkeypatch):
    first_is_working, second_is_waiting = threading.Event(), threading.Event()

    def create_slowly(**typed):
        first_is_working.set()
        assert second_is_waiting.wait(30)
        return founding.create_campaign(**typed)

    take_receipt = repeated_forms.take_receipt

    def take_and_tell(key):
        receipt, is_first = take_receipt(key)
        if not is_first:
            second_is_waiting.set()
        return receipt, is_first

    monkeypatch.setattr(home_pages, "create_campaign", create_slowly)
    monkeypatch.setattr(repeated_forms, "take_receipt", take_and_tell)
    browser = browser_of(cast.outsider)
    typed = NEW_CAMPAIGN | draw(browser)

    def tap():
        twin = browser_of()
        twin.cookies = deepcopy(browser.cookies)
        try:
            return twin.post(reverse("campaign-new"), typed)["Location"]
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(tap)
        assert first_is_working.wait(30)
        assert pool.submit(tap).result() == first.result()
    assert Campaign.objects.filter(name="The Fen").count() == 1


def test_a_second_screen_does_not_end_a_later_night(cast):
    as_gm = {"user": cast.gm.user, "campaign_id": cast.campaign.id}
    first = start_night(**as_gm)
    assert f'name="night" value="{first.seq}"' in get(cast, cast.gm, "nights").text
    end_night(**as_gm)
    start_night(**as_gm)
    assert "Night 2 is under way now" in post(cast, cast.gm, "night-end", night=first.seq).text


def test_a_forms_address_left_in_the_bar_leads_to_its_page(cast):
    browser = browser_of(cast.gm.user)
    assert browser.get(url(cast, "member-role", cast.bob.key)).url == url(cast, "members")
    assert browser.get(reverse("account_make_token")).url == reverse("account")
    assert browser.get(reverse("campaign-new")).url == "/"
    assert "takes only POST" in get(cast, cast.gm, "night-end").text


def test_a_dead_invite_offers_nothing_to_send(cast):
    invite = Invite.objects.create(campaign=cast.campaign, expires=timezone.now())
    page = browser_of().get(reverse("join", args=[invite.code])).text
    assert "has expired" in page
    assert "Send it again" not in page


def test_a_second_screen_is_told_that_a_token_is_revoked_already(cast):
    ApiToken.issue(cast.alice.user)
    address = reverse("account_revoke_token", args=[ApiToken.objects.get().pk])
    cast.client(cast.alice).post(address)
    assert "revoked already" in cast.client(cast.alice).post(address).text
