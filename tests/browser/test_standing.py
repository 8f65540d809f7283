"""static/js/live-parts.js, in Chromium: open pages follow their reader's role and the archive."""

from playwright.sync_api import expect

from tests.browser.test_live_log import HIDE, expect_state, open_table


def as_gm(table, method, path, **data):
    reply = table.http.request(method, table.api + path, json=data, headers=table.token("morgan"))
    return reply.raise_for_status().json()


def set_role(table, name, role):
    [key] = [seat["key"] for seat in table.get("members/").json()["results"] if seat["name"] == name]
    as_gm(table, "PATCH", f"members/{key}/", role=role)


def test_the_menu_and_dice_box_follow_role_and_archive_and_keep_what_was_typed(table, new_page):
    set_role(table, "alice", "spectator")
    page = open_table(table, new_page, "alice")
    box, settings = page.locator("#dice-box"), page.locator("#campaign-nav a", has_text="Settings")
    expect(box).to_be_hidden()

    set_role(table, "alice", "player")
    expect(page.locator("#live-status")).to_have_text("You are now a player in this campaign.")
    page.locator("#note-text").fill("Half a thought")
    box.get_by_label("Add a d6").click()
    expect(page.locator("#expression")).to_have_value("1d6")

    # A phone in a pocket has no stream.
    page.evaluate(HIDE, True)
    set_role(table, "alice", "gm")
    page.evaluate(HIDE, False)
    expect(settings).to_have_count(1)
    expect(page.locator("#roll-choice")).to_contain_text("GM only")

    as_gm(table, "PATCH", "", archived=True)
    expect(box).to_be_hidden()
    as_gm(table, "PATCH", "", archived=False)
    expect(page.locator("#live-status")).to_have_text("This campaign is open again.")
    expect_state(page, "live")
    expect(page.locator("#note-text")).to_have_value("Half a thought")
    page.get_by_role("button", name="Say").click()
    expect(page.locator("#log")).to_contain_text("alice: Half a thought")


def test_the_group_page_shows_who_just_joined(table, new_page):
    table.http.post(f"{table.api}leave/", headers=table.token("bob")).raise_for_status()
    code = as_gm(table, "POST", "invites/")["code"]
    page = new_page()
    table.sign_in(page, "morgan")
    page.goto(f"{table.server.url}{table.page}members/")
    page.get_by_label("Days it works").fill("30")
    expect(page.locator("#seated")).not_to_contain_text("bob")
    table.http.post(f"/api/v1/invites/{code}/accept/", headers=table.token("bob")).raise_for_status()
    expect(page.locator("#seated")).to_contain_text("bob")
    expect(page.get_by_label("Days it works")).to_have_value("30")
