"""Drinking a potion on a phone."""

import pytest

from tests.browser.play import open_table
from tests.browser.test_taps import Thumb
from tests.support.table import Table


@pytest.mark.slow
def test_drinking_a_potion_is_two_taps(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        potion = "Potion of Cure Light Wounds"
        id = table.add_character(name="Ysha", life={"current": 1, "max": 20}, items=[potion])
        table.do("reassign", character=id, owner="alice")
        thumb = Thumb(open_table(table, new_page(phone=True), "alice", id))
        thumb.press("Gear")
        thumb.press("Drink")
        assert thumb.taps_until(f"Ysha drinks {potion}. Ysha is healed for") == 2
