"""What is in view with no scrolling, in a fight of 6 characters and 15 monsters."""

import pytest
from playwright.sync_api import expect

from campaigns.demo.elric import SORCERESS
from campaigns.demo.iridium import ISAURA
from tests.browser.audit import faults
from tests.browser.play import act, open_table, press
from tests.support.table import Table

SMALL_PHONE, SMALL_LAPTOP = {"width": 390, "height": 750}, {"width": 1280, "height": 800}
CASTERS = {"elric": SORCERESS, "iridium": ISAURA}
CHECKS = {"elric": "Spot", "iridium": "Agility"}
# Those that are on the screen from top to bottom, with nothing over them, from the highest down.
IN_VIEW = """(elements) => elements
  .map((element) => [element, element.getBoundingClientRect()])
  .filter(([element, { left, width, top, bottom }]) =>
    [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y))))
  .sort(([, a], [, b]) => a.top - b.top)
  .map(([element]) => element.innerText.replace(/\\s+/g, " ").trim())"""


def in_view(page, selector):
    assert page.evaluate("scrollY") == 0
    return page.locator(selector).evaluate_all(IN_VIEW)


def large_fight(table, system):
    """Returns Alice's caster, whose turn it is, last in the round."""
    hero = table.do("enter-character", sheet=CASTERS[system], owner="alice")["result"]["character"]
    table.do("grant-item", character=hero, item="Red tonic", healing="1d4")
    if system == "iridium":
        table.do("propose-spell", by="alice", character=hero, spell="Spark", effect="A spark.")
        table.do("rate-spell", spell="Spark", difficulty="easy")
    for number in range(1, 6):
        table.add_character(name=f"Companion {number}", owner="bob")
    skeleton = {"name": "Skeleton", "attacks": [{"name": "Claw", "damage": "1d2"}]}
    table.do("add-monsters", written=skeleton, count=15, initiative=-99)
    table.do("start-encounter", name="The ambush at the ford")
    table.do("move-combatant", character=hero, direction="last")
    while f"It is {CASTERS[system]['name']}'s turn" not in table.do("next-turn")["text"]:
        pass
    return hero


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(CASTERS))
def test_a_large_fight(seeded_server, new_page, system):
    with Table(seeded_server, system) as table:
        hero = large_fight(table, system)
        name, calm = CASTERS[system]["name"], {"reduced_motion": "reduce"}
        table.do("ask", characters=[hero], check=CHECKS[system])
        table.do("enter-character", by="bob", sheet={"name": "Latecomer"})

        alice = open_table(table, new_page(phone=True, viewport=SMALL_PHONE, **calm), "alice")
        moves = in_view(alice, "#turn button")
        assert len(moves) == alice.locator("#turn button").count()
        assert {"Attack", "Cast", "Use", "Delay", "Ready", "End"} <= {move.split()[0] for move in moves}
        assert in_view(alice, "#waiting .primary")[0].startswith("Roll")
        assert "uses Red tonic" in act(alice, "Use item", {"Item": "Red tonic"}, "#turn")
        alice.close()

        laptop = open_table(table, new_page(viewport=SMALL_LAPTOP, has_touch=True, **calm), "morgan")
        assert len(in_view(laptop, "#turn, #waiting")) == 2
        assert len(in_view(laptop, ".seat")) == 21
        assert faults(laptop) == []
        laptop.close()

        phone = open_table(table, new_page(phone=True, viewport=SMALL_PHONE, **calm), "morgan")
        assert len(in_view(phone, "#turn, #waiting")) == 2
        # Whoever is up leads the list, though they come last in the round.
        seats = in_view(phone, ".seat b:first-child:not(.life *)")
        assert seats[0] == name
        assert len(seats) >= 5
        assert in_view(phone, "#fight-waiting") == ["Waiting for the players: 1 roll"]

        while "Skeleton" not in phone.locator("#turn strong").inner_text():
            press(phone, "Next turn")
            expect(phone.locator(".seat[aria-current]")).to_be_in_viewport(ratio=1)
        assert len(in_view(phone, "#turn, #waiting, .seat[aria-current]")) == 3

        result = act(phone, "All 15 attack", {"Targets": ["Companion 1", "Companion 2"]}, "#turn")
        assert "attacks landed." in result
        told = phone.locator("#toast .toast > p")
        expect(told).to_be_in_viewport(ratio=1)
        expect(told).to_have_css("overflow-y", "auto")
        assert faults(phone) == []
