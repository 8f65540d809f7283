"""A short battle in each game, on phones. Effects change the rolls, and nobody types a modifier."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import expect_logged, fill, form, open_table, press, settle, submit, type_dice
from tests.browser.test_taps import Thumb
from tests.rules.elric.young_kingdoms import BEAST, FIGHTER
from tests.support.table import Table


def take_seats(table, new_page, character):
    table.do("start-encounter")
    gm = open_table(table, new_page(phone=True), "morgan")
    return gm, open_table(table, new_page(phone=True), "alice", character)


def moves_of(gm, name):
    """Open a name in the order, and give its selector."""
    seat = f"#order > li:has(.seat-name b:text-is('{name}'))"
    if not gm.locator(f"{seat} > details[open]").count():
        gm.locator(f"{seat} > details > summary").click()
    return seat


def add_condition(gm, name, fields):
    settle(gm)
    gm.get_by_role("button", name=f"Add a condition: {name}").click()
    expect(gm.locator("#dialog")).to_be_visible()
    submit(gm, fields)


def pass_a_round(gm):
    press(gm, "Next turn")
    press(gm, "Next turn")


@pytest.mark.slow
def test_in_elric(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        rackhir = table.add_character(**FIGHTER, owner="alice")
        table.do("add-monsters", written=BEAST | {"hit_points": 8})
        gm, alice = take_seats(table, new_page, rackhir)

        thumb = Thumb(alice)
        thumb.press("Condition", "#section-life")
        thumb.tap(alice.locator("#dialog .choice", has_text="Prone"))
        thumb.press("Add it", "#dialog")
        assert thumb.taps_until("Prone") == 3
        expect_logged(gm, "Prone")
        add_condition(gm, "Rackhir", {"Condition": "Shaken", "Rounds": 1})
        expect(alice.locator("#section-life")).to_contain_text("1 round")

        # The claw's 10 + 2 just reaches a parry of 11 + 5, less 4 for Prone.
        press(gm, "Attack", moves_of(gm, "Beast"))
        submit(gm, {"real dice": True})
        assert "Beast hits Rackhir (Claw) for 3 damage" in type_dice(gm, 11, 10, 2)

        # +4, less 4 for Prone and 2 for Shaken, and then 2 for flanking.
        expect_logged(alice, "Beast hits Rackhir")
        press(alice, "Longsword", "#section-attacks")
        expect(form(alice)).to_contain_text("Longsword −2 against")
        fill(alice, {"Tactics": ["Flanking"]})
        expect(form(alice)).to_contain_text("Longsword +0 against")
        alice.keyboard.press("Escape")

        pass_a_round(gm)
        expect_logged(alice, "Shaken ends for Rackhir")
        press(alice, "End", "#section-life")
        expect_logged(gm, "loses a condition")

        # Now 6 + 4 + 2 just reaches a parry of 10 + 2.
        press(gm, "Attack", moves_of(gm, "Rackhir"))
        submit(gm, {"Tactics": ["Flanking"], "real dice": True})
        assert "Beast falls, dying" in type_dice(gm, 10, 6, 6)


@pytest.mark.slow
def test_in_iridium(shared_server, new_page):
    with Table(shared_server) as table:
        drygar = table.add_character(name="Drygar", owner="alice")
        [rat] = table.do("add-monsters", written={"name": "Rat", "life": "2"})["result"]["characters"]
        # The GM wrote these before the game.
        for kept in (
            {"condition": "Bless", "rounds": 1, "bonuses": [{"to": "attack", "amount": 15}]},
            {"condition": "Netted", "restrictions": ["no_block"]},
        ):
            table.do("add-condition", character=rat, keep=True, **kept)
            table.do("remove-condition", character=rat, condition=kept["condition"])
        gm, alice = take_seats(table, new_page, drygar)

        add_condition(gm, "Drygar", {"Condition": "Bless"})
        add_condition(gm, "Rat", {"Condition": "Netted"})
        expect(alice.locator("#order")).to_contain_text("Netted")
        expect(alice.locator("#section-life")).to_contain_text("1 round")

        # An Average maneuver's 40, and 15 for Bless. The rat can't block, so the next die is damage.
        press(gm, "Attack Rat", moves_of(gm, "Drygar"))
        fill(gm, {"Maneuver": "Average"})
        expect(form(gm)).to_contain_text("Attack chance 55 (Bless +15)")
        submit(gm, {"real dice": True})
        assert "deals 2 damage" in type_dice(gm, ("50", "4"), 1)

        pass_a_round(gm)
        expect_logged(alice, "Bless ends for Drygar")
        expect(alice.locator("#section-life")).not_to_contain_text("Bless")
