from rules.core.table import Visibility
from rules.errors import Forbidden
from tests.rules.playing import ALICE
from tests.rules.shared.helpers import monster, public, refused


def names(table, by=ALICE):
    return [sheet.name for sheet in table.scene(by).monsters()]


def test_three_orcs_are_one_step_and_their_dice_stay_behind_the_screen(table):
    table.creatures = {"orc": table.game.creature_type(name="Orc")}
    assert table.form("add-monsters").suggestions["creature"] == ["Orc"]
    rolled, told = table.do("add-monsters", creature="ORC", count=3)
    assert rolled.visibility == Visibility.GM
    assert (told.text, told.steps, told.changes) == ("Orc 1, Orc 2 and Orc 3 appear.", [], [])


def test_later_monsters_take_the_next_free_numbers(table):
    for count in (1, 1, 2):
        monster(table, count=count)
    assert names(table) == ["Orc", "Orc 2", "Orc 3", "Orc 4"]


def test_a_longest_name_leaves_room_for_its_number(table):
    monster(table, "W" * 60, count=2)
    assert names(table) == ["W" * 56 + " 1", "W" * 56 + " 2"]


def test_numbers_do_not_count_the_hidden(table):
    monster(table, count=3, hidden=True)
    assert public(table.log) == "[]"
    *_, third = table.sheets
    assert table.do("show-combatant", character=third)[0].text == "Orc appears."
    monster(table)
    assert names(table) == ["Orc", "Orc 2"]


def test_to_a_player_a_hidden_monster_is_one_that_does_not_exist(table):
    orc = monster(table)
    assert public(table.do("hide-combatant", character=orc)) == "[]"
    assert public(table.do("damage", character=orc, points=1)) == "[]"
    for character in (orc, "nobody"):
        with refused(table, "There is no such character in this campaign.", "character"):
            table.do("damage", by=ALICE, character=character, points=1)


def test_only_a_gm_adds_monsters_and_only_monsters_hide(table, ayla):
    with refused(table, "Only a GM", kind=Forbidden):
        monster(table, by=ALICE)
    with refused(table, "Your bestiary has no “Snark”.", "creature"):
        table.do("add-monsters", creature="Snark")
    with refused(table, "Only a monster can be hidden."):
        table.do("hide-combatant", character=ayla)


def test_a_removed_monster_comes_back_with_an_undo(table):
    orc = monster(table)
    before = table.sheets[orc]
    table.do("remove-combatant", character=orc)
    assert table.sheets == {}
    table.do("undo", seq=len(table.past), reason="not yet")
    assert table.sheets == {orc: before}
