"""The monsters that come with the site."""

import pytest

from rules.iridium.game import IRIDIUM

MONSTERS = IRIDIUM.built_in_creatures()


@pytest.mark.parametrize("key", MONSTERS)
def test_each_attacks_is_attacked_and_casts(game, key):
    """With a bonus of 200, every blow lands and breaches armor. The defender is kept from blocking."""
    hero = game.add(name="Bran", life={"max": 900})
    [monster] = game.result("add-monsters", creature=key)["characters"]
    sure = [{"to": "every target", "amount": 200}]
    game.do(
        "add-condition",
        character=hero,
        targets=[monster],
        name="Sure",
        bonuses=sure,
        restrictions=["no block"],
    )
    for attack in MONSTERS[key].attacks:
        life = game[hero].life
        dealt = game.result("attack", character=monster, target=hero, weapon=attack.name)["damage"]
        assert 2 <= dealt == life - game[hero].life
    for spell in MONSTERS[key].spells:
        before = game[hero]
        assert game.result("cast", character=monster, spell=spell.name, target=hero)["success"]
        assert game[hero] != before
    for effect in set(game[hero].conditions.values()) - {"Sure"}:
        game.do("remove-condition", character=hero, condition=effect)
    points = game[monster].life + game[monster].statblock.armor
    dealt = game.result("attack", character=hero, target=monster)["damage"]
    # Bare hands are 1d2, and an Average maneuver adds 1.
    assert dealt in (2, 3)
    assert game[monster].life + game[monster].statblock.armor == points - dealt


def test_three_wolves_are_one_step(game):
    """A wolf has 1d6+2 LFP."""
    wolves = game.result("add-monsters", creature="Three wolves", faces=[1, 4, 6])["characters"]
    assert [(game[id].name, game[id].life) for id in wolves] == [("Wolf 1", 3), ("Wolf 2", 6), ("Wolf 3", 8)]
