"""Casting and writing Elric's spells in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import form, open_table, settle
from tests.browser.test_taps import Thumb
from tests.support.table import Table

SORCERESS = {
    "name": "Myshella",
    "level": 5,
    "abilities": {"intelligence": 16, "power": 16},
    "spells": ["Magic Missile", "Fireball", "Shield"],
}


@pytest.mark.slow
def test_fireball_on_four_monsters_takes_four_taps(seeded_server, new_page):
    with Table(seeded_server, "elric") as table:
        table.add_character(**SORCERESS, owner="alice")
        table.do("add-monsters", written={"name": "Ogre", "hit_points": "90"}, count=4)
        table.do("start-encounter")
        page = open_table(table, new_page(phone=True), "alice")
        thumb = Thumb(page)
        thumb.press("Cast", "#turn")
        thumb.tap(page.locator("#dialog .choice", has_text="Fireball"))
        expect(form(page)).to_contain_text("At caster level 5: 5d6 fire damage")
        thumb.press("All: Creatures", "#dialog")
        settle(page)
        thumb.press("Cast", "#dialog")
        assert thumb.taps_until("casts Fireball on Ogre 1, Ogre 2, Ogre 3 and Ogre 4 for 3 magic points") == 4
