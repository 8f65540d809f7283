"""Ability damage, negative levels and confusion. Rackhir has Strength 16 and Constitution 14."""

import pytest

from rules.core.sheet import Status


def test_ability_damage_adds_up_and_heals_a_point_a_night(table):
    id = table.fighter()
    table.do("damage-ability", character=id, ability="strength", points=2)
    table.do("damage-ability", character=id, ability="strength", dice="1d6", faces=[3])
    assert (table[id].score("strength"), table[id].scores["strength"]) == (11, 16)
    assert ("Strength damage (Strength)", -3) in table.rows(id, "attacks")["Longsword"].explain
    table.do("advance-clock", days=2, rest=True)
    assert table[id].score("strength") == 13
    table.do("advance-clock", days=3, rest=True)
    assert not table[id].effects


def test_no_strength_leaves_anyone_helpless(table):
    id, beast = table.fighter(), table.beast()
    table.do("damage-ability", character=id, ability="strength", points=40)
    table.refuses("can't attack: Strength 0", "attack", character=id, target=beast)
    table.do("attack", character=beast, target=id, faces=[2, 1])
    assert table[id].life == 12
    table.do("advance-clock", hours=8, rest=True)
    assert table[id].score("strength") == 1


def test_no_constitution_is_death_for_good(table):
    id = table.fighter()
    table.do("damage-ability", character=id, ability="constitution", points=13)
    assert (table[id].life, table[id].life_max, table[id].status) == (1, 1, Status.OK)
    table.do("damage-ability", character=id, ability="constitution", points=1)
    table.do("remove-condition", character=id, condition="Constitution damage")
    assert (table[id].life_max, table[id].status) == (14, Status.DEAD)


def test_a_creature_loses_nothing_of_an_ability_that_it_lacks(table):
    zombie = table.beast(abilities={"constitution": 0})
    table.refuses(
        "has no Constitution", "damage-ability", character=zombie, ability="constitution", dice="1d6"
    )
    table.do("add-condition", character=zombie, condition="Shaken")
    assert table[zombie].status == Status.OK


def test_negative_levels_and_their_saves_a_day_later(table):
    id = table.fighter(level=3, odd_save="will")  # attack +6, Fortitude +3
    table.do("drain-levels", character=id)
    table.do("drain-levels", character=id)
    assert (table[id].life, table[id].life_max) == (4, 4)
    assert table.rows(id, "attacks")["Longsword"].value == "+4"
    table.do("advance-clock", hours=23)
    assert not table.waiting("negative levels")
    table.do("advance-clock", hours=1)
    assert table.waiting("negative levels")
    table.do("save-levels", character=id, dc=14, faces=[13, 12])
    assert (table[id].life_max, list(table[id].effects)) == (14, ["lost levels"])
    assert table.rows(id, "attacks")["Longsword"].value == "+5"


def test_a_negative_level_for_each_level_kills(table):
    id = table.fighter(level=2)
    [entry] = table.do("drain-levels", character=id, levels=2)
    assert entry.text == "Rackhir gains 2 negative levels. Rackhir is dead."


@pytest.mark.parametrize(
    ("faces", "does", "may_attack"),
    [
        ((1, 10), "attacks whoever", True),
        ((11, 20), "acts normally", True),
        ((21, 50), "only babbles", False),
        ((51, 70), "flees", False),
        ((71, 100), "attacks the nearest", True),
    ],
)
def test_confusion(table, faces, does, may_attack):
    id = table.fighter()
    table.refuses("is not confused", "roll-confusion", character=id)
    table.do("add-condition", character=id, condition="Confused")
    for face in faces:
        [button, *_] = table.game.fight_buttons(table.scene(), table[id])
        assert does in table.press(button, faces=[face])[0].text
        assert (table[id].restricted_by("no actions", "no attacks") is None) == may_attack
