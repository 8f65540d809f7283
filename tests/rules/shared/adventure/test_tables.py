"""Random tables."""

import pytest

from rules.games import GAMES
from tests.rules.playing import ALICE, Playing


@pytest.fixture(params=sorted(GAMES))
def table(request):
    return Playing(GAMES[request.param])


@pytest.mark.parametrize(
    ("rows", "dice", "sides", "drawn"),
    [
        (["Rain", "Fog", "Sun"], "", 3, {1: "Rain", 3: "Sun"}),
        (["3 wolves", "2 bears"], "", 2, {1: "3 wolves"}),
        (["1-3 wolves", "Fog", "Sun"], "", 3, {1: "1-3 wolves"}),
        (["Rain (weight 3)", "Sun"], "", 4, {3: "Rain", 4: "Sun"}),
        (["1-3 Rain", "4 Fog", "5–6: 2 suns"], "", 6, {3: "Rain", 4: "Fog", 5: "2 suns"}),
        (["96-00: Sun", "01 to 95 - Rain"], "d%", 100, {95: "Rain", 96: "Sun", 100: "Sun"}),
        (["2 or less: Rain", "3 Fog", "4+ Sun"], "1d8", 8, {1: "Rain", 8: "Sun"}),
    ],
)
def test_a_face_draws_its_row(table, rows, dice, sides, drawn):
    for face, row in drawn.items():
        [entry] = table.do("roll-table", rows=rows, dice=dice, faces=[face])
        assert (entry.result, table.dice.drawn[0].sides) == ({"total": face, "row": row}, sides)


def test_the_dice_in_the_drawn_row_are_rolled_too(table):
    rows = ["2-6 1d4+1 wolves and 2d6 gold", "7-12 1d100 rats"]
    [entry] = table.do("roll-table", by=ALICE, rows=rows, dice="2d6", name="Road", faces=[2, 3, 4, 5, 6])
    assert entry.text == "Alice rolls 5 on Road: 5 wolves and 11 gold."
    assert [step.total for step in entry.steps] == [5, 5, 11]


def test_only_ten_rolls_of_a_row_are_made(table):
    [entry] = table.do("roll-table", rows=["1d6, " * 11], faces=[2] * 10)
    assert entry.result["row"] == "2, " * 10 + "1d6,"


def test_a_gm_is_offered_the_marks_in_the_drawn_row(table):
    rows = ["`monsters: 1d4 goblins` by `hazard: 2d6 fire`", "Nothing"]
    [entry] = table.do("roll-table", rows=rows, faces=[1, 3])
    assert entry.text == "Morgan rolls 1 on a table: 3 goblins by 2d6 fire."
    offers = table.game.actions["roll-table"].afterwards
    assert [b.label for b in offers(table.scene(), entry.result)] == [
        "Monsters: 3 Goblin",
        "Hazard: 2d6 fire",
    ]
    assert offers(table.scene(ALICE), entry.result) == []


@pytest.mark.parametrize(
    ("rows", "dice", "words"),
    [
        (["1-3 Rain", "5-6 Sun"], "", "No row is for a roll of 4 on 1d6"),
        (["1-3 Rain", "3-6 Sun"], "", "Two rows are for a roll of 3"),
        (["Rain", "Sun"], "1d6", "No row is for a roll of 3"),
        (["1-3 Rain", "4-8 Sun"], "1d6", "1d6 gives 1 to 6, but the rows run from 1 to 8"),
        (["2-7 Rain", "8-12 Sun"], "", "name their dice"),
        (["1-3 Rain", "4 Fog", "Sun"], "", "“Sun” has no number"),
        (["3-1 Rain", "4 Sun"], "", "runs backwards"),
        (["1-3 Rain (weight 2)", "4 Sun"], "", "not both"),
        (["Rain (weight 0)", "Sun"], "", "at least 1"),
        (["Rain (weight 99999)", "Sun"], "", "at most 10,000 sides"),
    ],
)
def test_a_table_that_is_wrong_says_why(table, rows, dice, words):
    table.refuses(words, "roll-table", rows=rows, dice=dice)
