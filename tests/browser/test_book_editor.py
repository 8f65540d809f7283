"""The book's editor in Chromium, on plain HTTP: completion, pictures, and drafts that outlast any mishap."""

import pytest
from playwright.sync_api import expect

from campaigns.book.service import delete_page
from campaigns.models import Page
from tests.browser.audit import faults
from tests.support.book import change, write
from tests.support.campaign_pages import url
from tests.support.cast import Cast
from tests.support.pictures import plain

pytestmark = pytest.mark.slow

DRAFTS = "Object.keys(localStorage).filter((name) => name.startsWith('draft:'))"
SEND_FILE = """(area, [kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "map.png", { type: "image/png" }));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  area.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


class Site(Cast):
    def __init__(self, address):
        super().__init__()
        self.address = address

    def sign_in(self, page, who):
        session = self.client(who).cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": self.address}])
        return page

    def open(self, page, name, *args):
        page.goto(self.address + url(self, name, *args))


@pytest.fixture
def site(live_server):
    return Site(live_server.url)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_gm_writes_a_page_with_links_and_pictures(site, new_page):
    ash = site.add(name="Ash")
    write(site.gm, "Ashford", kind="place")
    page = site.sign_in(new_page(phone=True, reduced_motion="reduce"), site.gm)
    site.open(page, "book-new")
    page.get_by_label("Title").fill("Inn")
    page.keyboard.press("Enter")
    page.keyboard.type("In [[as")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    assert faults(page) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.type(" with [[")
    page.get_by_role("option", name="Ash Character").tap()
    text = page.locator("#id_text")
    expect(text).to_have_value("In [[Ashford]] with [[Ash]]")

    chooser = page.locator("[type=file]").first
    chooser.set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": b"no picture"})
    expect(page.get_by_text("map.png was not added.")).to_be_visible()
    chooser.set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": plain()})
    text.evaluate(SEND_FILE, ["paste", list(plain())])
    text.evaluate(SEND_FILE, ["drop", list(plain())])
    page.wait_for_function("() => id_text.value.split('(picture:').length === 4")
    press(page, "Preview")
    expect(page.locator("#preview img")).to_have_count(3)
    press(page, "Save")
    expect(page.locator(".writing img")).to_have_count(3)

    site.open(page, "character", ash)
    page.locator("[data-show-tab]").last.click()
    page.get_by_text("Pages of the book that link here").click()
    expect(page.locator("#mentions a")).to_have_text("Inn")


def test_a_draft_outlasts_every_mishap_and_is_its_writers_alone(site, new_page):
    notes = write(site.gm, "Loot", "Rope\nOil", readers="everyone", shared=True)
    page = site.sign_in(new_page(reduced_motion="reduce"), site.alice)
    text, offer = page.locator("#id_text"), page.get_by_text("You have a draft that was never saved")
    site.open(page, "book-edit", notes.key)
    text.fill("Long rope\nOil")
    page.reload()
    expect(text).to_have_value("Rope\nOil")
    expect(offer).to_be_visible()
    assert faults(page) == []
    assert "Long rope" not in page.evaluate(f"atob(localStorage[{DRAFTS}[0]].split(' ')[1])")

    site.open(site.sign_in(page, site.bob), "book-drafts")
    expect(page.get_by_text("There are none.")).to_be_visible()

    # The connection drops as she saves.
    site.open(site.sign_in(page, site.alice), "book-edit", notes.key)
    press(page, "Carry on with it")
    page.route("**/edit/", lambda route: route.abort(), times=1)
    press(page, "Save")
    expect(text).to_have_count(0)

    # The GM has changed the same line, and she reloads while she settles it.
    change(site.gm, notes, text="Silk rope\nOil")
    site.open(page, "book-edit", notes.key)
    press(page, "Carry on with it")
    press(page, "Save")
    expect(page.get_by_text("morgan changed this page while you wrote")).to_be_visible()
    text.fill("Long silk rope\nOil")
    page.reload()
    press(page, "Carry on with it")
    expect(text).to_have_value("Long silk rope\nOil")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Discard it")

    # Her sign-in has ended.
    page.context.clear_cookies(name="sessionid")
    press(page, "Save")
    expect(page.get_by_text("Your sign-in has expired")).to_be_visible()
    press(site.sign_in(page, site.alice), "Send it again")
    expect(page.locator(".writing")).to_contain_text("Long silk rope")
    page.wait_for_function(f"() => {DRAFTS}.length === 0")
    assert Page.objects.get().text == "Long silk rope\nOil"

    # She leaves with more typed, and the page is deleted.
    site.open(page, "book-edit", notes.key)
    text.fill("A gem")
    delete_page(user=site.gm.user, campaign_id=site.campaign.id, key=notes.key)
    site.open(page, "book")
    page.get_by_role("link", name="See your drafts").click()
    expect(page.locator("#drafts textarea")).to_have_value("A gem")
