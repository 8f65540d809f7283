"""How few taps play takes on a phone. Every tap here is a real one, on something that is showing."""

import re

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.play import expect_logged, live, open_table, settle
from tests.support.server import PASSWORD
from tests.support.table import Table

DUMMY = {"iridium": {"name": "Dummy", "life": "900"}, "elric": {"name": "Dummy", "hit_points": "900"}}
TRANSFERRED = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


class Thumb:
    def __init__(self, page):
        self.page = page
        self.taps = 0

    def tap(self, target, text=""):
        target.tap()
        self.page.keyboard.type(text)
        self.taps += 1

    def press(self, name, within="body"):
        self.tap(self.page.locator(within).get_by_role("button", name=re.compile(f"^{name}")).first)

    def taps_until(self, result):
        """How many it took to see this, without scrolling."""
        shown = self.page.locator("#toast .toast")
        expect(shown).to_contain_text(result)
        expect(shown).to_be_in_viewport(ratio=1)
        settle(self.page)
        shown.evaluate("toast => toast.remove()")
        taps, self.taps = self.taps, 0
        return taps


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(GAMES))
def test_taps(seeded_server, new_page, system):
    with Table(seeded_server, system) as table:
        code = table.http.post(f"{table.api}invites/", headers=table.token("morgan")).json()["code"]
        page = new_page(phone=True)
        thumb = Thumb(page)
        page.goto(f"{seeded_server.url}/join/{code}/")
        thumb.tap(page.get_by_label("Name"), "Nell")
        thumb.tap(page.get_by_label("Password"), PASSWORD)
        thumb.press("Join the table")
        live(page)
        thumb.press("Roll me a character")
        thumb.tap(page.locator("#dialog [name=name]"), "Brin")
        thumb.press("Roll me a character", "#dialog")
        page.wait_for_url("**/characters/*/")
        live(page)
        thumb.press("Charisma")
        assert thumb.taps_until("Charisma") <= 15

        thumb.press("Intelligence")
        assert thumb.taps_until("Intelligence") == 1

        table.do("add-monsters", written=DUMMY[system])
        table.do("start-encounter")
        thumb.press("Attack", "#turn")
        thumb.tap(page.locator("#dialog .choice", has_text="Dummy"))
        thumb.press("Attack", "#dialog")
        assert thumb.taps_until("Dummy") <= 3

        thumb.press("Again", "#turn")
        assert thumb.taps_until("Dummy") == 1

        gm = open_table(table, new_page(phone=True), "morgan")
        assert gm.evaluate(TRANSFERRED) <= 100_000
        thumb = Thumb(gm)
        # In a fight, the GM's table opens on the tracker.
        thumb.press("Add a condition: Dummy", "#order")
        thumb.tap(gm.locator("#dialog .choice", has_text="Blinded").first)
        thumb.press("Add it", "#dialog")
        assert thumb.taps_until("Blinded") == 3

        thumb.press("Screen")
        thumb.press("Award experience")
        thumb.tap(gm.locator("#dialog [name=points]"))
        gm.locator("#dialog [name=points]").fill("25")
        thumb.press("Award", "#dialog")
        assert thumb.taps_until("25") <= 4
        expect_logged(page, "25 experience")

        fresh = new_page(phone=True, storage_state=page.context.storage_state())
        fresh.goto(seeded_server.url + table.page)
        assert live(fresh).evaluate(TRANSFERRED) <= 100_000
