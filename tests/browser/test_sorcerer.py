"""A Melnibonéan sorcerer on a phone, from the first die to Champion of Chaos."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_logged, live, open_table, press, submit, type_dice
from tests.support.table import Table

REAL_DICE = {"Type in real dice": True}
DEMON = {
    "name": "Vulture lion",
    "nature": "demon",
    "challenge_rating": 2,
    "hit_points": 30,
    "armor": 1,
    "attacks": [{"name": "Beak", "bonus": 3, "damage": "1d6+1"}],
}


def row(page, label):
    return page.locator("#board .row").filter(has=page.locator(".label").get_by_text(label, exact=True))


def create(player):
    act(player, "Make one step by step", {"Name": "Saxif D'Aan"})
    player.wait_for_url("**/characters/**")
    submit(live(player), REAL_DICE)
    # 12, 13, 15, 14, 16 and 9, once each 1 is dropped.
    type_dice(
        player, *(4, 4, 4, 1), *(4, 4, 5, 1), *(5, 5, 5, 1), *(5, 5, 4, 1), *(6, 5, 5, 1), *(3, 3, 3, 1)
    )
    submit(player)
    submit(player, {"Race": "Melnibonéan"})
    submit(player, {"Personality": "Educated", "Weapon group": "Blades"})
    submit(player, {"Path": "Defense"})
    submit(player, {"Alignment to favor": "Chaos", **REAL_DICE})
    type_dice(player, 3, *(2, 2, 2, 2))
    submit(player, {"Spell": "The Runesleep"})
    act(player, "Choose ranks", {"Spellcraft": 4, "Million Spheres": 2})
    submit(player, {"Feat": "Toughness"})
    submit(player, {"Item": "Longsword"})
    submit(player, {"Item": "Leather"})
    press(player, "Finish the character")


def fight(table, gm, player):
    (demon,) = table.do("add-monsters", written=DEMON, faces=[2])["result"]["characters"]
    act(gm, "Start an encounter", REAL_DICE)
    type_dice(gm, 15)
    expect_logged(player, "An encounter begins")
    expect(player.locator("#turn")).to_contain_text("Your turn")

    # The demon rolls against him, so the GM types the dice: 10 + 4 beats 13 + 0.
    seat = "#order li:has-text('Saxif')"
    act(gm, "Cast", {"The runes are drawn": True, **REAL_DICE}, seat)
    assert "Vulture lion sleeps, and Saxif D'Aan loses 1 Power" in type_dice(gm, 10, 13)
    expect_logged(player, "Vulture lion sleeps")
    expect(row(player, "Magic points")).to_contain_text("14 / 17")

    # The sleeper gets no parry. 3 + 1 for Strength, less 1 for its hide.
    act(gm, "Attack", REAL_DICE, seat)
    assert "hits Vulture lion (Longsword) for 3 damage" in type_dice(gm, 2, 3)
    expect_logged(player, "for 3 damage")
    expect(gm.locator("#order")).to_contain_text("27 / 30")
    expect(player.locator("#order")).not_to_contain_text("/ 30")

    # With drawn dice, one tap repeats the blow. No one blow can fell the demon, or take the button away.
    assert "Vulture lion (Longsword)" in press(player, "Again", "#turn")
    assert "Vulture lion is dead" in table.do("damage", character=demon, points=40)["text"]
    expect_logged(gm, "Vulture lion is dead")
    press(gm, "Award", "#waiting")
    assert "+2 Law: Killed a demon" in submit(gm)
    act(gm, "End the encounter")


@pytest.mark.slow
def test_a_melnibonean_sorcerer_becomes_a_champion_of_chaos(shared_server, new_page):
    with Table(shared_server, "elric") as table:
        table.do("set-house-rules", real_dice=True)
        player = open_table(table, new_page(phone=True), "alice")
        create(player)
        expect(row(player, "Hit points")).to_contain_text("14 / 14")
        expect(row(player, "Spellcraft")).to_contain_text("+7")
        gm = open_table(table, new_page(), "morgan")
        fight(table, gm, player)

        act(gm, "Award experience", {"Experience": 1000})
        expect_logged(player, "can level up")
        assert "reaches level 2" in act(player, "Level up")
        act(player, "Buy ranks", {"Spellcraft": 1})
        expect(row(player, "Spellcraft")).to_contain_text("+8")

        # Chaos stands at 3 + 4 for learning + 1 for casting. With 2 Law, a Champion needs 102.
        act(gm, "Award alignment", {"Deed": "Pilgrimage to Hwaamgaal", "How many times": 9})
        expect_logged(player, "+90 Chaos")
        expect(row(player, "Distance to Champion")).to_contain_text("4")
        assert "is now a Champion of Chaos" in act(player, "Learn a spell", {"Spell": "Spark of Life"})
        expect(row(player, "Chaos benefits")).to_contain_text("86")
        expect(gm.locator("#cards")).to_contain_text("Champion of Chaos")
