"""The benchmark's simulated pages make the requests that Chromium makes."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks import table as simulated
from benchmarks.sites import Login
from tests.browser.play import act, expect_logged, fill, live, open_table, press, send, settle
from tests.support.table import Table


def watched(page):
    requests = []

    def note(request):
        # A page loads the script and the icon for a call once, when its first call comes.
        if "/static/" not in request.url:
            requests.append(request)

    page.on("request", note)
    return requests


@pytest.mark.slow
def test_an_action_is_one_request_and_other_pages_ask_only_for_calls(shared_server, new_page):
    with Table(shared_server) as table:
        ash = table.add_character(name="Ash", owner="alice", life={"max": 50})
        table.add_character(name="Birch", owner="bob")
        table.do("add-monsters", written={"name": "Orc", "life": "900"})
        table.do("start-encounter")
        pages = gm, alice, _ = [open_table(table, new_page(), name) for name in ("morgan", "alice", "bob")]
        act(alice, "Attack Orc", within="#turn")
        requests = [watched(page) for page in pages]
        login = Login(table.id, "", "", "", ash)

        def with_the_turn():
            return {page for page in pages if page.locator("#turn[data-call]").count()}

        def check(tap, logged, had_turn=None):
            """The simulated tap has the address of the one request, and some of its inputs."""
            for page in pages:
                expect(page.locator("#log > li").filter(has_text=logged).first).to_be_attached()
                settle(page)
            # A page whose player's turn has begun or ended also asks for its calls.
            for page, made in zip(pages, requests, strict=True):
                if had_turn is not None and page in had_turn | with_the_turn():
                    while not (asked := [each for each in made if each.url.endswith("/calls/")]):
                        page.wait_for_timeout(50)
                    made.remove(asked[0])
            [real] = [request for made in requests for request in made]
            address, ours = urlsplit(real.url), urlsplit(tap.path)
            assert (real.method, address.path) == ("POST", table.page + ours.path)
            given = parse_qs(address.query) | parse_qs(real.post_data)
            assert given.keys() >= {*parse_qs(ours.query), *tap.fields, "_token"}
            for made in requests:
                made.clear()

        press(alice, "Again: Orc", "#turn")
        check(simulated.attack(login, "orc"), "Ash attacks Orc")
        had_turn = with_the_turn()
        press(gm, "Next turn")
        check(simulated.next_turn(login), "turn", had_turn)

        press(gm, "Damage", f"#card-{ash}")
        fill(gm, {"Points": 7})
        requests[0].clear()
        send(gm)
        check(simulated.damage(login, ash), "7")
        for page in pages:
            expect(page.locator(f"#card-{ash} .life")).to_contain_text("43 / 50")

        html = alice.reload().text()
        live(alice)
        [stream] = [request.url for request in requests[1] if "/stream/" in request.url]
        assert stream.endswith(table.page + simulated.stream_path(html))


def test_an_open_place_in_the_order_keeps_its_moves_up_to_date(shared_server, new_page):
    with Table(shared_server) as table:
        ash = table.add_character(name="Ash", owner="alice")
        table.do("add-monsters", written={"name": "Orc"})
        table.do("start-encounter")
        gm = open_table(table, new_page(), "morgan")
        seat = gm.locator(f"#seat-{ash}")
        seat.locator("summary").click()
        expect(seat).to_contain_text("Attack Orc")
        table.do("add-monsters", written={"name": "Troll"})
        expect_logged(gm, "Troll")
        expect(seat).to_contain_text("Attack Troll")
