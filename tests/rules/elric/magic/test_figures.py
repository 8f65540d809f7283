"""Spells of every kind, against values worked by hand from the SRD.

The caster has Intelligence 16, so a save's DC is 13 + the spell's level, and Dexterity and Strength of 10.
A beast has 30 hit points, parries at +2 and saves at +0.
"""

import pytest

from rules.core.sheet import Status
from rules.elric.combat.defense import armor_terms
from rules.elric.data.levels import Ability
from rules.elric.data.spells import arcane
from tests.rules.elric.young_kingdoms import Elric

HITS = [1, 19]  # the parry, and the attack
FAILS = 2


def cast(table, spell, level, targets, faces=None, **inputs):
    caster = table.sorcerer(spell, level=level)
    entry, *_ = table.do("cast", character=caster, spell=spell, targets=targets, faces=faces, **inputs)
    return entry


def times(sheet):
    return {effect.name: effect.rounds for effect in sheet.effects.values()}


def bonuses(sheet):
    return {bonus.to: bonus.amount for effect in sheet.effects.values() for bonus in effect.bonuses}


@pytest.mark.parametrize(
    ("spell", "level", "faces", "damage"),
    [
        ("Ray of Frost", 1, [*HITS, 3], 3),
        ("Ray of Frost", 1, [19, 2], 0),
        ("Burning Hands", 9, [4, 4, 4, 4, 3, 13], 19),  # 5d4 at most, and 13 misses DC 14
        ("Burning Hands", 2, [4, 3, 14], 3),
        ("Shocking Grasp", 3, [*HITS, 6, 5, 4], 15),
        ("Magic Missile", 2, [4], 5),
        ("Magic Missile", 5, [1, 2, 3], 9),
        ("Magic Missile", 20, [1] * 5, 10),
        ("Scorching Ray", 7, [*HITS, 1, 2, 3, 4, 19, 2], 10),  # two rays, of which one misses
        ("Flaming Sphere", 3, [6, 6, 15], 0),
        ("Fireball", 5, [6, 5, 4, 3, 3, 16], 10),
        ("Lightning Bolt", 12, [2] * 10 + [15], 20),
        ("Ice Storm", 7, [1, 2, 3, 4, 5], 15),
        ("Cone of Cold", 16, [3] * 15 + [18], 22),
        ("Phantasmal Killer", 7, [6, 6, 6, 17], 0),
        ("Phantasmal Killer", 7, [6, 5, 4, 16, 17], 15),
        ("Disintegrate", 11, [*HITS, *[6] * 22, 1, 1, 1, 1, 2, 19], 6),
        ("Finger of Death", 13, [1, 2, 3, 20], 19),
        ("Polar Ray", 15, [*HITS, *[1] * 15], 15),
    ],
)
def test_damage(table, spell, level, faces, damage):
    beast = table.beast(armor=9)
    cast(table, spell, level, [beast], faces)
    assert (30 - table[beast].life, table[beast].status) == (damage, Status.OK)


@pytest.mark.parametrize(
    ("spell", "level", "faces", "condition", "rounds"),
    [
        ("Daze", 1, [12], "Dazed", 1),
        ("Flare", 1, [12], "Dazzled", 10),
        ("Touch of Fatigue", 3, [*HITS, FAILS], "Fatigued", 3),
        ("Sleep", 2, [13], "Asleep", 20),
        ("Cause Fear", 1, [13, 3], "Frightened", 3),
        ("Cause Fear", 1, [14], "Shaken", 1),
        ("Ghoul Touch", 3, [*HITS, 14, 4], "Paralyzed", 6),
        ("Blindness/Deafness", 3, [14], "Blinded", None),
        ("Hold Person", 5, [15], "Paralyzed", 5),
        ("Ray of Exhaustion", 5, [*HITS, 16], "Fatigued", 50),
        ("Confusion", 7, [16], "Confused", 7),
        ("Waves of Fatigue", 9, [], "Fatigued", None),
        ("Flesh to Stone", 11, [18], "Petrified", None),
        ("Power Word Stun", 15, [1, 2, 3, 4], "Stunned", 10),
    ],
)
def test_conditions(table, spell, level, faces, condition, rounds):
    beast = table.beast(type="humanoid", hit_dice=4)
    cast(table, spell, level, [beast], faces)
    assert table[beast].has_effect(condition)
    assert list(times(table[beast]).values()) == [rounds]


@pytest.mark.parametrize(
    ("spell", "level", "expected", "rounds"),
    [
        ("Resistance", 1, {"saves": 1}, 10),
        ("Mage Armor", 3, {"armor class": 4}, 1800),
        ("Jump", 4, {"jump": 10}, 40),
        ("Jump", 5, {"jump": 20}, 50),
        ("Jump", 20, {"jump": 30}, 200),
        ("Enlarge Person", 2, {"strength": 2, "dexterity": -2, "attack": -1, "armor class": -1}, 20),
        ("Owl's Wisdom", 3, {"power": 4}, 30),
        ("Blur", 3, {"concealment": 20}, 30),
        ("Resist Energy", 6, {"resistance": 10}, 600),
        ("Resist Energy", 7, {"resistance": 20}, 700),
        ("Heroism", 5, {"attack": 2, "saves": 2, "skills": 2}, 500),
        ("Haste", 6, {"attack": 1, "armor class": 1, "reflex": 1}, 6),
        ("Magic Weapon, Greater", 9, {"attack": 2, "damage": 2}, 5400),
    ],
)
def test_bonuses_take_no_dice(table, spell, level, expected, rounds):
    friend = table.fighter()
    cast(table, spell, level, [friend], [])
    assert (bonuses(table[friend]), list(times(table[friend]).values())) == (expected, [rounds])


@pytest.mark.parametrize(
    ("spell", "faces", "figures", "dead"),
    [
        ("Phantasmal Killer", [1, 1, 1, FAILS, FAILS], {}, True),
        ("Finger of Death", [1, 1, 1, 19], {}, True),
        ("Disintegrate", [*HITS, *[1] * 34, *[1] * 5, FAILS], {}, True),  # 34 damage leaves -4, and dust
        ("Power Word Kill", [], {"hit_points": 100}, True),
        ("Power Word Kill", [], {"hit_points": 101}, False),
        ("Circle of Death", [*[1] * 17, FAILS], {"hit_dice": 8}, True),
        ("Circle of Death", [1] * 17, {"hit_dice": 9}, False),
        ("Circle of Death", [1] * 17, {"type": "undead"}, False),
    ],
)
def test_death(table, spell, faces, figures, dead):
    beast = table.beast(**figures)
    cast(table, spell, 17, [beast], faces)
    assert (table[beast].status == Status.DEAD) == dead


def test_sleep_takes_the_weakest_until_its_4_hit_dice_are_spent(table):
    beasts = [table.beast(hit_dice=dice) for dice in (3, 1, 2)]
    cast(table, "Sleep", 1, beasts, [FAILS, FAILS])
    assert [table[id].has_effect("Asleep") for id in beasts] == [False, True, True]


def test_color_spray_goes_by_hit_dice(table):
    beasts = [table.beast(hit_dice=dice) for dice in (2, 4, 5)]
    cast(table, "Color Spray", 1, beasts, [FAILS, FAILS, FAILS, 1, 2, 4, 2])
    assert [list(times(table[id]).values()) for id in beasts] == [[3, 7, 8], [2, 3], [1]]


def test_chain_lightning_forks_at_half(table):
    beasts = [table.beast() for _ in range(3)]
    cast(table, "Chain Lightning", 11, beasts, [*[2] * 10, 3, FAILS, FAILS, 19])
    assert [30 - table[id].life for id in beasts] == [23, 11, 5]


def test_missiles_go_to_the_targets_in_turn(table):
    beasts = [table.beast(), table.beast()]
    cast(table, "Magic Missile", 5, beasts, [1, 2, 4])
    assert [30 - table[id].life for id in beasts] == [7, 3]


def test_shield_stops_magic_missile_and_adds_to_armor(table):
    mage = table.sorcerer("Shield")
    table.do("cast", character=mage, spell="Shield", faces=[])
    cast(table, "Magic Missile", 1, [mage], [4])
    assert (table[mage].life, armor_terms(table[mage], table.table)) == (
        table[mage].life_max,
        [("Shield", 4)],
    )


@pytest.mark.parametrize(("strength", "left"), [(16, 7), (5, 1)])
def test_ray_of_enfeeblement_leaves_at_least_1(table, strength, left):
    victim = table.fighter(abilities={"strength": strength})
    cast(table, "Ray of Enfeeblement", 7, [victim], [*HITS, 6])
    assert table[victim].score(Ability.STRENGTH) == left


def test_enervation_gives_negative_levels(table):
    victim = table.fighter(level=5)
    cast(table, "Enervation", 7, [victim], [1, 20, 2])
    assert (bonuses(table[victim])["saves"], table[victim].life) == (-2, 4)


def test_acid_arrow_burns_for_a_further_round_every_3_levels(table):
    beast = table.beast()
    cast(table, "Acid Arrow", 6, [beast], [*HITS, 1, 2])
    table.do("advance-clock", rounds=5, faces=[4, 4, 4, 4])
    assert (table[beast].life, times(table[beast])) == (11, {})


def test_vampiric_touch_gives_temporary_hit_points(table):
    beast, mage = table.beast(), table.sorcerer("Vampiric Touch", level=5)
    table.do("cast", character=mage, spell="Vampiric Touch", target=beast, faces=[*HITS, 3, 4])
    assert (table[beast].life, times(table[mage])) == (23, {"Vampiric Touch": 600})
    table.do("damage", character=mage, points=5)
    assert (table[mage].life_max - table[mage].life, bonuses(table[mage])) == (0, {"temporary hit points": 2})
    table.do("damage", character=mage, points=5)
    assert (table[mage].life_max - table[mage].life, times(table[mage])) == (3, {})


def test_the_held_save_again_each_round(table):
    beast = table.beast(type="humanoid")
    cast(table, "Hold Person", 5, [beast], [FAILS])
    table.do("advance-clock", rounds=2, faces=[15, 16])
    assert times(table[beast]) == {}


def test_a_ray_of_exhaustion_leaves_nothing_behind(table):
    beast = table.beast()
    cast(table, "Ray of Exhaustion", 5, [beast], [*HITS, FAILS])
    assert table[beast].has_effect("Exhausted")
    table.do("advance-clock", minutes=5)
    assert times(table[beast]) == {}


def test_an_attacking_spell_ends_invisibility(table):
    mage = table.sorcerer("Invisibility", "Mage Armor", "Magic Missile")
    table.do("cast", character=mage, spell="Invisibility")
    table.do("cast", character=mage, spell="Mage Armor")
    assert table[mage].has_effect("Invisible")
    table.do("cast", character=mage, spell="Magic Missile", target=table.beast())
    assert list(times(table[mage])) == ["Mage Armor"]


def test_every_spell_is_shown_and_cast():
    table = Elric()
    mage = table.sorcerer(*(spell.name for spell in arcane().values()), level=20)
    foe, friend = table.beast(hit_dice=2, spell_resistance=22), table.fighter()
    whole = table[mage]
    start = table.sheets
    for spell in arcane().values():
        key = spell.name.casefold()
        table.sheets = {**start, mage: whole.but(grimoire={key: whole.grimoire[key]})}
        targets = [] if spell.aim == "self" else [foe] if spell.targets == "1" else [foe, friend]
        inputs = {"character": mage, "spell": spell.name, "targets": targets}
        assert spell.note in table.form("cast", **inputs).intro
        assert any(line.startswith("Costs") for line in table.preview("cast", **inputs))
        entry, *_ = table.do("cast", **inputs)
        assert table[mage].magic == 16 - max(1, spell.level)
        assert spell.resolves_fully or spell.note in entry.text
    assert len(arcane()) == 371
