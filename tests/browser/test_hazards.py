"""Hazards and checks of many, on a phone."""

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.play import act, expect_logged, open_table, press, settle, show
from tests.browser.test_taps import DUMMY, Thumb
from tests.support.table import Table

LIFE = {"current": 90, "max": 90}


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(GAMES))
def test_a_hazard_is_typed_once_and_then_takes_five_taps(seeded_server, new_page, system):
    with Table(seeded_server, system) as table:
        for name in ("Ash", "Birch"):
            table.add_character(name=name, life=LIFE)
        table.do("add-monsters", written=DUMMY[system], count=2)
        table.do("start-encounter")
        page = open_table(table, new_page(phone=True), "morgan")
        line = GAMES[system].hazard_example
        fields = {"Who is caught": ["Ash"], "Damage and save": line, "What it is": "Fire trap"}
        assert "Fire trap: " in act(page, "Hazard", fields)
        assert "passed Charisma" in act(page, "Secret check", {"Check": "Charisma"})
        contest = {"Who tries": "Dummy 1", "Their check": "Charisma", "Against whom": ["Ash", "Birch"]}
        assert "Dummy 1 tries Charisma" in act(page, "Opposed check", contest)
        show(page, "Fight")

        thumb = Thumb(page)
        thumb.press("Screen", "#panes")
        thumb.press("Again: Fire trap")
        expect(page.locator("#dialog")).to_contain_text("Who is caught")
        thumb.press("All: The party", "#dialog")
        thumb.press("All: Monsters", "#dialog")
        settle(page)
        expect(page.locator("#dialog [name=targets]:checked")).to_have_count(4)
        expect(page.locator("#dialog .preview")).to_contain_text("Dummy 2")
        thumb.press("Roll the hazard", "#dialog")
        assert thumb.taps_until("Dummy 2") == 5


def test_a_save_waits_on_its_players_screen(seeded_server, new_page):
    with Table(seeded_server, "elric") as table:
        ash = table.add_character(name="Ash", life=LIFE, owner="alice")
        page = open_table(table, new_page(phone=True), "alice")
        table.do("hazard", targets=[ash], dice="8 fire, Reflex 15 for half", players_roll=True)
        expect_logged(page, "Ash has yet to save")
        assert "Reflex DC 15 for half. Ash" in press(page, "Roll the save", "#waiting")
        expect(page.get_by_role("button", name="Roll the save")).to_have_count(0)
