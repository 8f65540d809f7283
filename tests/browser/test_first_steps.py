"""A new campaign's next steps, and its menu, by keyboard and with axe."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import NARROWEST, faults
from tests.browser.play import live, open_table, press
from tests.support.table import Table


@pytest.mark.slow
def test_the_steps_go_as_they_are_taken(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        gm = open_table(table, new_page(phone=True, reduced_motion="reduce"), "morgan")
        steps = gm.locator("#first-steps b")
        expect(steps).to_have_text(["Gather the party", "Prepare something", "Start the night"])
        assert faults(gm) == []

        alice = open_table(table, new_page(phone=True), "alice")
        expect(alice.get_by_role("button", name="Roll me a character").first).to_be_in_viewport()
        table.add_character(name="Brin", owner="alice")
        expect(steps).to_have_text(["Prepare something", "Start the night"])
        hint = alice.get_by_text("Tap a number to roll it.")
        expect(hint).to_be_in_viewport()
        press(alice, "Strength")
        expect(hint).to_be_hidden()
        alice.reload()
        live(alice)
        expect(hint).to_be_hidden()


@pytest.mark.slow
def test_more_opens_and_closes_by_keyboard(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        page = open_table(table, new_page(phone=True, reduced_motion="reduce"), "morgan")
        page.goto(f"{shared_server.url}{table.page}nights/")
        more, settings = page.locator("#more summary"), page.get_by_role("link", name="Settings")
        more.press("Enter")
        expect(settings).to_be_in_viewport(ratio=1)
        assert faults(page) == []
        for size in (NARROWEST, {"width": 1280, "height": 800}):
            page.set_viewport_size(size)
            assert faults(page, ".site-header") == []

        page.keyboard.press("Tab")
        expect(page.get_by_role("link", name="Rules")).to_be_focused()
        page.keyboard.press("Escape")
        expect(settings).to_be_hidden()
        expect(more).to_be_focused()
        more.press("Enter")
        page.get_by_role("button", name="Light or dark").press("Tab")
        expect(settings).to_be_hidden()
