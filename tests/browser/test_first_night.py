"""A group's first night, from an empty site: a GM on a laptop and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_logged, fill, form, live, press, reveal, settle, show, submit
from tests.support.server import PASSWORD


def sign_up(page, link, name, button):
    page.goto(link)
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def choose_the_first_that_is_open(page, field):
    form(page).locator(f"[name={field}]:enabled").first.check()
    return submit(page)


def make_a_character(page):
    """Returns whether the rolled Intelligence allowed an invented skill."""
    act(page, "Make one step by step", {"name": "Brin"})
    # A few sets of rolls open no race at all, and the rules then give another.
    while live(page).locator("#step-attributes[aria-current]").count():
        submit(page)
    choose_the_first_that_is_open(page, "race")
    rolled = page.locator("#step-attributes p").inner_text()
    page.reload()
    expect(live(page).locator("#step-attributes p")).to_have_text(rolled)
    choose_the_first_that_is_open(page, "occupation")
    submit(page)
    skills = form(page).locator(".form-row input:not([type=hidden])")
    if invents := skills.count() > 0:
        skills.first.fill("Juggling")
    submit(page)
    submit(page, {"Hair": "Red"})
    expect(live(page).locator("#tab-story")).to_contain_text("Red")
    return invents


@pytest.mark.slow
def test_the_first_night(seeded_server, new_page):
    gm, alice = new_page(), new_page(phone=True)
    sign_up(
        gm, re.search(r"http://\S+/accounts/link/\S+", seeded_server.output)[0], "Morgan", "Make my account"
    )
    gm.get_by_label("Campaign name").fill("The Vale")
    gm.get_by_role("radio", name="Iridium Fantasy").check()
    gm.get_by_role("button", name="Begin, as its GM").click()
    gm.locator("#more summary").click()
    gm.get_by_role("link", name="Group").click()
    gm.get_by_role("button", name="Make an invite link").click()
    invite = gm.get_by_label("Invite link").first.input_value()
    gm.get_by_role("link", name="Table", exact=True).click()
    expect(live(gm).get_by_text("Gather the party")).to_be_visible()

    sign_up(alice, invite, "Alice", "Join the table")
    invented = make_a_character(live(alice))
    expect(gm.locator("#cards")).to_contain_text("Brin")

    if invented:
        gm.locator("#waiting li", has_text="Juggling").get_by_role("button").first.click()
        form(gm)
        submit(gm, {"Percent": 35})
    else:
        gm.get_by_role("link", name="Brin").click()
        act(live(gm), "Add or change a skill", {"Skill": "Juggling", "Percent": 35})
    expect(alice.locator("#section-skills")).to_contain_text("Juggling 35 34%")

    result = press(alice, "Juggling")
    face = int(re.fullmatch(r"Brin checks Juggling and \w+: (\d+) against 35\.", result)[1])
    assert ("succeeds" in result) == (face < 35)
    expect(alice.locator(".row", has_text="Juggling").locator(".outcome")).to_contain_text(str(face))
    expect_logged(gm, result)

    act(gm, "Ask for a roll", {"Check": "Perception", "Who sees the result": "The GMs only"})
    expect(alice.locator("#waiting")).to_contain_text("The GM asks Brin to roll Perception")
    assert "behind the screen" in press(alice, "Roll (blind)", "#waiting")
    expect_logged(gm, "Brin checks Perception")
    expect(alice.locator("body")).not_to_contain_text("Brin checks Perception")

    act(gm, "Award experience", {"Or this many points": 40, "Category": "Reflexes"})
    # A Wood Elf Warden earns one more.
    expect(alice.locator("#section-experience")).to_contain_text(re.compile(r"Reflexes\s+4[01] / 100"))

    press(gm, "Award alignment")
    form(gm).get_by_label("Search: Deed").fill("KANELOON")
    expect(form(gm).locator("[name=deed]").filter(visible=True)).to_have_count(1)
    fill(gm, {"Deed": "Pilgrimage to Kaneloon"})
    expect(form(gm).locator(".preview")).to_contain_text("Brin: Law 0 → 20")
    submit(gm)
    expect(alice.locator("#section-alignment")).to_contain_text("Law 20 80 more to be its Champion")

    # The GM takes an award back from its entry, and the player looks back through the night.
    entry = gm.locator("#log .entry", has_text="Kaneloon")
    reveal(entry).locator("summary").click()
    entry.get_by_text("Undo", exact=True).click()
    form(gm)
    submit(gm, {"Reason": "Not there yet"})
    expect(alice.locator("#section-alignment")).to_contain_text("Law 0 100 more to be its Champion")
    settle(alice)
    show(alice, "Log")
    roll = alice.locator("#log .entry", has_text=result)
    roll.locator("summary").click()
    expect(roll.get_by_text("Target 35")).to_be_visible()
    expect(alice.locator("#log .entry.undone")).to_contain_text("Kaneloon")
