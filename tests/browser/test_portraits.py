"""A portrait, from a phone's picker to the other screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import open_table
from tests.support.pictures import photo


@pytest.mark.slow
def test_a_player_sets_and_removes_a_portrait_and_the_gm_sees_it_at_once(table, new_page):
    ash = table.add_character(name="Ash", owner="alice")
    alice, gm = open_table(table, new_page(phone=True), "alice"), open_table(table, new_page(), "morgan")
    gm.locator("[data-show-pane=party]:visible").click()
    on_card = gm.locator(f"#card-{ash} img")

    def choose(data):
        with alice.expect_file_chooser() as picker:
            alice.locator(".nameplate .crest").tap()
        picker.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": data})

    choose(b"<svg/>")
    expect(alice.get_by_role("alert")).to_contain_text("SVG is refused")
    choose(photo((2000, 1500)))
    for picture in (alice.locator(".nameplate img"), on_card, gm.locator(".entry img")):
        expect(picture).to_have_js_property("naturalWidth", 96)

    alice.get_by_role("button", name="Story").tap()
    alice.get_by_role("button", name="Remove the portrait").tap()
    expect(on_card).to_have_count(0)
