"""The editor holds to the rules' floors and ceilings, and can take back what a wrong award earned."""

import pytest

from rules.core.alignment import Side
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium


@pytest.mark.parametrize(
    ("game", "paper", "values", "message"),
    [
        (Elric, {}, {"scores/constitution": 0}, "Constitution can't be less than 1"),
        (Elric, {}, {"scores/power": 0}, "Power can't be less than 1"),
        (Elric, {}, {"life": 0, "life_max": 0}, "Maximum life can't be less than 1"),
        (Elric, {"skills": [{"name": "Ride", "ranks": 2}]}, {"skills/ride/from_law": 3}, "more than 2"),
        (Iridium, {}, {"scores/agility": 0}, "Agility can't be less than 1"),
        (Iridium, {}, {"scores/agility": 101}, "Agility can't be more than 100"),
        (Iridium, {"race": "plains_dwarf"}, {"scores/magical_aptitude": 1}, "dwarf's Magical Aptitude"),
        (Iridium, {}, {"life": 0, "life_max": 0}, "Maximum life can't be less than 1"),
    ],
)
def test_the_editor_refuses_a_number_beyond_the_rules(game, paper, values, message):
    table = game()
    table.refuses(message, "edit", character=table.add(name="Ayla", **paper), values=values, reason="A curse")


def test_a_sheet_with_an_odd_number_can_still_be_edited():
    table = Elric()
    id = table.add(name="Ayla", abilities={"charisma": 0})
    table.do("edit", character=id, values={"scores/strength": 1}, reason="A curse")
    assert table[id].scores["strength"] == 1


@pytest.mark.parametrize(
    ("spent", "take_back", "left"), [(0, True, 5), (2, True, 3), (8, True, 0), (0, False, 50)]
)
def test_a_total_edited_down_can_take_its_unspent_benefits_with_it(spent, take_back, left):
    table = Elric()
    id = table.fighter(abilities={"strength": 1})
    table.award(id, neutral=50, law=4)
    for _ in range(spent):
        table.do("spend-neutral", character=id)
    form = table.form("edit", character=id, part="alignment")
    assert "take_back" not in form.hide
    assert form.initial["take_back"]
    entries = table.do(
        "edit", character=id, values={"alignment/points/neutral": 5}, take_back=take_back, reason="A slip"
    )
    assert [table[id].alignment.benefits(side) for side in (Side.NEUTRAL, Side.LAW)] == [left, 4]
    assert [entry.visibility for entry in entries] == ["private"]
