"""Damage that was saved with a critical range is not divided by it."""

import pytest

from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.data.equipment import IridiumWare
from rules.iridium.sheet_parts import NaturalAttack
from rules.iridium.spell import Spell
from tests.rules.playing import worn

FALCHION = "2d4+4/18-20"
# An Easy maneuver adds nothing to damage. The dice: a hit, a failed block, and two fours.
BLOW = {"maneuver": "easy", "faces": [1, 100, 4, 4]}


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        (FALCHION, "2d4+4"),
        ("1d8 / 19–20 x2", "1d8"),
        ("1d8/20×3", "1d8"),
        ("(1d6/18-20)", "(1d6)"),
        ("1d8/19-20 plus 1d6 fire", "1d8 plus 1d6 fire"),
    ],
)
def test_a_critical_range_is_left_out(written, dice):
    assert damage_dice(written) == dice


@pytest.mark.parametrize("written", ["1d6x2", "(1d6+2)/2", "1d6 + 15-20", "1d1000/200", "9d100/10-20d6"])
def test_other_arithmetic_stays(written):
    assert damage_dice(written) == written


def test_a_monster_that_is_already_in_play(game):
    orc, hero = game.monster(), game.add(name="Ann", life={"max": 30})
    stored = game[orc].statblock.but(attacks={"falchion": NaturalAttack(name="Falchion", damage=FALCHION)})
    game.sheets = {**game.sheets, orc: game[orc].but(statblock=stored)}
    assert game.result("attack", character=orc, target=hero, **BLOW)["damage"] == 12
    assert game[hero].life == 18


def test_a_weapon_of_the_gms_own(game):
    game.table = game.table.but(
        wares={"falchion": IridiumWare(name="Falchion", use="weapon", damage=FALCHION)}
    )
    hero = game.add(name="Ann", items=worn("Falchion"))
    assert game.result("attack", character=hero, target=game.monster(), **BLOW)["damage"] == 12


def test_a_spell(game):
    game.table = game.table.but(spells={"blade": Spell(name="Blade", difficulty="easy", damage=FALCHION)})
    assert game.result("cast", character=game.wizard(), spell="Blade", faces=[1, 1, 4, 4])["damage"] == 12
