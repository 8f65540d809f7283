"""The Verify button, the remembered hash, the log page and invites, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.campaigns.log.forgery import FORGERIES, as_file, known_log, rechained

WARNING = "history has changed"


class LogPage:
    """A GM's browser, and the address of their campaign's log."""

    def __init__(self, table, page):
        table.sign_in(page, "morgan")
        self.page = page
        self.url = f"{table.server.url}{table.page}log/"

    def verify(self, lines=None):
        """Press Verify. With `lines`, they stand in for the server's export."""
        self.page.unroute("**/log/export/")
        if lines is not None:
            self.page.route("**/log/export/", lambda route: route.fulfill(body=as_file(lines)))
        self.page.get_by_role("button", name="Verify").click()
        return self.page.locator("#verdict")


@pytest.fixture
def log(table, new_page):
    return LogPage(table, new_page(timezone_id="Asia/Tokyo"))


def test_verify_checks_chain_and_dice_in_the_browser(table, log):
    page = log.page
    table.do("roll", expression="30d20 # Źdźbło 龍")
    table.do("roll", expression="2d6", faces=[1, 2])
    page.goto(log.url)
    expect(log.verify()).to_contain_text("compared with nothing older")
    page.reload()
    verdict = log.verify()
    for words in (
        "is sound",
        "3 entries",
        "30 dice match",
        "2 real dice",
        "still holds entry 3",
        "goes back to",
    ):
        expect(verdict).to_contain_text(words)

    lines = [json.loads(line) for line in table.get("log/export/").iter_lines()]
    expect(log.verify(lines[:2])).to_contain_text("Entry 3 is bad: this browser saw it")
    lines[2]["body"] = lines[2]["body"].replace('"face":1', '"face":6')
    expect(log.verify(rechained(lines))).to_contain_text("Entry 3 is bad: it is not the entry that this")

    page.evaluate("localStorage.clear()")
    expect(log.verify(known_log())).to_contain_text("3 dice match")
    for fault, forged in FORGERIES.items():
        expect(log.verify(forged)).to_contain_text(fault)
        expect(verdict).to_contain_text("Entry 2 is bad")

    page.route("**/log/export/", lambda route: route.abort())
    page.get_by_role("button", name="Verify").click()
    expect(verdict).to_contain_text("could not finish")

    page.unroute("**/log/export/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert download.value.suggested_filename == "The Vale log.jsonl"


def test_the_browser_warns_when_a_hash_that_it_saw_is_gone(table, log):
    page = log.page
    key = f"last-seen:/campaigns/{table.id}/log/"

    def remembers(seq):
        page.wait_for_function(
            "([key, seq]) => JSON.parse(localStorage[key] ?? 0).seq === seq", arg=[key, seq]
        )

    page.goto(log.url)
    remembers(1)
    table.do("note", text="Live")
    remembers(2)
    page.goto("about:blank")
    table.do("note", text="While away")
    page.goto(log.url)
    remembers(3)
    expect(page.get_by_text(WARNING)).to_have_count(0)

    for seq, words in ((9, "now ends before it"), (2, "a different entry in its place")):
        page.evaluate(
            "([key, seen]) => localStorage[key] = seen", [key, json.dumps({"seq": seq, "hash": "a" * 64})]
        )
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text(words)

    # Neither new entries nor a reload wash the warning away.
    table.do("note", text="Afterwards")
    expect(page.locator("#entry-4")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Accept the log as it is now").click()
    expect(page.get_by_text(WARNING)).to_have_count(0)
    remembers(4)


def test_the_log_page_scrolls_filters_and_follows_an_undo(table, log):
    page = log.page
    for number in range(40):
        table.do("note", text=f"Step {number}")
    page.goto(log.url)
    expect(page.locator(".entry")).to_have_count(30)
    page.locator("#entry-12").scroll_into_view_if_needed()
    page.keyboard.press("End")
    expect(page.locator(".entry")).to_have_count(41)
    assert "GMT+0900" in page.locator("#entry-1 time").get_attribute("title")

    table.do("undo", seq=41, reason="Misspoke")
    expect(page.locator("#entry-41")).to_contain_text("Undone")

    page.locator("#entry-40 summary").click()
    page.locator("#entry-40").get_by_role("link", name="Undo").click()
    page.get_by_label("Reason").fill("Again")
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator(".messages")).to_contain_text("undoes entry 40")
    expect(page.locator("#entry-40")).to_contain_text("Undone")

    page.get_by_label("Search the log").fill("step 17")
    page.keyboard.press("Enter")
    expect(page.locator(".entry")).to_have_count(1)
    assert "q=step+17" in page.url


def test_an_action_is_one_entry_to_a_gm_whether_loaded_live_or_undone(table, log):
    page = log.page
    table.do("add-monsters", written={"name": "Orc"})
    page.goto(log.url)
    table.do("add-monsters", written={"name": "Warg"})
    expect(page.locator(".entry")).to_have_count(5)
    expect(page.locator(".entry:visible .entry-text")).to_contain_text(
        ["Warg appears", "Orc appears", "begins"]
    )
    expect(page.locator(".entry:visible")).to_have_count(3)
    expect(page.locator("#live-announcer p")).to_have_text(["Warg appears."])

    page.locator("#entry-4 summary").click()
    expect(page.locator("#entry-4").get_by_role("link", name="Entry 5")).to_be_visible()
    expect(page.locator("#entry-4").get_by_role("link", name="Undo")).to_have_count(1)
    table.do("undo", seq=4, reason="Too soon")
    expect(page.locator("#entry-4").get_by_role("link", name="Undone by")).to_have_count(2)
    expect(page.locator(".entry:visible")).to_have_count(4)

    page.goto(f"{log.url}5/")
    expect(page.get_by_role("link", name="Part of 4")).to_be_visible()


def test_a_copied_invite_brings_a_newcomer_to_the_table_with_one_form(log, new_page):
    gm, guest = log.page, new_page(phone=True)
    gm.context.grant_permissions(["clipboard-read"])
    gm.goto(log.url.replace("/log/", "/members/"))
    gm.get_by_role("button", name="Make an invite link").click()
    gm.get_by_role("button", name="Copy the link").click()
    guest.goto(gm.evaluate("navigator.clipboard.readText()"))
    guest.get_by_label("Name").fill("wren")
    guest.get_by_label("Password").fill("a long enough one")
    guest.get_by_role("button", name="Join the table").tap()
    expect(guest).to_have_url(log.url.removesuffix("log/"))
