"""A crowded table, for small screens, keyboards and screen readers."""

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.audit import NARROWEST, faults, misfits
from tests.browser.crowd import crowd
from tests.browser.play import act, expect_logged, live, open_table, press, settle, show
from tests.support.table import Table


def audit(page, where, part=None):
    settle(page)
    assert faults(page, part) == [], where


def audit_form(page, name, within=None):
    press(page, name, within)
    audit(page, name, "#dialog")
    page.keyboard.press("Escape")


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(GAMES))
def test_every_part_of_a_crowded_table(seeded_server, new_page, system):
    with Table(seeded_server, system, carol="player") as table:
        crowd(table)
        looks = {"reduced_motion": "reduce"}
        alice = open_table(table, new_page(phone=True, viewport=NARROWEST, **looks), "alice")
        press(alice, "Charisma")
        assert (
            alice.evaluate("getComputedStyle(document.querySelector('.toast .die')).animationName") == "none"
        )
        audit(alice, "the sheet")
        for tab in alice.locator("[data-show-tab]").all_inner_texts()[1:]:
            show(alice, tab)
            audit(alice, tab, f"#tab-{tab.lower()}")
        alice.locator("#more summary").click()
        audit(alice, "the menu", ".site-header")
        alice.keyboard.press("Escape")
        audit_form(alice, "Shop")
        audit_form(alice, "Attack", "#turn")
        show(alice, "Dice")
        alice.fill("#expression", "3d6")
        alice.get_by_text("exact odds").click()
        audit(alice, "the dice and the log", ".side")
        alice.close()

        carol = open_table(table, new_page(phone=True, viewport=NARROWEST, **looks), "carol")
        audit(carol, "no character yet")
        audit_form(carol, "Type in a paper character")
        act(carol, "Make one step by step", {"name": "Odo"})
        audit(live(carol), "creation")
        carol.close()

        gm = open_table(table, new_page(has_touch=True, **looks), "morgan")
        show(gm, "Screen")
        audit(gm, "the GM screen")
        gm.set_viewport_size(NARROWEST)
        assert misfits(gm) == []
        audit_form(gm, "Award alignment")
        show(gm, "Fight")
        gm.locator("#order summary").first.click()
        audit(gm, "the tracker", "#fight")


@pytest.mark.slow
def test_play_by_keyboard_and_by_ear(shared_server, new_page):
    with Table(shared_server) as table:
        table.add_character(name="Brin", owner="alice", life={"max": 12})
        page = open_table(table, new_page(), "alice")
        keys = page.keyboard

        def tab_to(words):
            for _ in range(60):
                keys.press("Tab")
                if page.evaluate("document.activeElement.textContent.trim()").startswith(words):
                    return page.locator(":focus").element_handle()
            pytest.fail(f"Tab never reaches {words}.")

        damage = tab_to("Damage")
        keys.press("Enter")
        expect(page.get_by_label("Points")).to_be_focused()
        keys.type("3\n")
        expect(page.locator("#section-life")).to_contain_text("9 / 12")
        assert damage.evaluate("button => button === document.activeElement")

        tab_to("Agility")
        keys.press("Space")
        expect(page.get_by_role("log")).to_contain_text("Brin checks Agility")

        keys.type("r2d1+5\n")
        expect_logged(page, "rolls 2d1 + 5: 7.")
        keys.press("Escape")
        expect(page.locator("#expression")).to_have_value("")
        keys.press("ArrowUp")
        expect(page.locator("#expression")).to_have_value("2d1+5")

        damage.focus()
        keys.type("nWe rest.\n")
        expect(page.get_by_role("log")).to_contain_text("alice: We rest.")
        expect(page.locator("#note-text")).to_have_value("")
