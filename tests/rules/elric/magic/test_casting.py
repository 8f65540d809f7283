from collections import Counter

import pytest

from rules.core.alignment import Side
from rules.core.sheet import Status
from rules.elric.data.spells import arcane
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE


@pytest.mark.parametrize(("intelligence", "power"), [(15, 18), (18, 15)])
def test_learning_needs_intelligence_and_power_of_16(table, intelligence, power):
    id = table.sorcerer(abilities={"intelligence": intelligence, "power": power}, skill_points=9)
    table.refuses("needs Intelligence and Power of 16", "learn-spell", character=id, spell="Lassa's Zephyr")


@pytest.mark.parametrize(("pay", "left"), [("chaos_first", (0, 4)), ("skill_points", (3, 1))])
def test_a_spell_costs_its_level_and_adds_as_much_chaos(table, pay, left):
    id = table.sorcerer(skill_points=5)
    table.award(id, chaos=3)
    table.do("learn-spell", by=ALICE, character=id, spell="runesleep", pay=pay)
    sheet = table[id]
    assert (sheet.alignment.benefits(Side.CHAOS), sheet.skill_points) == left
    assert (sheet.alignment.points.chaos, sheet.grimoire["the runesleep"].level) == (7, 4)


def test_what_learning_refuses(table):
    id = table.sorcerer("Lassa's Zephyr", skill_points=3)
    table.refuses("costs 4, and Myshella has", "learn-spell", character=id, spell="Spark of Life")
    table.refuses("at level 4", "learn-spell", character=id, spell="Spark of Life", level=1)
    table.refuses("already knows", "learn-spell", character=id, spell="Lassa’s Zephyr")
    table.refuses("not among this campaign's spells", "learn-spell", character=id, spell="Fireball")
    table.refuses("no grimoire", "learn-spell", character=table.beast(), spell="Spark of Life")


def test_the_arcane_list():
    levels = Counter(spell.level for spell in arcane().values())
    assert [levels[level] for level in range(10)] == [19, 39, 50, 42, 41, 43, 43, 35, 35, 24]
    schools = {"fear": "Necromancy", "stone shape": "Transmutation", "telekinetic sphere": "Evocation"}
    assert {key: arcane()[key].kind for key in schools} == schools


def test_the_gm_chooses_the_spells(table):
    counts = [len(table.table.learnable())]
    for selection in ("arcane", "all"):
        table.do("choose-spells", selection=selection)
        counts.append(len(table.table.learnable()))
    assert counts == [6, 371, 377]
    table.do("choose-spells", spells=["fireball", "The Runesleep"])
    table.do("write-spell", name="Witchfire")
    assert list(table.table.learnable()) == ["the runesleep", "fireball", "witchfire"]
    table.refuses("in neither list", "choose-spells", spells=["Icebal"])
    table.refuses("built in", "write-spell", name="the runesleep")


def test_level_0_costs_as_level_1(table):
    id = table.sorcerer(skill_points=1)
    table.do("choose-spells", selection="arcane")
    table.do("learn-spell", character=id, spell="Light")
    table.do("cast", character=id, spell="Light")
    assert (table[id].skill_points, table[id].magic, table[id].alignment.points.chaos) == (0, 15, 2)


@pytest.mark.parametrize(("rule", "chaos"), [("one", 1), ("none", 0), ("one_a_level", 3)])
def test_casting_costs_magic_points_and_adds_chaos(rule, chaos):
    table = Elric(casting_chaos=rule)
    id = table.sorcerer("Fireball")
    entry, *_ = table.do("cast", by=ALICE, character=id, spell="fireball")
    assert (entry.result["success"], table[id].magic, table[id].alignment.points.chaos) == (None, 13, chaos)


def test_what_casting_refuses(table):
    id = table.sorcerer("Fireball", "Grome's Call to the Dead", magic_points={"current": 4})
    table.refuses(
        "needs 5 magic points, and Myshella has 4", "cast", character=id, spell="gromes_call_to_the_dead"
    )
    table.refuses("not in Myshella's grimoire", "cast", character=id, spell="Wish")
    table.refuses("at level 3", "cast", character=id, spell="Fireball", level=1)


def test_the_last_magic_point_costs_an_hour_of_consciousness(table):
    id = table.sorcerer("Fireball", magic_points={"current": 3})
    table.do("cast", character=id, spell="Fireball")
    assert table[id].status == Status.UNCONSCIOUS
    table.refuses("Myshella is unconscious", "cast", character=id, spell="Fireball")
    entry, *_ = table.do("advance-clock", hours=1)
    assert entry.text == "1 hour passes. It is Day 1, 09:00. Myshella wakes."
    assert (table[id].magic, table[id].status) == (1, Status.OK)
    table.do("advance-clock", hours=40)
    assert (table[id].magic, table.table.time) == (16, "Day 3, 01:00")


@pytest.mark.parametrize(("use", "life"), [("shown", 20), ("damage", 12), ("healing", 28)])
def test_a_gms_spell_rolls_its_dice(table, use, life):
    table.do("write-spell", name="Witchfire", level=2, dice="2d6+1", dice_use=use)
    id, beast = table.sorcerer("Witchfire"), table.beast(armor=5)
    table.do("damage", character=beast, points=10)
    entry, *_ = table.do("cast", character=id, spell="Witchfire", target=beast, faces=[3, 4])
    assert (entry.result["total"], table[beast].life) == (8, life)


def test_a_spell_taken_off_the_list_stays_known(table):
    table.do("write-spell", name="Witchfire", level=2, dice="2d6")
    id = table.sorcerer("Witchfire")
    table.do("remove-spell", spell="Witchfire")
    table.do("cast", character=id, spell="Witchfire", faces=[])
    assert table[id].magic == 14


def test_a_healing_spell_asks_for_a_target(table):
    table.do("write-spell", name="Mend", dice="2d8", dice_use="healing")
    table.refuses("Choose who Mend heals", "cast", character=table.sorcerer("Mend"), spell="Mend")


def test_a_spell_whose_name_is_corrected_is_renamed_in_every_grimoire(table):
    table.do("write-spell", name="Firbal", offer=True, level=2, dice="2d6")
    caster = table.sorcerer("Firbal")
    initial = table.form("write-spell", was="Firbal", name="Firebolt").initial
    table.do("write-spell", **initial, was="Firbal", name="Firebolt")
    assert list(table.table.spells) == list(table[caster].grimoire) == ["firebolt"]
    assert table.do("cast", character=caster, spell="Firebolt", faces=[3, 4])[0].result["total"] == 7
