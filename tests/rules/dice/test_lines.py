"""Dice as people type them in the dice box, and as stat blocks print them."""

import pytest

from rules.core.table import Visibility
from rules.elric.data.damage_text import Damage, read_damage
from rules.elric.sheet_parts import CreatureAttack
from rules.iridium.sheet_parts import NaturalAttack
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, GM


@pytest.mark.parametrize(
    ("typed", "faces", "told", "result"),
    [
        ("3#1d20+5", [1, 2, 3], "1d20 + 5 3 times: 6, 7, 8", {"totals": [6, 7, 8]}),
        ("/r 2 # d6 # arrows", [1, 2], "1d6 2 times for arrows: 1, 2", {"totals": [1, 2]}),
        ("1d20 to hit, 1d8", [9, 4], "1d20 for to hit: 9; 1d8: 4", {"totals": [9, 4]}),
        ("1d20+5 attack", [9], "1d20 + 5 for attack: 14", {"total": 14}),
        ("1d6 огонь", [2], "1d6 for огонь: 2", {"total": 2}),
        ("2d6[fire, cold]", [1, 2], "2d6 for fire, cold: 3", {"total": 3}),
        ("1d6 # a, b vs 3", [2], "1d6 for a, b vs 3: 2", {"total": 2}),
        ("1d20+5 vs 15", [10], "1d20 + 5 against 15: 15 (success)", {"total": 15, "success": True}),
        ("1d20 vs. AC 15", [14], "1d20 against 15: 14 (failure)", {"total": 14, "success": False}),
        ("d% vs 45", [14], "1d100 against 45: 14", {"total": 14}),
        ("(1d8+3) x2", [4], "(1d8 + 3) × 2: 14", {"total": 14}),
        ("1d8+3*2", [4], "1d8 + 3 × 2: 10", {"total": 10}),
    ],
)
def test_a_line_is_read_as_meant(typed, faces, told, result):
    (entry,) = Elric().do("roll", expression=typed, faces=faces)
    assert (entry.text, entry.result) == (f"Morgan rolls {told}.", result)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1d8+3 x2", r"\(1d8\+3\) \* 2 to multiply the total, or 2#1d8\+3"),
        ("/r 1d8+3x2 crit", r"2#1d8\+3"),
        ("6x 4d6k3", "6#4d6k3"),
        ("+5", r"1d20\+5"),
        ("2-8", r"1d7\+1"),
        ("2d4+4/18-20", r"critical hits.*Write 2d4\+4"),
        ("1d8, 19-20", "critical hits"),
        ("1d6*1,000", "without one"),
        ("21#1d6", "1 to 20 rolls"),
        ("0#1d6", "1 to 20 rolls"),
        ("2#600d6", "1,000 dice in all"),
        ("1d6, 1d6 ?", "at character 10"),
    ],
)
def test_what_could_be_misread_is_refused_with_the_form_that_works(typed, advice):
    Elric().refuses(advice, "roll", expression=typed)


@pytest.mark.parametrize(("by", "visibility"), [(GM, Visibility.GM), (ALICE, Visibility.PRIVATE)])
def test_gmroll_is_for_the_roller_and_the_gms(by, visibility):
    (entry,) = Elric().do("roll", by=by, expression="/gmroll 1d20")
    assert entry.visibility == visibility


@pytest.mark.parametrize(
    ("printed", "damage"),
    [
        ("2d4+4/18-20", Damage("2d4+4", threat_from=18)),
        ("1d12+4/×3", Damage("1d12+4", multiplier=3)),
        ("1d8+3 x3", Damage("1d8+3", multiplier=3)),
        ("1d8/20/x3", Damage("1d8", multiplier=3)),
        ("1d8+1 (19–20/x2)", Damage("1d8+1", threat_from=19, multiplier=2)),
        ("1d8, 19-20 x4", Damage("1d8", threat_from=19, multiplier=4)),
        ("1d8/19-20 plus 1d6 fire and poison", Damage("1d8", "1d6 fire", 19, riders="poison")),
        ("1d6x2", Damage("1d6x2")),
        ("1d20x2", Damage("1d20x2")),
        ("(1d6+2)/2", Damage("(1d6+2)/2")),
        ("1d6 + 15 - 20", Damage("1d6 + 15 - 20")),
    ],
)
def test_damage_as_a_stat_block_prints_it(printed, damage):
    assert read_damage(printed) == damage


@pytest.mark.parametrize(
    ("printed", "faces", "damage"),
    [
        ("2d4+4/18-20", [17, 4, 4], 12),
        ("2d4+4/18-20", [18, 18, 4, 4, 1, 1], 18),
        ("1d4/x3 plus 1d6 fire", [20, 20, 1, 1, 1, 6], 9),
    ],
)
def test_a_creature_deals_what_its_stat_block_says(printed, faces, damage):
    table = Elric()
    beast = table.beast(attacks=[{"name": "Falchion", "damage": printed}])
    entry, *_ = table.do("attack", character=beast, target=table.fighter(), faces=[1, *faces])
    assert entry.result["damage"] == damage


def test_a_game_without_critical_hits_says_so():
    orc = {"name": "Orc", "attacks": [{"name": "Axe", "damage": "2d4+4/18-20"}]}
    Iridium().refuses("critical hits", "add-monsters", written=orc)


@pytest.mark.parametrize("model", [CreatureAttack, NaturalAttack])
@pytest.mark.parametrize("stored", ["2d4+4/18-20", "+5", "3#1d20", "1d8+3 x9", "(1d6/18-20)", "1-6"])
def test_dice_that_were_once_accepted_still_load(model, stored):
    assert model(name="Bite", damage=stored).damage == stored


def test_gmroll_does_not_open_a_blind_roll():
    (entry,) = Elric().do("roll", by=ALICE, expression="/gmroll 1d20", visibility="blind")
    assert entry.visibility == Visibility.BLIND


def test_a_space_inside_dice_is_named():
    Elric().refuses("Leave out the space: write 2d6", "roll", expression="2 d6 + 1")
