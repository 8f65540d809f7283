"""What floats or folds on a phone: the menu, results, refusals and the log's filters; and the two themes."""

from playwright.sync_api import expect

from tests.browser.play import open_table, press, settle
from tests.support.table import Table

PAPER, NIGHT = "rgb(241, 232, 214)", "rgb(21, 18, 26)"


def test_nothing_stands_in_the_way(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        table.add_character(name="Brin", owner="alice")
        page = open_table(table, new_page(phone=True), "alice")

        rules = page.get_by_role("link", name="Rules", exact=True)
        for close in (page.locator("#more summary").tap, lambda: page.touchscreen.tap(2, 400)):
            expect(rules).to_be_hidden()
            page.locator("#more summary").tap()
            expect(rules).to_be_in_viewport()
            close()
        expect(rules).to_be_hidden()

        press(page, "Strength")
        expect(page.locator("#toast .toast")).to_be_visible()
        page.locator("[data-show-pane=dice]").tap()
        assert page.locator("#toast .toast").count() == 0

        page.locator("[data-show-pane=sheet]").tap()
        page.route("**/actions/check/**", lambda route: route.abort(), times=1)
        page.get_by_role("button", name="Charisma 10").tap()
        expect(page.locator("#toast")).to_contain_text("The connection was lost")
        page.locator("[data-show-pane=dice]").tap()
        expect(page.locator("#toast")).to_be_empty()

        # Halfdan's next step is a form that is longer than the screen, with its button held at the foot.
        halfdan = table.do("start-character", by="alice", name="Halfdan")["result"]["character"]
        page.goto(f"{shared_server.url}{table.page}characters/{halfdan}/")
        press(page, "Roll", "#board")
        settle(page)
        toast = page.locator("#toast").bounding_box()
        way_on = page.locator(".in-place .form-foot .primary")
        expect(way_on).to_be_in_viewport()
        main = way_on.bounding_box()
        assert toast["height"] > 0
        assert toast["y"] + toast["height"] <= main["y"] or main["y"] + main["height"] <= toast["y"]

        page.goto(f"{shared_server.url}{table.page}log/?kind=check")
        expect(page.locator(".log .entry").first).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("1 set")).to_be_visible()

        body = page.locator("body")
        expect(body).to_have_css("background-color", PAPER)
        page.emulate_media(color_scheme="dark")
        expect(body).to_have_css("background-color", NIGHT)
        page.locator("#more summary").tap()
        page.get_by_role("button", name="Light or dark").tap()
        expect(body).to_have_css("background-color", PAPER)
