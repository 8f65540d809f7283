"""static/js/live.js, in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.table import UNHURRIED, Table

LISTEN = """
    window.heard = [];
    document.addEventListener("iridium:entry", (event) => heard.push(event.detail));
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def open_table(table, new_page, name, **options):
    page = new_page(**options)
    table.sign_in(page, name)
    page.add_init_script(LISTEN)
    page.goto(table.server.url + table.page)
    expect_state(page, "live")
    return page


def expect_state(page, state):
    expect(page.locator("#log")).to_have_attribute("data-state", state)


def shown(page, newest):
    """The numbers of the entries on the page, once it has this one."""
    expect(page.locator("#log > li").first).to_have_attribute("data-seq", str(newest))
    return page.locator("#log > [data-seq]").evaluate_all("items => items.map(li => Number(li.dataset.seq))")


def test_a_sleeping_phone_gets_each_missed_roll_once_and_in_order(table, new_page):
    page = open_table(table, new_page, "alice", phone=True)
    first = table.roll()
    assert shown(page, 2) == [2, 1]
    assert page.evaluate("heard") == [
        {"seq": 2, "hash": first["hash"], "text": first["text"], "changed": False, "newsworthy": True}
    ]
    expect(page.locator("#live-announcer")).to_have_text(first["text"])

    page.context.set_offline(True)
    expect(page.locator("#live-status")).to_contain_text("Offline")
    expect(page.locator("#live-status")).to_be_in_viewport()
    for _ in range(3):
        table.roll()
    assert shown(page, 2) == [2, 1]
    page.context.set_offline(False)
    assert shown(page, 5) == [5, 4, 3, 2, 1]
    assert page.evaluate("heard.map(entry => entry.seq)") == [2, 3, 4, 5]
    expect(page.locator("#live-status")).to_be_empty()


def test_a_hidden_tab_has_no_stream_and_catches_up_however_much_it_missed(table, new_page):
    page = open_table(table, new_page, "alice")
    page.evaluate(HIDE, True)
    for _ in range(110):
        table.roll()
    assert shown(page, 1) == [1]
    page.evaluate(HIDE, False)
    expect_state(page, "live")
    table.roll()
    numbers = shown(page, 112)
    assert numbers == list(range(112, 112 - len(numbers), -1))
    expect(page.locator("#log .log-older")).to_have_count(1)


def test_a_revealed_roll_replaces_its_placeholder(table, new_page):
    page = open_table(table, new_page, "alice")
    table.roll("1d6 # ambush", visibility="gm")
    assert shown(page, 2) == [2, 1]
    assert "ambush" not in page.content()
    table.do("reveal", seq=2)
    expect(page.locator("#entry-2")).to_contain_text("ambush")
    assert shown(page, 3) == [3, 2, 1]


def test_a_removed_players_page_says_so_and_gets_nothing_new(table, new_page):
    table.roll("1d6 # parting shot", by="alice")
    alice, morgan = (open_table(table, new_page, name) for name in ("alice", "morgan"))
    [key] = [seat["key"] for seat in table.get("members/").json()["results"] if seat["name"] == "alice"]
    table.http.delete(f"{table.api}members/{key}/", headers=table.token("morgan")).raise_for_status()
    expect(alice.locator("#live-status")).to_contain_text("no longer in this campaign")
    last = table.roll()["seq"]
    assert shown(morgan, last) == list(range(last, 0, -1))
    expect(morgan.locator("#entry-2")).to_contain_text("parting shot")
    assert shown(alice, 2) == [2, 1]

    # Coming back to the tab asks again, and is turned away.
    alice.evaluate(HIDE, True)
    alice.evaluate(HIDE, False)
    expect_state(alice, "removed")
    assert shown(alice, 2) == [2, 1]


def test_signing_out_elsewhere_stops_the_page(table, new_page):
    page = open_table(table, new_page, "alice")
    table.http.post("/accounts/logout/", headers=table.cookie("alice"))
    expect(page.locator("#live-status")).to_contain_text("signed out")


@pytest.mark.slow
def test_a_page_outlives_a_restart_and_notices_a_shortened_log(make_server, new_page, tmp_path):
    server = make_server(DATABASE_URL="", **UNHURRIED).start()
    with Table(server) as table:
        table.roll()
        assert server.stop() == 0
        shutil.copytree(server.data_dir, tmp_path / "earlier")
        server.start()
        page = open_table(table, new_page, "alice")
        server.kill()
        expect_state(page, "offline")
        server.start()
        table.roll("1d6 # soon lost")
        assert shown(page, 3) == [3, 2, 1]

        server.kill()
        shutil.rmtree(server.data_dir)
        shutil.copytree(tmp_path / "earlier", server.data_dir)
        server.start()
        table.roll("1d6 # another third entry")
        expect(page.locator("#live-status")).to_contain_text("restored")
        expect(page.locator("#entry-3")).to_contain_text("another third entry")
        assert shown(page, 3) == [3, 2, 1]
