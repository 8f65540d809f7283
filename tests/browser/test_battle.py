"""A knight and a wizard fight two orcs to the end, on phones, with the GM on a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_logged, form, open_table, press, submit, type_dice
from tests.support.table import Table

# Whatever the dice's seed, the figures see to it that the party wins: the knight can't miss on Average,
# and the orcs can't block it.
KNIGHT = {
    "name": "Drygar",
    "occupation": "knight",
    "attributes": {"speed": 90},
    "life": {"max": 20},
    "gold": 30,
    "items": [{"name": name, "equipped": True} for name in ("Long Sword", "Chain Mail")],
    "weapon_experience": [{"weapon": "Long Sword", "level": 5, "points": 49, "bonus": 61}],
}
WIZARD = {
    "name": "Isaura",
    "occupation": "pyromancer",
    "attributes": {"speed": 70},
    "items": [{"name": "Dagger", "equipped": True}],
    "skills": [{"name": f"{name}: Pyromancy", "percent": 100} for name in ("Magic Use", "Arcane Knowledge")],
}
# 20 points in all. Both stand after round 1, and an Average blow of the long sword takes from 3 to 13,
# so Orc 1 needs at least one repeat.
ORC = {
    "name": "Orc",
    "life": "18",
    "armor_points": 2,
    "weapon_bonus": -40,
    "attacks": [{"name": "Scimitar", "damage": "1d8"}],
}


def expect_turn(page, name):
    expect(page.locator("#turn p")).to_contain_text(name)


def strike_down(page, name):
    """Attack, and repeat it with one tap until the orc falls."""
    results = [act(page, f"Attack {name}", {"Maneuver": "Average"}, "#turn")]
    while "falls unconscious" not in results[-1] and "dies" not in results[-1]:
        assert len(results) < 7, results
        results.append(press(page, f"Again: {name}", "#turn"))


@pytest.mark.slow
def test_a_battle_to_its_end(seeded_server, new_page):
    with Table(seeded_server) as table:
        table.add_character(**KNIGHT, owner="alice")
        table.add_character(**WIZARD, owner="bob")
        table.do("add-monsters", written=ORC, count=2)
        gm = open_table(table, new_page(), "morgan")
        alice, bob = (open_table(table, new_page(phone=True), name) for name in ("alice", "bob"))

        # This form has a field named like a property of every form element.
        task = {"What is attempted": "scout ahead", "Attributes to check": ["Speed", "Agility"]}
        assert "scout ahead" in act(alice, "Task of several checks", task)

        act(gm, "Start an encounter", {"Name": "Ambush"})
        for page in (gm, alice, bob):
            expect_turn(page, "Drygar")

        # A new attack takes three taps: the foe, a maneuver, and Attack.
        press(alice, "Attack Orc 2", "#turn")
        expect(form(alice)).to_contain_text("100% to hit, 8 damage on average if it gets through")
        result = submit(alice, {"Maneuver": "Easy"})
        assert "Drygar attacks Orc 2 (Long Sword, Easy)" in result
        assert "Drygar reaches level 6 with Long Sword" in result
        press(alice, "End my turn")

        expect_turn(bob, "Isaura")
        act(bob, "New spell", {"Name of the spell": "Ember", "Damage dice": "1d4"}, "#turn")
        expect_logged(gm, "rate a new spell")
        act(gm, "Rate", {"Difficulty": "Easy"}, "#waiting")
        expect_logged(bob, "Ember is rated Easy, 1d4 damage")
        assert "Put away Dagger first" in press(bob, "Cast Ember", "#turn")
        press(bob, "Put away")
        result = act(bob, "Cast Ember", within="#turn")
        assert "Isaura casts Ember. Orc 1 takes" in result or "fails to tap" in result
        press(bob, "End my turn")

        # The GM rolls real dice: a hit, a breach, and 7 damage less 1 for the maneuver.
        act(alice, "Change", {"Try to block": False}, "#section-defense")
        expect_logged(gm, "Drygar will not block")
        expect_turn(gm, "Orc 1")
        press(gm, "Attack Drygar", "#turn")
        expect(form(gm)).to_contain_text("8.4% to get through, 0.29 damage expected")
        submit(gm, {"Maneuver": "Very Easy", "real dice": True})
        assert "deals 6 damage" in type_dice(gm, ("20", "9"), ("00", "1"), 7)
        expect(alice.locator("#section-defense")).to_contain_text("14 / 20")
        press(gm, "Next turn")
        press(gm, "Next turn")

        expect_turn(alice, "Drygar")
        for orc in ("Orc 1", "Orc 2"):
            strike_down(alice, orc)
        expect(bob.locator("#order .seat.down")).to_have_count(2)
        expect(gm.locator("#log")).to_contain_text("Behind the screen")
        assert "Behind the screen" not in alice.locator("#log").text_content()

        assert "Defeated: Orc 1 and Orc 2" in act(gm, "End the encounter")
        act(gm, "Share out the spoils", {"Experience for each": 3}, "#toast")
        expect_logged(bob, "Drygar and Isaura each earn 3 experience")
        expect(alice.locator("#turn")).to_have_count(0)
        assert "from 14 to 20 Armor Points, for 7.5 gold" in act(alice, "Repair")
