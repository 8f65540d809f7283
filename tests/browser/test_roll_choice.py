"""The one control for who sees a roll, and the dice box beside it."""

from playwright.sync_api import expect

from tests.browser.play import form, live, open_table, press, show, submit, type_dice
from tests.support.table import Table


def test_the_choices_outlast_a_reload_and_hold_for_every_roll(shared_server, new_page):
    with Table(shared_server) as table:
        brin = table.add_character(name="Brin", owner="alice", life={"max": 12})
        table.do("set-house-rules", real_dice=True)
        page = open_table(table, new_page(phone=True), "alice", brin)
        control = page.locator("#roll-choice")
        control.get_by_label("Blind").check()
        control.get_by_label("I roll real dice").check()
        page.reload()
        expect(live(page).get_by_label("I roll real dice")).to_be_checked()
        assert "behind the screen" in press(page, "Perception")
        page.mouse.wheel(0, 2000)
        expect(control).to_be_in_viewport()

        page.get_by_label("Modify the next roll").check()
        press(page, "Agility")
        form(page).get_by_label("Private").check()
        expect(control.get_by_label("Private")).to_be_checked()
        submit(page)
        assert "Brin checks Agility" in type_dice(page, ("00", "0"))

        show(page, "Dice")
        page.get_by_label("Dice to roll").fill("2d6 + ")
        page.get_by_role("button", name="Add a d8").click()
        expect(page.get_by_label("Dice to roll")).to_have_value("2d6 + 1d8")
