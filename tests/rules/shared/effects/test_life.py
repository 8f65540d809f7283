import pytest

from rules.core.sheet import Status
from rules.errors import Forbidden
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import kill, monster, public, refused


def test_damage_and_healing_move_life_up_to_its_maximum(table, ayla):
    (hurt,) = table.do("damage", by=ALICE, character=ayla, points=5, reason="a fall")
    assert (hurt.text, table.sheets[ayla].life) == ("Ayla takes 5 damage: a fall.", 7)
    table.do("heal", by=ALICE, character=ayla, dice="1d4", faces=[2])
    assert table.sheets[ayla].life == 9
    (healed,) = table.do("heal", character=ayla, points=10)
    assert healed.text == "Ayla is healed for 10, and regains 3 to reach the maximum."
    assert table.sheets[ayla].life == 12


@pytest.mark.parametrize("action", ["damage", "heal"])
def test_dice_that_come_to_less_than_0_do_nothing(table, action):
    ayla = table.add(name="Ayla", life={"current": 6, "max": 12})
    table.do(action, character=ayla, dice="1d4-5", faces=[1])
    assert table.sheets[ayla].life == 6


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({}, "points"),
        ({"points": 1, "dice": "d6"}, "points"),
        ({"points": -3}, "points"),
        ({"points": 10_001}, "points"),
        ({"dice": "2d10000"}, "dice"),
        ({"dice": "lots"}, "dice"),
    ],
)
def test_a_bad_amount_is_refused(table, ayla, inputs, field):
    with refused(table, "", field):
        table.do("damage", character=ayla, **inputs)


@pytest.mark.parametrize("action", ["damage", "heal"])
def test_a_player_changes_only_their_own_life(table, ayla, action):
    for other in (ayla, monster(table)):
        with refused(table, "is not your character", kind=Forbidden):
            table.do(action, by=BOB, character=other, points=1)


def test_falls_and_deaths_are_told_and_the_dead_stay_dead(table, ayla):
    (fall,) = table.do("damage", character=ayla, points=13)
    assert "fall" in fall.tags
    assert table.do("heal", character=ayla, points=2)[0].text.endswith("Ayla is back on their feet.")
    (death,) = table.do("damage", character=ayla, points=20)
    assert (death.text, death.tags) == ("Ayla takes 20 damage. Ayla is dead.", ["death"])
    with refused(table, "the dead can't be healed"):
        table.do("heal", character=ayla, points=100)


def test_a_mistaken_death_can_be_undone(table, ayla):
    kill(table, ayla)
    table.do("undo", seq=1, reason="wrong sheet")
    assert (table.sheets[ayla].life, table.sheets[ayla].status) == (12, Status.OK)


def test_a_monsters_life_stays_behind_the_screen(table):
    orc = monster(table)
    table.do("edit", character=orc, values={"life_max": 987, "life": 900}, reason="a chief")
    hurt, healed = table.do("damage", character=orc, points=4), table.do("heal", character=orc, points=200)
    assert (hurt[0].text, healed[0].text) == ("Orc takes 4 damage.", "Orc is healed for 200.")
    assert not any(number in public(table.log) for number in ("987", "900", "896", "91"))


def test_a_condition_is_added_and_ended_in_any_letter_case(table, ayla):
    table.do("add-condition", by=ALICE, character=ayla, condition="Prone")
    with refused(table, "already has that condition", "condition"):
        table.do("add-condition", character=ayla, condition=" PRONE ")
    assert list(table.sheets[ayla].conditions.values()) == ["Prone"]
    table.do("remove-condition", by=ALICE, character=ayla, condition="prone")
    with refused(table, "doesn't have that condition", "condition"):
        table.do("remove-condition", character=ayla, condition="prone")


def test_a_sheet_holds_20_conditions(table, ayla):
    for number in range(20):
        table.do("add-condition", character=ayla, condition=f"Curse {number}")
    with refused(table, "Ayla has 20 effects, the most for one creature. End one."):
        table.do("add-condition", character=ayla, condition="One more")


def test_damage_that_ends_a_sleep_says_so(table):
    id = table.add(name="Ayla", life={"max": 20})
    table.do("add-condition", character=id, condition="Asleep", until="hurt")
    assert table.do("damage", character=id, points=1)[0].text.endswith("Ayla wakes.")
