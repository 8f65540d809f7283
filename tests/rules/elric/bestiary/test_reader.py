"""Pasted stat blocks. The Marsh Stalker is made up."""

import re
import textwrap
from pathlib import Path

import pytest

from rules.elric.game import ELRIC
from rules.errors import Refusal

CLEAN = Path(__file__).with_name("marsh_stalker.txt").read_text(encoding="utf-8")


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())


def test_it_is_converted_to_this_game():
    reading = ELRIC.read_creature(CLEAN)
    beast = ELRIC.creature_type(**reading.fields)
    assert (beast.name, beast.size, beast.type, beast.rating) == (
        "Marsh Stalker",
        "large",
        "magical_beast",
        4,
    )
    assert (beast.hit_points, beast.hit_dice, beast.armor, beast.natural_armor) == ("6d10+18", 6, 2, 7)
    assert (beast.abilities.power, beast.abilities.intelligence, beast.saves.will) == (5, 0, -1)
    assert [(each.name, each.times, each.bonus, each.damage, each.routine) for each in beast.attacks] == [
        ("Bite", 1, 9, "1d8+4/19-20 plus poison", 1),
        ("Claw", 2, 4, "1d6+2", 1),
        ("Spike", 1, 4, "1d6/x3", 2),
    ]
    assert beast.skills == {"Move Quietly": 6, "Insight": -2}
    assert (beast.damage_reduction, beast.reduction_overcome_by) == (5, "cold iron")
    assert beast.resistances == {"acid": 5, "sonic": 10}
    assert (beast.immunities, beast.vulnerabilities) == (["cold"], ["fire"])
    [poison] = beast.special_attacks
    assert (poison.dc, poison.at_once.ability_damage, poison.later.ability_damage) == (
        16,
        "1d4 dex",
        "1d6 con",
    )


def test_what_is_not_understood_is_shown_and_kept():
    reading = ELRIC.read_creature(CLEAN.replace("Ref +4", "Ref good") + "\nIt hums at dusk.")
    for words in ("mire", "Basket Weaving +3", "no Reflex is given", "Ref good", "It hums at dusk."):
        assert words in "\n".join(reading.not_understood)
        assert words in reading.fields["notes"]
    assert "Feats: Alertness" in reading.fields["notes"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        re.sub(r"(?m)^([^:(]+): ", r"\1:\t", CLEAN),
        re.sub(r"(?m)^([^:(]+): ", r"\1\t", CLEAN),
        re.sub(r"(?m)^([^:(]+): ", r"\1:\n", CLEAN),
        re.sub(r"-(?=\d)", "–", CLEAN).replace("Int -", "Int —").replace("/x3", "/×3"),
        re.sub(r"-(?=\d)", "−", CLEAN).replace(" ", "\u00a0").replace("fl", "ﬂ"),
        CLEAN.replace("natural", "nat-\nural")
        .replace("19-20", "19-\n20")
        .replace("Marsh Stalker", "MARSH STALKER"),
        *(wrapped(CLEAN, width) for width in (24, 31, 40, 57)),
    ],
)
def test_it_reads_the_same_however_it_was_copied(text):
    assert ELRIC.read_creature(text) == ELRIC.read_creature(CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no line for Hit Dice, Armor Class, Saves and Abilities"),
        (CLEAN.replace("Saves:", ""), "no line for Saves"),
        (CLEAN.replace("6d10+18 (51 hp)", "lots"), "The Hit Dice, “lots”, should read like"),
        (CLEAN.replace("(51 hp)", "(51 hp)\t8d10 (44 hp)"), "several creatures side by side"),
        (CLEAN.replace("Abilities", "Abılities"), "no line for Abilities"),
        (CLEAN * 2, "more than one stat block"),
        ("x" * 20_001, "over 20,000 characters"),
    ],
)
def test_an_unreadable_one_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        ELRIC.read_creature(text)


def side_by_side():
    """As a browser copies a table that has a second creature, with more Hit Dice."""
    table, prose = CLEAN.split("\n\n")
    _, kind, *rows = table.splitlines()
    cells = [row.split(": ", 1) for row in rows]
    both = [f"{label}:\t{value}\t{value.replace('6d10+18', '9d10+27')}" for label, value in cells]
    return "\n".join(["\tMarsh Stalker\tElder Stalker", f"\t{kind}\t{kind}", *both, "", prose])


@pytest.mark.parametrize(
    ("heading", "name", "dice", "other"),
    [
        ("", "Marsh Stalker", "6d10+18", "Elder Stalker"),
        ("Stalkers\n", "Marsh Stalker", "6d10+18", "Elder Stalker"),
        ("elder stalker\n", "Elder Stalker", "9d10+27", "Marsh Stalker"),
    ],
)
def test_one_column_is_read_of_a_table_of_several(heading, name, dice, other):
    reading = ELRIC.read_creature(heading + side_by_side())
    assert (reading.fields["name"], reading.fields["hit_points"]) == (name, dice)
    assert reading.fields["attacks"] == ELRIC.read_creature(CLEAN).fields["attacks"]
    assert f"Other columns: {other}." in "\n".join(reading.not_understood)


@pytest.mark.parametrize(
    ("often", "rounds"), [("once every 2d4 rounds", "2d4"), ("once per hour", "600"), ("1/day", "14400")]
)
def test_a_breath_waits_as_long_as_it_says(often, rounds):
    breath = f"Breath Weapon (Su): 30-foot cone, {often}, damage 5d6 cold, Reflex DC 16 half."
    special = ELRIC.read_creature(f"{CLEAN}\n{breath}").fields["special_attacks"][-1]
    assert (special["damage"], special["recharge"]) == ("5d6", rounds)


@pytest.mark.parametrize(
    ("words", "overcome_by"),
    [
        ("Cold and acid deal normal damage to it.", "cold or acid"),
        ("Slashing weapons and fire deal normal damage to it.", "slashing or fire"),
        ("It takes normal damage from silvered weapons, evil-aligned weapons.", "silver or evil"),
        ("It takes normal damage from lawful silvered weapons and the evil descriptor.", "lawful and silver"),
    ],
)
def test_what_overcomes_regeneration(words, overcome_by):
    reading = ELRIC.read_creature(f"{CLEAN}\nRegeneration (Ex): {words}")
    assert reading.fields["regeneration_overcome_by"] == overcome_by


def test_an_elf_is_not_put_to_sleep():
    elf = CLEAN.replace("Large Magical Beast (Cold)", "Medium Humanoid (Elf)")
    assert ELRIC.read_creature(elf).fields["immunities"] == ["sleep"]


LURKER = """Lurker
Medium Undead (Incorporeal)
Hit Dice: 5d12 (32 hp)
Armor Class: 15 (+3 Dex, +2 deflection), touch 15, flat-footed 12
Full Attack: Incorporeal touch +5 melee (1d4 plus 1d6 Constitution drain)
Saves: Fort +1, Ref +4, Will +6
Abilities: Str -, Dex 16, Con -, Int 14, Wis 14, Cha 15
Alignment: Usually lawful evil (Deep: chaotic good)
"""


def test_the_usual_alignment_is_read():
    assert ELRIC.read_creature(LURKER).fields["alignment"] == "lawful evil"


def test_a_drain_takes_its_save_from_the_description():
    drain = (
        "Constitution Drain (Su): Whoever it touches must make a DC 14 Fortitude save or take 1d6 points of "
        "Constitution drain."
    )
    [special] = ELRIC.creature_type(**ELRIC.read_creature(f"{LURKER}\n{drain}").fields).special_attacks
    assert (special.name, special.save, special.dc) == ("Constitution damage", "fortitude", 14)
    assert special.at_once.ability_damage.lower().startswith("1d6 con")
