"""Whispers, things shown to the table, calls to a tab in the background, and the folded log."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play import live, open_table
from tests.browser.test_live_log import HIDE

pytestmark = pytest.mark.slow

COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


def say(page, text):
    page.locator("#note-text").fill(text)
    page.locator("#note-text").press("Enter")


def test_a_whisper_is_noticed_and_answered_in_one_tap(table, new_page):
    alice, bob = (open_table(table, new_page(phone=True), name) for name in ("alice", "bob"))
    alice.locator("[data-show-pane=log]").tap()
    say(alice, "/w bbo Run")
    expect(alice.locator("#table-note [data-trouble]")).to_contain_text("Nobody here is called “bbo”")
    expect(alice.locator("#note-text")).to_have_value("/w bbo Run")
    say(alice, "/w Bob Run")
    expect(alice.locator("#note-text")).to_have_value("")

    expect(bob.locator("#calls")).to_contain_text("alice whispers to bob: Run")
    expect(alice.locator("#calls")).to_be_hidden()
    bob.locator("#calls").get_by_role("link", name="Reply").tap()
    expect(bob.locator("#note-text")).to_be_focused()
    expect(bob.locator("#calls")).to_be_hidden()
    bob.keyboard.type("Where to")

    # A reload must not turn the rest of a whisper into talk for all.
    bob.reload()
    live(bob)
    expect(bob.locator("#talk-readers")).to_have_text("Only you, alice and the GMs read this.")
    bob.get_by_role("button", name="Whisper", exact=True).tap()
    expect(alice.locator("#log > li").first).to_contain_text("bob whispers to alice: Where to")
    expect(alice.locator("#log > li").first).to_contain_text("Only bob, alice and the GMs read this.")
    expect(alice.locator("#calls")).to_be_hidden()

    # Nor must the leaving of the one whom it is for.
    table.http.post(f"{table.api}leave/", headers=table.token("alice")).raise_for_status()
    bob.reload()
    say(live(bob), "Wait")
    expect(bob.locator("#table-note [data-trouble]")).to_contain_text("Choose who hears")


def test_a_shown_page_opens_over_typing_and_waits_for_one_who_is_away(table, new_page):
    gm, alice = open_table(table, new_page(), "morgan"), open_table(table, new_page(), "alice")
    letter = {"title": "The letter", "text": "Come at dusk. Bring 3d1 coins.", "secret": "A trap."}
    address = table.http.post(f"{table.api}pages/", json=letter, headers=table.token("morgan")).json()["url"]
    alice.locator("#note-text").press_sequentially("Half a")
    gm.goto(table.server.url + address)
    gm.get_by_text("Show to the table").click()
    gm.get_by_role("button", name="Show to everyone").click()

    expect(alice.locator("dialog.shown")).to_contain_text("Come at dusk.")
    alice.keyboard.type(" \n")
    with alice.expect_response(re.compile("/calls/read/")):
        alice.locator("dialog.shown").get_by_role("button", name="Close").click()
    expect(alice.locator("#note-text")).to_have_value("Half a")
    expect(alice.locator("#note-text")).to_be_focused()
    assert table.http.get(f"{table.page}calls/", headers=table.cookie("alice")).json()["calls"] == []
    alice.locator("#log").get_by_role("link", name="Open").click()
    expect(alice.locator("main")).to_contain_text("Come at dusk.")

    bob = open_table(table, new_page(phone=True), "bob")
    expect(bob.locator("dialog.shown")).to_contain_text("Come at dusk.")
    assert "A trap." not in bob.content()
    bob.locator("dialog.shown").get_by_role("button", name="3d1").tap()
    expect(bob.locator("dialog.shown").get_by_role("status")).to_contain_text("rolls 3d1")


def test_a_tab_in_the_background_is_called_and_the_log_folds_the_turns(table, new_page):
    ash = table.add_character(name="Ash", owner="alice")
    for name, initiative in (("Orc", 99), ("Troll", 98)):
        table.do("add-monsters", written={"name": name}, initiative=initiative)
    table.do("start-encounter")
    page = new_page()
    page.add_init_script(COUNT_TONES)
    open_table(table, page, "alice").locator("#note-text").click()
    title = page.title()
    page.evaluate(HIDE, True)
    to_troll, to_ash = table.do("next-turn"), table.do("next-turn")
    expect(page).to_have_title(f"● Your turn · {title}")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-called"))
    table.do("ask", characters=[ash], expression="1d6")
    expect(page).to_have_title(f"● Waiting for you · {title}")
    assert page.evaluate("tones") == 4
    page.evaluate(HIDE, False)
    expect(page).to_have_title(title)

    expect(page.locator(f"#entry-{to_ash['seq']}")).to_be_visible()
    expect(page.locator(f"#entry-{to_troll['seq']}")).to_be_hidden()
    page.get_by_label("Show every turn").check()
    expect(page.locator(f"#entry-{to_troll['seq']}")).to_be_visible()

    hidden = table.roll(visibility="gm")
    page.goto(f"{table.server.url}{table.page}log/")
    expect(page.locator(f"#entry-{hidden['seq']}")).to_be_hidden()
    page.get_by_label("Show every turn and hidden entry").check()
    expect(page.locator(f"#entry-{hidden['seq']}")).to_be_visible()
