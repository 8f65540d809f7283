"""The creatures of the System Reference Document."""

import pytest

from rules.elric.checks.bonuses import total
from rules.elric.combat.defense import armor_terms, parry_terms
from rules.elric.combat.weapons import parrying_strike
from tests.rules.elric.young_kingdoms import Elric

# Armor is what is worn plus half of natural armor, and the parry is the first melee attack plus Dexterity.
# Then come: Hit Dice, Power, Fortitude, the blows of its first full attack, damage reduction, and nature.
BY_HAND = {
    "Ogre": (3 + 2, 8 - 1, 4, 10, 6, 1, 0, "ordinary"),
    "Ogre, 4th-Level Barbarian": (4 + 2, 16 + 0, 8, 10, 12, 2, 0, "ordinary"),
    "Goblin": (2 + 1, 2 + 1, 1, 9, 3, 1, 0, "ordinary"),
    "Troll": (2, 9 + 2, 6, 9, 11, 3, 0, "ordinary"),
    "Wolf": (1, 3 + 2, 2, 12, 5, 1, 0, "ordinary"),
    "Rat": (0, 4 + 2, 0.25, 12, 2, 1, 0, "ordinary"),
    "Centaur": (1, 7 + 2, 4, 13, 3, 3, 0, "ordinary"),
    "Medusa": (1, 8 + 2, 6, 13, 3, 2, 0, "ordinary"),
    "Dryad": (1, 6 + 4, 4, 15, 3, 1, 5, "ordinary"),
    "Treant": (6, 12 - 1, 7, 16, 10, 2, 10, "ordinary"),
    "Gelatinous Cube": (0, 1 - 5, 4, 1, 9, 1, 0, "ordinary"),
    "Monstrous Spider, Large": (1, 4 + 3, 4, 10, 5, 1, 0, "ordinary"),
    "Wyvern": (4, 10 + 1, 7, 12, 7, 6, 0, "ordinary"),
    "Red Dragon, Young": (6, 19 + 0, 13, 13, 11, 6, 0, "ordinary"),
    "Iron Golem": (11, 23 - 1, 18, 11, 6, 2, 15, "ordinary"),
    "Werewolf, Hybrid Form": (2, 4 + 2, 3, 11, 8, 3, 10, "ordinary"),
    "Ghoul": (1, 2 + 2, 2, 14, 0, 3, 0, "undead"),
    "Human Warrior Skeleton": (2 + 1, 1 + 1, 1, 10, 0, 1, 5, "undead"),
    "Fire Elemental, Medium": (1, 6 + 3, 4, 11, 3, 1, 0, "elemental"),
    "Imp": (2, 8 + 3, 3, 12, 3, 1, 5, "demon"),
    "Vrock": (5, 15 + 2, 10, 16, 14, 5, 10, "demon"),
}


@pytest.mark.parametrize(("name", "expected"), BY_HAND.items())
def test_figures_match_those_worked_by_hand(table, name, expected):
    victim, id = table.fighter(), table.bring(name)
    sheet, block = table[id], table[id].statblock
    blows = expected[5]
    table.do("attack", character=id, target=victim, full=True, faces=[10, 1] * blows)
    assert (
        total(armor_terms(sheet, table.table)),
        total(parry_terms(sheet, table.table, parrying_strike(sheet, table.table))),
        block.hit_dice,
        sheet.scores["power"],
        block.saves["fortitude"],
        len(table.dice.drawn) // 2,
        block.damage_reduction,
        block.nature,
    ) == expected


@pytest.mark.slow
def test_every_creature_attacks_is_attacked_and_uses_its_special_attacks():
    creatures = Elric().game.built_in_creatures()
    assert len(creatures) == 566
    for seed, creature in enumerate(creatures.values()):
        table = Elric(seed)
        hero, id = table.fighter(life={"max": 100_000}), table.bring(creature.name)
        start = table.sheets
        turns = [("attack", {"character": hero, "target": id})]
        for attack in {each.routine: each.name for each in creature.attacks}.values() or [None]:
            turns.append(("attack", {"character": id, "target": hero, "weapon": attack, "full": True}))
        for special in creature.special_attacks:
            turns.append(("special-attack", {"character": id, "attack": special.name, "targets": [hero]}))
        for action, inputs in turns:
            table.sheets = start
            assert table[id].name in table.do(action, **inputs)[0].text
        assert creature.stat_block(table.table)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Three ogres", ["Ogre 1", "Ogre 2", "Ogre 3"]),
        ("2 WOLVES", ["Wolf 1", "Wolf 2"]),
        ("harpies x2", ["Harpy 1", "Harpy 2"]),
        ("a young red dragon", ["Young Red Dragon"]),
        ("two goblins", ["Goblin 1", "Goblin 2"]),
        ("Five-headed hydra", ["Five-Headed Hydra"]),
        ("five headed hydra", ["Five-Headed Hydra"]),
        ("hamatula", ["Barbed Devil"]),
    ],
)
def test_a_creature_is_named_as_it_is_spoken(table, typed, names):
    table.do("add-monsters", creature=typed)
    assert [sheet.name for sheet in table.sheets.values()] == names


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"creature": "bear"}, "Which “bear”. The bestiary has “Bear, Black”"),
        ({"creature": "Ogger"}, "has no “Ogger”"),
        ({"creature": "zombie"}, "The bestiary has .*“Bugbear Zombie”"),
        ({"creature": "four human skeletons"}, "The bestiary has “Human Warrior Skeleton”"),
        ({"creature": "21 ogres"}, "from 1 to 20"),
        ({"creature": "three ogres", "count": 2}, "given twice"),
    ],
)
def test_an_unclear_name_is_refused(table, inputs, message):
    table.refuses(message, "add-monsters", **inputs)


def test_the_gms_own_comes_first(table):
    table.creatures = {"goblin": table.game.creature_type(name="Goblin", hit_points=77)}
    assert table[table.bring("a goblin")].life == table[table.bring("goblins")].life == 77


def test_the_form_offers_only_what_fits_the_typing(table):
    assert table.form("add-monsters").suggestions["creature"] == []
    assert table.form("add-monsters", creature="owlb").suggestions["creature"] == [
        "Owlbear",
        "Owlbear Skeleton",
    ]
