"""A save each round, at a table with real dice. Rackhir has 14 hit points and Will +0."""

import pytest

from rules.elric.game import ELRIC
from tests.rules.elric.young_kingdoms import FIGHTER
from tests.rules.playing import ALICE
from tests.rules.remembering import Remembering

EACH_ROUND = {"damage": "3", "save": "will", "dc": 12}


def burning(**time):
    table = Remembering(ELRIC, real_dice=True)
    id = table.add(**FIGHTER)
    table.do("add-condition", character=id, condition="Burning", each_round=EACH_ROUND, **time)
    table.do("start-encounter")
    table.do("next-turn", faces=[])
    return table, id


def roll(table, face):
    [waiting] = table.waiting("must save", by=ALICE)
    return table.press(waiting.buttons[0], by=ALICE, faces=[face], typed=True)[0]


@pytest.mark.parametrize(
    ("face", "life", "text"),
    [
        (12, 14, "Rackhir shakes off Burning."),
        (11, 11, "Rackhir fails to shake off Burning. Rackhir takes 3 damage: Burning."),
    ],
)
def test_the_save_and_its_rounds_damage_wait_for_the_player(face, life, text):
    table, id = burning()
    assert table[id].life == 14
    assert table.waiting("must save")[0].text == "Rackhir must save. Burning: Will DC 12."
    assert roll(table, face).text == text
    assert (table[id].life, table[id].has_effect("Burning")) == (life, face < 12)
    assert table.waiting("must save") == []


def test_the_site_rolls_later_rounds_while_one_save_waits():
    table, id = burning()
    table.do("next-turn", faces=[2])
    roll(table, 2)
    assert table[id].life == 8


def test_the_last_round_is_owed_after_the_effect_runs_out():
    table, id = burning(rounds=1)
    assert table[id].effects == {}
    roll(table, 2)
    assert table[id].life == 11


def test_an_undo_of_the_turn_takes_the_save_with_it():
    table, _ = burning()
    table.do("undo", seq=len(table.past), reason="Too soon")
    assert table.waiting("must save") == []
