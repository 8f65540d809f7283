"""Rackhir has 14 hit points, Strength 16, Constitution 14, Fortitude +4 and Will +0."""

import pytest

from rules.core.effects import Effect
from rules.core.sheet import Status
from tests.rules.elric.magic.test_figures import HITS, cast
from tests.rules.playing import ALICE


@pytest.mark.parametrize(
    ("dice", "save", "ability", "lost", "life"),
    [
        ("1d6 Wis, Will 14", 13, "power", 4, 14),
        ("1d6 Wis, Will 14", 14, "power", 0, 14),
        ("1d6 STR damage, Fort 14 half", 10, "strength", 2, 14),
        ("1d6 Con, Fort 14", 9, "constitution", 4, 10),
    ],
)
def test_a_hazard_deals_ability_damage(table, dice, save, ability, lost, life):
    id = table.fighter()
    table.do("hazard", targets=[id], dice=dice, faces=[4, save])
    assert (table[id].scores[ability] - table[id].score(ability), table[id].life) == (lost, life)


def test_ability_damage_waits_for_a_players_save_and_can_kill(table):
    id = table.fighter()
    table.do("hazard", targets=[id], dice="14 Con, Fort 14", players_roll=True)
    [waiting] = table.waiting("14 Constitution damage, Fortitude DC 14 to avoid it")
    table.press(waiting.buttons[0], by=ALICE, faces=[9])
    assert table[id].status == Status.DEAD


def test_the_undead_take_no_ability_damage_from_a_hazard(table):
    ghoul = table.beast(nature="undead")
    table.do("hazard", targets=[ghoul], dice="3 Str")
    assert not table[ghoul].effects


def test_fatigue_upon_fatigue_is_exhaustion_and_rest_still_ends_both(table):
    id = table.fighter()
    table.do("add-condition", character=id, condition="Fatigued")
    [entry] = table.do("add-condition", character=id, condition="Fatigued")
    assert entry.text.endswith("Rackhir is now Exhausted.")
    assert table[id].score("strength") == 10
    table.do("advance-clock", hours=1, rest=True)
    assert table[id].score("strength") == 14
    [entry] = table.do("hazard", targets=[id], dice="Fort 14 or Fatigued", faces=[9])
    assert entry.text.endswith("Rackhir fails and gains Exhausted.")
    table.do("advance-clock", hours=9, rest=True)
    assert not table[id].effects


@pytest.mark.parametrize(
    ("spell", "level", "faces", "exhausted"),
    [("Ray of Exhaustion", 5, [*HITS, 20], True), ("Waves of Fatigue", 9, [], False)],
)
def test_spells_on_one_who_is_fatigued(table, spell, level, faces, exhausted):
    beast = table.beast()
    table.do("add-condition", character=beast, condition="Fatigued")
    cast(table, spell, level, [beast], faces)
    assert table[beast].has_effect("Exhausted") == exhausted


def test_rest_leaves_fatigue_after_an_effect_that_brings_exhaustion(table):
    id = table.fighter()
    table.sheets[id] = table[id].but(effects={"hex": Effect(name="Hex", conditions=("exhausted",))})
    table.do("advance-clock", hours=1, rest=True)
    assert list(table[id].effects) == ["fatigued"]


def test_the_log_says_that_damage_wakes_a_sleeper(table):
    id, beast = table.fighter(), table.beast()
    for action, inputs in (
        ("damage", {"character": id, "points": 1}),
        ("hazard", {"targets": [id], "dice": "1 fire"}),
        ("attack", {"character": beast, "target": id, "faces": [2, 3]}),
    ):
        table.do("add-condition", character=id, condition="Asleep")
        assert table.do(action, **inputs)[0].text.endswith(" Rackhir wakes.")
    table.do("add-condition", character=id, condition="Asleep")
    assert "wakes" not in table.do("damage", character=id, points=15)[0].text


def test_a_minute_on_the_clock_is_told_as_a_minute(table):
    assert table.do("advance-clock", minutes=1)[0].text.startswith("1 minute passes.")
    assert table.do("advance-clock", rounds=12)[0].text.startswith("12 rounds pass.")


@pytest.mark.parametrize(
    ("spell", "level", "condition"),
    [("Waves of Fatigue", 9, "Fatigued"), ("Waves of Exhaustion", 13, "Exhausted")],
)
def test_waves_do_not_make_a_passing_weariness_last(table, spell, level, condition):
    beast = table.beast()
    table.do("add-condition", character=beast, condition=condition, rounds=2)
    cast(table, spell, level, [beast], [])
    table.do("advance-clock", rounds=2)
    assert not table[beast].has_effect(condition)
