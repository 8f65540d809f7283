"""The turn order. Initiatives are given, so that it is the same in every game."""

import random
from collections import Counter

import pytest

from rules.core.sheet import Stage
from rules.errors import Forbidden
from rules.shared.encounter.turns import present_round, turn_order, whose_turn
from tests.rules.playing import ALICE, BOB, GM
from tests.rules.shared.helpers import kill, monster, public, refused


def fight(table, **initiatives):
    """Start an encounter among new characters of Alice's. Returns their ids."""
    table.do("start-encounter")
    ids = [table.add(name=name) for name in initiatives]
    for id, initiative in zip(ids, initiatives.values(), strict=True):
        table.do("join-encounter", character=id, initiative=initiative)
    return ids


def now(table):
    return present_round(table.scene()), whose_turn(table.scene()).name


def turns(table, count):
    """The present turn and those after it."""
    seen = [now(table)]
    for _ in range(count - 1):
        table.do("next-turn")
        seen.append(now(table))
    return seen


def order(table, by=GM):
    return "".join(sheet.name for sheet in turn_order(table.scene(by)))


def test_tied_combatants_each_have_a_turn(table):
    fight(table, D=9, A=14, B=14, C=14)
    assert turns(table, 5) == [(1, "A"), (1, "B"), (1, "C"), (1, "D"), (2, "A")]


def test_a_player_goes_before_a_monster_in_a_tie(table):
    monster(table, "M", initiative=14)
    fight(table, A=14)
    assert order(table) == "AM"


def test_the_dead_are_passed_over(table):
    a, _, _ = fight(table, A=3, B=2, C=1)
    turns(table, 3)
    kill(table, a)
    assert table.do("next-turn")[0].text == "Round 2 begins. It is B's turn."
    assert (now(table), order(table)) == ((2, "B"), "ABC")


def test_a_death_on_ones_own_turn_skips_nobody_else(table):
    _, b, _ = fight(table, A=3, B=2, C=1)
    table.do("next-turn")
    kill(table, b)
    table.do("next-turn")
    assert now(table) == (1, "C")


def test_rounds_go_on_when_nobody_can_act(table):
    kill(table, *fight(table, A=1))
    assert table.do("next-turn")[0].text == "Round 2 begins. Nobody is able to act."


def test_a_latecomer_takes_a_place_and_not_the_turn(table):
    fight(table, A=20, C=10)
    table.do("next-turn")
    table.do("join-encounter", character=table.add(name="B"), initiative=15)
    table.do("join-encounter", character=table.add(name="D"), initiative=5)
    assert turns(table, 5) == [(1, "C"), (1, "D"), (2, "A"), (2, "B"), (2, "C")]


def test_a_player_joins_once_and_by_the_rules(table):
    fight(table, A=1)
    brom = table.add(BOB, name="Brom")
    with refused(table, "Only a GM can set an initiative", kind=Forbidden):
        table.do("join-encounter", by=BOB, character=brom, initiative=99)
    table.do("join-encounter", by=BOB, character=brom)
    with refused(table, "Brom is already in the encounter"):
        table.do("join-encounter", by=BOB, character=brom)


def test_a_player_ends_only_their_own_turn_and_two_taps_end_one(table):
    a, _, _ = fight(table, A=3, B=2, C=1)
    with refused(table, "It is not your turn.", kind=Forbidden):
        table.do("next-turn", by=BOB)
    table.do("next-turn", by=ALICE, ending=a)
    with refused(table, "That turn has already ended."):
        table.do("next-turn", ending=a)
    assert now(table) == (1, "B")


@pytest.mark.parametrize(
    ("index", "direction", "expected"),
    [(2, "up", "ACBD"), (0, "down", "BACD"), (3, "first", "DABC"), (0, "last", "BCDA"), (3, "up", "ABDC")],
)
def test_a_combatant_is_moved_even_among_ties(table, index, direction, expected):
    ids = fight(table, A=5, B=5, C=5, D=5)
    table.do("move-combatant", character=ids[index], direction=direction)
    assert (order(table), now(table)) == (expected, (1, "A"))


def test_many_moves_into_one_gap_keep_their_order(table):
    _, b, c = fight(table, A=2, B=1, C=0)
    for _ in range(40):
        table.do("move-combatant", character=c, before=b)
        assert order(table) == "ACB"
        table.do("move-combatant", character=b, before=c)
        assert order(table) == "ABC"
    with refused(table, "can go no further"):
        table.do("move-combatant", character=c, direction="down")


def test_removing_the_one_who_acts_passes_the_turn(table):
    a, _, c = fight(table, A=3, B=2, C=1)
    assert table.do("remove-combatant", character=a)[0].text == "A leaves the encounter. It is B's turn."
    table.do("next-turn")
    table.do("remove-combatant", character=c)
    assert (now(table), order(table), table.sheets[c].stage) == ((2, "B"), "B", Stage.ACTIVE)


def test_the_party_starts_without_its_dead_and_only_once(table, ayla, brom):
    kill(table, brom)
    assert (
        table.do("start-encounter", name="The ford")[0].text
        == "An encounter begins: The ford. The order is Ayla."
    )
    with refused(table, "already under way"):
        table.do("start-encounter")


@pytest.mark.parametrize(("keep", "left"), [(False, ["A"]), (True, ["A", "Wolf"])])
def test_the_end_names_the_defeated_and_leads_to_awards(table, keep, left):
    (a,) = fight(table, A=1)
    kill(table, monster(table))
    monster(table, "Wolf")
    entry, *_ = table.do("end-encounter", keep_survivors=keep)
    assert (entry.text, entry.result) == (
        "The encounter ends in round 1. Defeated: Orc.",
        {"characters": [a], "fight": "1"},
    )
    assert ([sheet.name for sheet in table.sheets.values()], table.sheets[a].seat) == (left, None)
    with refused(table, "No encounter is under way."):
        table.do("next-turn")


def test_a_hidden_combatant_takes_turns_that_nobody_hears_of(table):
    lurker = monster(table, "Lurker", hidden=True, initiative=5)
    a, b = fight(table, A=9, B=1)
    assert turns(table, 2) == [(1, "A"), (1, "Lurker")]
    assert (order(table, ALICE), whose_turn(table.scene(ALICE)).name) == ("AB", "B")
    with refused(table, "That turn has already ended."):
        table.do("next-turn", by=ALICE, ending=lurker)
    kill(table, a)
    kill(table, b)
    table.do("next-turn")
    for round in (2, 3):
        assert table.do("next-turn")[0].text == f"Round {round} begins. Nobody is able to act."
        assert now(table) == (round, "Lurker")
        assert public(table.do("next-turn")) == "[]"
    monster(table, "Lurker's Mate", hidden=True, initiative=3)
    table.do("remove-combatant", character=lurker)
    table.do("end-encounter")
    assert "Round 3 begins." in public(table.log)
    assert "Lurker" not in public(table.log)
    assert lurker not in public(table.log)


def test_a_move_tells_the_players_nothing_of_the_hidden(table):
    monster(table, "Lurker", hidden=True, initiative=7)
    a, b = fight(table, A=9, B=1)
    assert public(table.do("move-combatant", character=b, direction="up")) == "[]"
    assert order(table) == "ABLurker"
    told, *_ = table.do("move-combatant", character=a, direction="last")
    assert (told.visibility, told.changes, order(table, ALICE)) == ("public", [], "BA")
    # A's place by an initiative of 9, and not the one that it was given behind the Lurker's.
    left, *_ = table.do("remove-combatant", character=a)
    assert [change.before["place"] for change in left.changes if change.path == ("seat",)] == [-9000]


@pytest.mark.parametrize("leaving", ["remove-combatant", "end-encounter"])
def test_a_move_is_forgotten_once_its_combatant_leaves(table, leaving):
    _, b = fight(table, A=9, B=1)
    table.do("move-combatant", character=b, direction="first")
    table.do(leaving, **({"character": b} if leaving == "remove-combatant" else {}))
    assert table.table.places == {}


def test_moving_the_one_who_acts_costs_nobody_a_turn(table):
    a, *_ = fight(table, A=4, B=3, C=2, D=1)
    table.do("move-combatant", character=a, direction="last")
    assert turns(table, 6) == [(1, "A"), (1, "B"), (1, "C"), (1, "D"), (2, "B"), (2, "C")]


def test_a_fight_stored_with_no_record_of_turns_goes_on_from_its_place(table):
    monster(table, "L", hidden=True, initiative=4)
    _, b, _ = fight(table, A=3, B=2, C=1)
    encounter = table.table.encounter.but(round=3, turn=b)
    table.table = table.table.but(encounter=encounter, due={}, unseen_due={})
    assert turns(table, 5) == [(3, "B"), (3, "C"), (4, "L"), (4, "A"), (4, "B")]


def test_an_ambusher_who_is_shown_on_its_turn_keeps_it(table):
    lurker = monster(table, "L", hidden=True, initiative=5)
    fight(table, A=9, B=1)
    table.do("next-turn")
    table.do("show-combatant", character=lurker)
    assert whose_turn(table.scene(ALICE)).name == "L"
    assert turns(table, 4) == [(1, "L"), (1, "B"), (2, "A"), (2, "L")]


def meddle(table, rng):
    """Move, add, hide, show or remove someone, or bring them back."""
    sheet = rng.choice(list(table.sheets.values()))
    own, seated = {"character": sheet.id}, turn_order(table.scene())
    choice = rng.choice(["move", "move", "add", "hide", "remove"])
    if not sheet.seat:
        table.do("join-encounter", **own, initiative=rng.randrange(10))
    elif choice == "add":
        monster(table, hidden=rng.random() < 0.5, initiative=rng.randrange(10))
    elif choice == "hide" and sheet.monster:
        table.do("show-combatant" if sheet.hidden else "hide-combatant", **own)
    elif choice == "remove" and sheet.name != "A":
        table.do("remove-combatant", **own)
    elif sheet is not seated[-1] and (sheet is seated[0] or rng.random() < 0.5):
        table.do("move-combatant", **own, direction=rng.choice(["down", "last"]))
    elif sheet is not seated[0]:
        table.do("move-combatant", **own, direction=rng.choice(["up", "first"]))


@pytest.mark.parametrize("seed", range(6))
def test_however_the_order_changes_each_acts_once_a_round(table, seed):
    rng = random.Random(seed)
    monster(table, hidden=True, initiative=0)
    fight(table, A=7, B=5, C=5)
    taken, throughout = [], {}
    while (round := table.table.encounter.round) < 7:
        if rng.random() < 0.5:
            meddle(table, rng)
        else:
            taken.append((present_round(table.scene()), whose_turn(table.scene()).id))
            table.do("next-turn")
        seated = {sheet.id for sheet in turn_order(table.scene())}
        for each in {round, table.table.encounter.round}:
            throughout[each] = throughout.get(each, seated) & seated
    assert max(Counter(taken).values()) == 1
    for round in range(2, 6):
        assert throughout[round] & throughout[round + 1] <= {id for when, id in taken if when == round}


def test_a_gm_never_sees_two_monsters_of_one_name(table):
    first = monster(table, count=2, hidden=True)
    monster(table, count=2)
    assert [sheet.name for sheet in table.scene().monsters()] == ["Orc 3", "Orc 4", "Orc 1", "Orc 2"]
    table.do("show-combatant", character=table.scene().monsters()[1].id)
    assert [sheet.name for sheet in table.scene(ALICE).monsters()] == ["Orc 3", "Orc 1", "Orc 2"]
    assert table[first].name == "Orc 4"


@pytest.mark.parametrize(("initiative", "told"), [(5, (1, "B")), (0, (2, "A"))])
def test_hiding_the_one_who_acts_passes_the_turn_for_the_players_alone(table, initiative, told):
    orc = monster(table, "Orc", initiative=initiative)
    fight(table, A=9, B=1)
    while now(table) != (1, "Orc"):
        table.do("next-turn")
    assert f"It is {told[1]}'s turn." in public(table.do("hide-combatant", character=orc))
    assert (present_round(table.scene(ALICE)), whose_turn(table.scene(ALICE)).name) == told
    assert (table[orc].hidden, now(table)) == (True, (1, "Orc"))
    assert public(table.do("next-turn")) == "[]"
    assert now(table) == told
