"""Whatever goes wrong or happens meanwhile, typing stays and nothing is done twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import (
    button,
    expect_logged,
    fill,
    form,
    open_table,
    press,
    problems,
    send,
    settle,
    show,
    submit,
    type_dice,
)
from tests.support.table import Table

DAMAGE = "**/actions/damage/send/"


@pytest.fixture
def table(shared_server):
    with Table(shared_server) as table:
        table.brin = table.add_character(name="Brin", owner="alice", life={"max": 12})
        yield table


def logged(table, action):
    return [entry for entry in table.get("log/").json()["results"] if entry["action"] == action]


@pytest.mark.slow
def test_a_failed_action_says_why_and_can_be_sent_again(table, new_page):
    page = open_table(table, new_page(phone=True), "alice")
    press(page, "Damage")
    fill(page, {"Points": 3, "Reason": "A long fall"})

    def fails_with(words):
        form(page).locator(".primary").click()
        expect(form(page).get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_label("Reason")).to_have_value("A long fall")
        page.unroute(DAMAGE)

    page.route(DAMAGE, lambda route: route.fulfill(status=500, body="Oops"))
    fails_with("Something went wrong on the server")
    page.route(DAMAGE, lambda route: route.fulfill(status=429, body="A proxy's own page"))
    fails_with("too many requests")

    page.context.clear_cookies(name="sessionid")
    fails_with("Your sign-in has expired")
    table.sign_in(page, "alice")
    assert logged(table, "damage") == []

    # The site does it, and the answer never arrives.
    page.route(DAMAGE, lambda route: (route.fetch(), route.abort()))
    fails_with("The connection was lost")
    assert len(logged(table, "damage")) == 1
    assert submit(page) == "Brin takes 3 damage: A long fall."
    assert len(logged(table, "damage")) == 1
    expect(page.locator("#section-life")).to_contain_text("9 / 12")

    press(page, "Heal")
    send(page, {"Points": "lots"})
    assert problems(page) == ["Enter a whole number."]
    expect(page.get_by_label("Points")).to_be_focused()
    page.keyboard.press("Escape")

    press(page, "Edit name and description")
    fill(page, {"Appearance": "Tall, with a scar"})
    page.keyboard.press("Escape")
    press(page, "Edit name and description")
    expect(page.get_by_label("Appearance")).to_have_value("Tall, with a scar")
    page.keyboard.press("Escape")

    show(page, "Rolls")
    button(page, "Agility").dblclick(delay=20)
    expect_logged(page, "Brin checks Agility")
    assert len(logged(table, "check")) == 1


def test_live_updates_leave_the_reader_alone(table, new_page):
    page = open_table(table, new_page(), "alice")
    show(page, "Story")
    notes = page.get_by_label("Private notes")
    notes.fill("The miller lies")
    notes.press("ArrowLeft")
    page.locator("#log summary").first.evaluate("summary => summary.click()")
    page.locator("#new-character").evaluate("details => details.open = true")

    table.roll()
    table.do("damage", character=table.brin, points=3)
    table.do("award-experience", characters=[table.brin], points=5)
    expect(page.locator("#waiting")).to_contain_text("split")
    expect(page.locator("#section-life")).to_contain_text("9 / 12")

    page.keyboard.type("!")
    expect(notes).to_have_value("The miller lie!s")
    expect(page.locator("#log details[open], #new-character[open]")).to_have_count(2)
    with page.expect_response("**/notes/"):
        button(page, "Save notes").click()
    settle(page)
    page.reload()
    expect(notes).to_be_visible()
    expect(notes).to_have_value("The miller lie!s")


def test_modifiers_and_real_dice_from_the_sheet(table, new_page):
    page = open_table(table, new_page(phone=True), "morgan", table.brin)
    page.get_by_label("Modify the next roll").check()
    press(page, "Agility")
    fill(page, {"Modifier": "−10"})
    expect(form(page).locator(".preview")).to_contain_text("target 40, a 39% chance")
    assert submit(page).endswith("against 40. The modifier was −10.")

    page.get_by_label("I roll real dice").check()
    press(page, "Speed")
    assert type_dice(page, ("00", "0")) == "Brin checks Speed and fails: 100 against 50."

    show(page, "Dice")
    for die in ("d6", "d6", "d8"):
        page.get_by_role("button", name=f"Add a {die}").click()
    expect(page.locator("#odds")).to_contain_text("Average 11.5")
    press(page, "Roll", "#dice-box")
    assert type_dice(page, 2, 6, 8) == "morgan rolls 2d6 + 1d8: 16."
