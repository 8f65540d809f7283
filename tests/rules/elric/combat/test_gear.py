"""What the base rules' text says of shields, bows and Weapon Finesse, beyond their tables."""

import pytest

from tests.rules.playing import worn

NIMBLE = {"abilities": {"strength": 10, "dexterity": 18}, "feats": ["Weapon Finesse"]}
WEAK = {"abilities": {"strength": 8}, "weapon_groups": ["bows"]}


@pytest.mark.parametrize(
    ("gear", "paper", "bonus"),
    [
        (["Longsword", "Tower shield"], {}, "+2"),  # base 1, Strength 3, shield -2
        (["Longsword", "Heavy steel shield"], {}, "+4"),
        (["Greatsword", "Tower shield"], {}, "+4"),  # the shield is put away
        (["Greatsword", "Buckler"], {}, "+3"),
        (["Longsword", "Buckler"], {}, "+4"),
        (["Longbow", "Buckler"], {"weapon_groups": ["bows"]}, "+2"),  # base 1, Dexterity 1
        (["Rapier"], NIMBLE, "+5"),
        (["Rapier", "Heavy steel shield"], NIMBLE, "+3"),  # its check penalty of -2
        (["Rapier", "Tower shield"], NIMBLE, "-1"),  # Strength 0 beats Dexterity 4 - 10
        (["Composite longbow"], WEAK, "-1"),
        (["Longbow"], WEAK, "+1"),
    ],
)
def test_the_attack_bonus(table, gear, paper, bonus):
    id = table.fighter(items=worn(*gear), **paper)
    assert table.rows(id, "attacks")[gear[0]].value == bonus.replace("-", "−")


def test_a_tower_shield_hinders_the_attack_and_not_the_parry(table):
    id = table.fighter(items=worn("Longsword", "Tower shield"))
    assert table.do("roll-attack", character=id, weapon="Longsword", faces=[10, 4])[0].result["total"] == 12
    assert table.rows(id, "defense")["Parry"].value == "+5"


def test_a_buckler_leaves_a_hand_free_at_a_price(table):
    id = table.fighter(items=worn("Longsword", "Buckler"))
    lines = table.preview("attack", character=id, target=table.beast(), two_hands=True)
    assert lines[0].startswith("Longsword +3 ")
    assert lines[0].endswith("for 1d8+4.")


@pytest.mark.parametrize(
    ("weapon", "thrown"),
    [("Light crossbow", False), ("Heavy crossbow", False), ("Sling", False), ("Spear", True)],
)
def test_what_is_slow_to_load_or_throw_attacks_once_a_round(table, weapon, thrown):
    id = table.fighter(level=6, items=worn(weapon))
    table.refuses(
        "has 1 attack a round", "attack", character=id, target=table.beast(), number=2, thrown=thrown
    )


def test_finesse_serves_a_whip_that_the_gm_adds(table):
    table.do("set-ware", like="Longsword", ware={"name": "Whip", "price": 1})
    id = table.fighter(items=worn("Whip"), **NIMBLE)
    assert table.rows(id, "attacks")["Whip"].value == "+5"  # base 1, Dexterity 4
