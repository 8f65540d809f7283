"""The pages in Chromium: narrow, on paper, and back from an expired sign-in."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.play.scenes import scene_for
from characters.bestiary import save_creature
from tests.browser.audit import NARROWEST, misfits
from tests.browser.play import fill
from tests.support.campaign_pages import url
from tests.support.cast import Cast
from tests.support.reference_pages import NAMES
from tests.support.server import PASSWORD

NAME = " ".join(NAMES)


class Site:
    """A campaign with a crowded sheet. It is all made first, since the ORM can't run beside Playwright."""

    def __init__(self, address, system):
        self.address = address
        self.cast = cast = Cast(system)
        cast.gm.user.is_host = True
        cast.gm.user.set_password(PASSWORD)
        cast.gm.user.save()
        game, table = cast.campaign.game, scene_for(cast.gm).table
        self.chapters = [chapter.key for chapter in game.chapters(table)]
        wares = [{"name": ware.name} for ware in game.wares(table).values()]
        self.hero = cast.add(name=NAME, items=[*wares[:24], {"name": "W" * 60}])
        story = dict.fromkeys(game.description_fields, "Long ago, and far away.")
        cast.do("describe", character=self.hero, description=story)
        for points in ({"law": 12}, {"chaos": 120, "law": -4}, {"neutral": 30}):
            self.seq = cast.do("award-alignment", characters=[self.hero], reason=NAME, **points).seq
        self.creature = save_creature(gm=cast.gm, data={"name": "W" * 60}).id
        self.session = cast.client(cast.gm).cookies["sessionid"].value

    def signed_in(self, page):
        page.context.add_cookies([{"name": "sessionid", "value": self.session, "url": self.address}])
        return page

    def url(self, name, *args):
        return self.address + url(self.cast, name, *args)


@pytest.fixture(params=["iridium", "elric"])
def site(request, live_server):
    return Site(live_server.url, request.param)


one_game = pytest.mark.parametrize("site", ["elric"], indirect=True)


@pytest.mark.slow
def test_a_games_crowded_pages_fit_a_phone(site, new_page):
    page = site.signed_in(new_page(viewport=NARROWEST))
    found = []
    for address in (
        *(site.url("rules-chapter", key) for key in site.chapters),
        site.url("rules") + "?q=armor",
        site.url("character-history", site.hero),
        site.url("character-alignment", site.hero),
        site.url("character-then", site.hero, site.seq),
        site.url("character-print", site.hero) + "?secrets=on",
        site.url("bestiary"),
        site.url("creature-change", site.creature),
        site.url("creature-delete", site.creature),
    ):
        assert page.goto(address).ok
        found += [(address, fault) for fault in misfits(page)]
    assert found == []


def test_a_crowded_sheet_prints_on_one_leaf(site, new_page):
    page = site.signed_in(new_page())
    page.goto(site.url("character-print", site.hero))
    page.get_by_label("With alignment").check()
    expect(page.get_by_role("heading", name="Law, Chaos and the Balance")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in (1, 2)


def test_a_creature_goes_from_a_blank_form_into_play(site, new_page):
    page = site.signed_in(new_page(phone=True))
    page.goto(site.url("bestiary"))
    page.get_by_role("link", name="New creature").click()
    page.get_by_role("button", name="Add to Attacks").click()
    attack = page.locator(".form-row")
    attack.locator("[name$='.name']").fill("Bite")
    attack.locator("[name$='.damage']").fill("2d4")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".errorlist")).to_have_text("This is required.")
    page.locator("[name=name]").fill("Snarler")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".creature", has_text="Snarler")).to_contain_text("2d4")
    page.get_by_role("link", name="Bring into play: Snarler").click()
    fill(page, {"How many": 3})
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".messages")).to_contain_text("Snarler 1, Snarler 2 and Snarler 3 appear.")


@one_game
def test_a_form_outlives_an_expired_sign_in(site, new_page):
    page = site.signed_in(new_page())
    page.goto(site.address + reverse("account"))
    page.get_by_label("What it is for").fill(NAME)
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Make a token").click()
    expect(page.get_by_label("What you typed")).to_have_value(f"Label: {NAME}\n")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in, in a new tab").click()
    tab = opened.value
    tab.get_by_label("Name").fill(site.cast.gm.name)
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Sign in").click()
    tab.wait_for_url(f"{site.address}/")
    page.get_by_role("button", name="Send it again").click()
    expect(page.get_by_role("button", name=f"Revoke {NAME}")).to_be_visible()


@one_game
def test_chromium_would_install_the_site(site, browser):
    # Its only objection is to the private window that every test runs in.
    page = browser.new_page()
    page.goto(site.address + reverse("account_login"))
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors] == ["in-incognito"]
