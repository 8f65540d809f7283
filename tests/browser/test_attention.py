"""A phone hears of the game wherever its reader is: far down the sheet, or on another page."""

from playwright.sync_api import expect

from tests.browser.play import open_table, settle
from tests.support.table import Table


def test_news_and_turns_reach_a_reader_who_is_looking_elsewhere(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        brin = table.add_character(name="Brin", owner="alice")
        page = open_table(table, new_page(phone=True), "alice")
        # The first rolls are in the upper half of the screen.
        strength = page.get_by_role("button", name="Strength 10").bounding_box()
        assert strength["y"] + strength["height"] < page.viewport_size["height"] / 2

        page.get_by_role("button", name="Use Rope").scroll_into_view_if_needed()
        table.roll("2d1", by="bob")
        expect(page.locator("#news")).to_have_text("bob rolls 2d1: 2.")
        expect(page.locator("#news")).to_be_in_viewport()

        table.do("ask", characters=[brin], check="Spot")
        page.locator("#call", has_text="The GM asks Brin to roll Spot").tap()
        expect(page.locator("#waiting .primary")).to_be_in_viewport()
        expect(page.locator("#call")).to_be_hidden()

        settle(page)
        page.locator("#more summary").tap()
        page.get_by_role("link", name="Rules").tap()
        ticker = page.locator("#ticker")
        expect(ticker).to_have_attribute("data-state", "live")
        expect(ticker).to_be_hidden()
        table.do("add-monsters", written={"name": "Orc"}, initiative=99)
        table.do("add-monsters", written={"name": "Ghost"}, initiative=98, hidden=True)
        table.do("start-encounter")
        expect(ticker).to_contain_text("Round 1 Orc’s turn")
        table.do("next-turn")
        expect(ticker).to_contain_text("Your turn")
        table.do("next-turn")
        table.roll("3d1", by="bob")
        expect(ticker).to_contain_text("Your turn bob rolls 3d1: 3.")
        ticker.get_by_role("link").tap()
        expect(page.locator("#turn")).to_contain_text("Your turn")
