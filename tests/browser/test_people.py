"""A GM prepares a fight with a villain in it, and a player runs a companion through it."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_logged, form, live, open_table, press, show, submit
from tests.support.table import Table


@pytest.mark.slow
def test_a_prepared_fight_with_a_villain_and_a_companion(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        table.do("reassign", character=table.add_character(name="Ysha"), owner="alice")
        gm, alice = open_table(table, new_page(), "morgan"), open_table(table, new_page(phone=True), "alice")
        act(gm, "Roll one", {"Name": "Vane"})
        expect(gm.locator("#sheet-name")).to_have_text("Vane")
        live(gm)
        press(gm, "Give a player a companion")
        submit(gm, {"Player": "alice", "A creature from the bestiary": "wolf", "Name": "Fang"})

        press(gm, "Prepare an encounter")
        form(gm).get_by_label("Creature", exact=True).fill("two goblins")
        form(gm).get_by_role("button", name="Add to The GM's people").click()
        form(gm).get_by_label("Who").select_option(label="Vane")
        form(gm).get_by_label("Name", exact=True).fill("Ambush")
        form(gm).get_by_label("Name", exact=True).blur()
        expect(form(gm)).to_contain_text("2 characters against 3 monsters.")
        submit(gm)
        expect(gm.locator("#prepared li")).to_contain_text("Ambush")
        expect(gm.locator("#people li")).to_contain_text("Vane")
        expect_logged(alice, "Fang joins the party")
        expect(alice.locator("body")).not_to_contain_text("Vane")

        press(gm, "Start a prepared one")
        submit(gm)
        expect(alice.locator("#order")).to_contain_text("Vane")
        show(alice, "Sheet")
        alice.get_by_role("link", name="Switch to Fang").click()
        expect(alice.locator("#sheet-name")).to_have_text("Fang")
        act(live(alice), "Bite")
        expect_logged(gm, "(Bite)")
