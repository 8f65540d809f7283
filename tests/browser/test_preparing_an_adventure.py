"""From an empty book to a handout that is found again, with nothing but what the pages offer."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.play import act, expect_logged, form, live, open_table, press, submit
from tests.support.pictures import plain
from tests.support.table import Table


def follow(page, words):
    page.get_by_role("link", name=words, exact=True).first.click()
    page.wait_for_load_state()


def type_mark(page, tool, words=""):
    """At the end of the secret part, over the example that the editor's button gives."""
    page.get_by_label("Secret part", exact=True).first.press("Control+End")
    page.keyboard.type(" ")
    page.get_by_role("group", name="Marks for secret part").get_by_role("button", name=tool).click()
    page.keyboard.type(words)


def save(page):
    page.get_by_role("button", name="Save").click()
    return live(page)


def write_the_adventure(gm):
    follow(gm, "Book")
    follow(gm, "New page")
    gm.get_by_label("Title").fill("The Sunken Chapel")
    gm.get_by_label("Kind").select_option("Quest")
    gm.locator("#id_text").fill("Oda hands over [[The abbot's letter]].\n\n")
    gm.locator("[type=file]").first.set_input_files(
        {"name": "map.png", "mimeType": "image/png", "buffer": plain()}
    )
    gm.wait_for_function("() => id_text.value.includes('(picture:')")
    type_mark(gm, "Check", "Perception -10")
    type_mark(gm, "Trap", "4 falling stones and poisoned")
    type_mark(gm, "Fight", "Crypt guards")
    type_mark(gm, "Reward", "60 gold")
    type_mark(gm, "Table", "Omens")
    expect(save(gm).locator(".writing img")).to_be_visible()

    press(gm, "Prepare it")
    form(gm).get_by_label("Creature", exact=True).fill("two skeletons")
    submit(gm)
    expect(gm.get_by_role("button", name="Encounter: Crypt guards")).to_be_visible()

    follow(gm, "The abbot's letter")
    gm.get_by_label("Kind").select_option("Handout")
    gm.locator("#id_text").fill("The key lies under the **heron**.")
    gm.locator("#id_secret").fill("A forgery.")
    save(gm)


def search(page, words):
    follow(page, "Search")
    page.get_by_label("Search the campaign").fill(words)
    page.get_by_role("button", name="Find").click()
    page.wait_for_url("**/search/?q=*")
    return page.get_by_role("region", name="In the book").get_by_role("link")


@pytest.mark.slow
def test_a_gm_prepares_and_runs_an_adventure_and_a_player_finds_the_handout_again(seeded_server, new_page):
    with Table(seeded_server, "iridium") as table:
        table.add_character(name="Ash", life={"current": 20, "max": 20}, owner="alice")
        gm = open_table(table, new_page(), "morgan")
        alice = open_table(table, new_page(phone=True, reduced_motion="reduce"), "alice")
        write_the_adventure(gm)
        expect(search(alice, "heron")).to_have_count(0)
        follow(alice, "Table")
        live(alice)

        gm.get_by_text("Show to the table").click()
        gm.get_by_role("button", name="Show to everyone").click()
        handout = alice.get_by_role("dialog", name="The abbot's letter")
        expect(handout).to_contain_text("The key lies under the heron.")
        expect(handout.get_by_role("button", name="Close")).to_be_visible()
        alice.wait_for_load_state("load")
        assert faults(alice, "dialog.shown") == []
        handout.get_by_role("button", name="Close").click()

        follow(gm, "The Sunken Chapel")
        act(live(gm), "Check")
        assert "behind the screen" in press(alice, "Roll", "#waiting")
        expect(gm.locator("#log .entry-text", has_text="Ash checks Perception")).to_be_in_viewport()
        assert "on a table" in press(gm, "Omens")
        act(gm, "Hazard", {"Who is caught": ["Ash"]})
        expect(alice.locator("#section-life")).to_contain_text("16 / 20")
        expect_logged(alice, "Poisoned")
        act(gm, "Encounter")
        expect(alice.locator("#order")).to_contain_text("Skeleton 2")
        press(gm, "Award it to the party")
        expect_logged(alice, "60 gold")

        found = search(alice, "HERON")
        expect(found).to_have_count(1)
        found.click()
        expect(alice.locator(".writing")).to_have_text("The key lies under the heron.")
        expect(alice.locator("main")).not_to_contain_text("Sunken Chapel")
        expect(search(alice, "forgery OR chapel")).to_have_count(0)
