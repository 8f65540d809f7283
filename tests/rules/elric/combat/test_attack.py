"""The faces of each attack are: parry, attack, confirmation, damage."""

from fractions import Fraction
from itertools import product

import pytest

from rules.core.sheet import Status
from rules.elric.game import ELRIC
from rules.shared.support.wording import percent
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, BOB, worn


def damage(table, attacker, target, faces, **inputs):
    return table.do("attack", character=attacker, target=target, faces=faces, **inputs)[0].result["damage"]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([10, 8, 5], 8),  # 12 against a parry of 12
        ([10, 7], 0),
        ([1, 1], 0),  # 5 would beat 3, but for the natural 1
        ([10, 18, 5], 8),  # no threat
        ([10, 19, 7, 5], 8),  # a threat, not confirmed
        ([10, 19, 8, 5, 2], 13),  # confirmed against the same parry: (5 + 3) + (2 + 3)
    ],
)
def test_attack_against_parry(table, faces, expected):
    beast = table.beast()
    assert damage(table, table.fighter(), beast, faces) == expected
    assert table[beast].life == 30 - expected


def test_only_a_natural_20_passes_a_parry_out_of_reach(table):
    fighter, master = table.fighter(), table.beast(attacks=[{"name": "Blade", "bonus": 30}])
    assert damage(table, fighter, master, [10, 19]) == 0
    assert damage(table, fighter, master, [10, 20, 19, 1]) == 4


@pytest.mark.parametrize(
    ("weapon", "strength", "how", "bonus", "dealt"),
    [
        ("Longsword", 16, {}, 4, 7),
        ("Longsword", 16, {"two_hands": True}, 4, 8),
        ("Greataxe", 16, {}, 0, 8),  # −4 outside the group
        ("Greataxe", 6, {}, -5, 2),  # a penalty isn't multiplied
        ("Dagger", 1, {}, -4, 1),  # at least 1
        ("Dagger", 16, {"thrown": True}, 2, 7),
        ("Longbow", 16, {}, -2, 4),
        ("Longbow", 6, {}, -2, 2),
        ("Light crossbow", 6, {}, -2, 4),
        ("Javelin", 16, {}, -2, 7),
    ],
)
def test_each_kind_of_weapon_with_a_damage_die_of_4(table, weapon, strength, how, bonus, dealt):
    id = table.fighter(items=[weapon], abilities={"strength": strength, "dexterity": 12})
    entry, _ = table.do(
        "attack", character=id, target=table.beast(), weapon=weapon.upper(), faces=[1, 15, 4], **how
    )
    assert (entry.steps[1].total - 15, entry.result["damage"]) == (bonus, dealt)


def test_an_axe_triples_its_critical_damage(table):
    assert damage(table, table.fighter(items=worn("Battleaxe")), table.beast(), [1, 20, 10, 1, 2, 3]) == 15


def test_feats_in_the_attack_bonus(table):
    id = table.fighter(
        abilities={"dexterity": 18},
        items=["Rapier", "Dagger", "Longsword"],
        feats=["Weapon Finesse", "Weapon Focus (Dagger)", "Brawl"],
    )
    rows = table.rows(id, "attacks")
    assert {name: row.value for name, row in rows.items()} == {
        "Unarmed strike": "+6",
        "Rapier": "+5",
        "Dagger": "+6",
        "Longsword": "+1",
    }
    assert rows["Unarmed strike"].note.startswith("1d6,")
    assert table.rows(table.fighter(), "attacks")["Unarmed strike"].note.startswith("1d3+3,")


def test_the_parry_is_made_with_the_chosen_weapon_and_held_back_by_armor(table):
    id = table.fighter(abilities={"dexterity": 18}, items=[*worn("Club", "Chainmail"), "Dagger"])
    assert table.rows(id, "defense")["Parry"].value == "−1"  # base 1, −4 for the club, Dexterity 2 of 4
    table.do("parry-with", by=ALICE, character=id, weapon="dagger")
    table.do("unequip", character=id, item="Chainmail")
    beast = table.beast()
    assert damage(table, beast, id, [10, 12]) == 0  # 14 against 15
    assert damage(table, beast, id, [10, 13, 1]) == 2


def test_armor_never_heals(table):
    id = table.add(name="Knight", items=worn("Chainmail"))
    assert damage(table, table.beast(), id, [1, 15, 1]) == 0
    assert table[id].life == 10


def test_a_shield_adds_to_armor(table):
    knight = table.add(BOB, name="Knight", items=worn("Leather", "Heavy steel shield"))
    assert damage(table, table.fighter(), knight, [1, 15, 8]) == 7


def test_the_helpless_get_no_parry_and_are_missed_only_on_a_1(table):
    fighter, beast = table.fighter(), table.beast()
    table.do("add-condition", character=beast, condition="Paralyzed")
    assert damage(table, fighter, beast, [1]) == 0
    assert damage(table, fighter, beast, [2, 1], modifier=-20) == 4


def test_each_further_attack_meets_its_own_parry(table):
    veteran, beast = table.fighter(level=11), table.beast(hit_points=13)  # +14/+9/+4
    assert damage(table, veteran, beast, [18, 6, 1, 18, 10, 18, 16, 1], full=True) == 8
    assert damage(table, veteran, beast, [18, 10], number=2) == 0
    assert damage(table, veteran, beast, [1, 10, 3], full=True) == 6  # it stops once the beast is down
    table.refuses("has 3 attacks a round", "attack", character=veteran, target=beast, number=4)


def test_a_creatures_full_attack_makes_every_attack_that_it_has(table):
    beast = table.beast(attacks=[{"name": "Claw", "times": 2}, {"name": "Bite", "damage": "1d8+2"}])
    assert damage(table, beast, table.fighter(), [1, 10, 1, 1, 10, 2, 1, 10, 3], full=True) == 8


@pytest.mark.parametrize("modifier", [-25, 0, 25])
def test_the_odds_shown_are_those_of_all_400_pairs_of_dice(table, modifier):
    attacker, defender = table.fighter(), table.fighter(owner=BOB, name="Rival")
    pairs = product(range(1, 21), repeat=2)
    hits = sum(face == 20 or (face > 1 and face + 4 + modifier >= parry + 5) for parry, face in pairs)
    (line,) = table.preview("attack", by=ALICE, character=attacker, target=defender, modifier=modifier)
    assert f"hits {round(hits / 4, 1):g}% of the time" in line


def test_one_tap_repeats_an_attack_until_its_target_falls(table):
    fighter, beast = table.fighter(), table.beast(hit_points=5)
    assert table.form("attack", by=ALICE, character=fighter).initial == {
        "weapon": "Longsword",
        "target": beast,
    }
    damage(table, fighter, beast, [10, 1])
    again = ELRIC.fight_buttons(table.scene(), table[fighter])[0]
    assert (again.ask, again.odds) == (False, Fraction(244, 400))  # 0 to 19 faces hit, over the 20 parries
    table.press(again, by=ALICE, faces=[1, 10, 8])
    assert table[beast].status == Status.DYING
    assert [button.label for button in ELRIC.fight_buttons(table.scene(), table[fighter])] == [
        "Attack",
        "Other moves",
    ]


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        ([1], ", and misses on a natural 1."),
        ([18, 2], ": 22 to hit, for 5 damage before armor."),
        ([19, 2], ": 23 to hit, for 5 damage before armor. The natural 19 threatens a critical hit."),
    ],
)
def test_with_no_creature_in_sight_one_tap_rolls_an_attack(table, faces, told):
    fighter, lurker = table.fighter(), table.beast(hidden=True)
    (entry,) = table.press(table.rows(fighter, "attacks")["Longsword"].roll, by=ALICE, faces=faces)
    assert (entry.text, entry.changes) == (f"Rackhir attacks (Longsword){told}", [])
    table.refuses("needs a target", "roll-attack", character=lurker, weapon="Claw")
    table.do("show-combatant", character=lurker)
    assert table.rows(fighter, "attacks")["Longsword"].roll.action == "attack"


def test_a_weapon_that_has_no_critical_hit_threatens_none(table):
    whip = {"name": "Lash", "kind": "weapon", "price": 1, "damage": "1d4", "multiplier": 1}
    table.do("set-ware", ware=whip)
    fighter = table.fighter(items=worn("Lash"))
    (entry,) = table.do("roll-attack", character=fighter, weapon="Lash", faces=[20, 2])
    assert entry.text.endswith("for 5 damage before armor.")


def test_what_an_attack_refuses():
    table = Elric(real_dice=True)
    fighter, beast = table.fighter(items=worn("Longsword", "Light steel shield")), table.beast()
    own = {"by": ALICE, "character": fighter}
    table.refuses("someone else", "attack", **own, target=fighter)
    table.refuses("no weapon called Spear", "attack", **own, target=beast, weapon="Spear")
    table.refuses("can't be thrown", "attack", **own, target=beast, thrown=True)
    table.refuses("holds a shield", "attack", **own, target=beast, two_hands=True)
    table.refuses("no such character", "attack", **own, target=table.beast(hidden=True))
    table.refuses("already dead", "attack", **own, target=table.add(name="Corpse", status="dead"))
    table.do("damage", character=fighter, points=15)
    table.refuses("Rackhir is dying", "attack", **own, target=beast)


@pytest.mark.parametrize(
    ("weapon", "shield", "stops"),
    [
        ("Greatsword", "Tower shield", "0"),
        ("Longbow", "Tower shield", "0"),
        ("Longbow", "Buckler", "1"),
        ("Dagger", "Tower shield", "4"),
    ],
)
def test_a_weapon_for_both_hands_puts_the_shield_away(table, weapon, shield, stops):
    id = table.fighter(items=[weapon, {"name": shield, "equipped": True}])
    table.do("attack", character=id, target=table.beast(), weapon=weapon, faces=[20, 1])
    assert table.rows(id, "defense")["Armor"].value == stops


def test_a_modifier_shows_in_the_sentence(table):
    blow = table.do("attack", character=table.fighter(), target=table.beast(), modifier=30, faces=[20, 2, 1])
    assert blow[0].text == "Rackhir hits Beast (Longsword) for 4 damage. The modifier was +30."


def test_a_players_preview_names_the_target_and_says_when_it_is_out_of_sight():
    table = Elric()
    blow = {"by": ALICE, "character": table.add(name="Rackhir"), "target": table.beast(name="Imp")}
    assert "against Imp's parry" in table.preview("attack", **blow)[0]
    table.do("hide-combatant", character=blow["target"])
    table.refuses("Your target may have left", "attack", **blow)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        ("0.019044", "1.9%"),
        ("0.5", "50%"),
        ("0.000073", "under 0.1%"),
        ("0.9999", "over 99.9%"),
        ("1", "100%"),
    ],
)
def test_odds_are_told_to_a_tenth(chance, words):
    assert percent(Fraction(chance)) == words
