"""Delay and ready. Initiatives are given, so that the order is the same in every game."""

import random
from collections import Counter

from rules.errors import Forbidden
from rules.shared.encounter.forms import step_in_buttons
from rules.shared.encounter.holding import held_by
from rules.shared.encounter.turns import whose_turn
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.encounter.test_turns import fight, now, order, turns
from tests.rules.shared.helpers import monster, public, refused


def offered(table, id):
    return [button.label for button in step_in_buttons(table.scene(), table[id])]


def test_one_who_delays_goes_after_the_present_turn_and_keeps_that_place(table):
    a, *_ = fight(table, A=20, B=15, C=10)
    assert table.do("delay", by=ALICE, character=a)[0].text == "A delays. It is B's turn."
    assert offered(table, a) == ["Go next: A"]
    table.do("step-in", by=ALICE, character=a)
    assert offered(table, a) == []
    assert turns(table, 6) == [(1, "B"), (1, "A"), (1, "C"), (2, "B"), (2, "A"), (2, "C")]


def test_a_readied_action_interrupts_and_then_the_turn_goes_back(table):
    a, *_ = fight(table, A=20, B=15, C=10)
    readied = table.do("ready", by=ALICE, character=a, plan="shoot C if it moves")
    assert readied[0].text == "A readies an action: shoot C if it moves. It is B's turn."
    table.do("next-turn")
    table.do("step-in", by=ALICE, character=a)
    assert turns(table, 5) == [(1, "A"), (1, "C"), (2, "B"), (2, "A"), (2, "C")]


def test_stepping_in_early_in_the_next_round_is_the_turn_of_that_round(table):
    *_, c = fight(table, A=20, B=15, C=10)
    turns(table, 3)
    table.do("delay", character=c)
    table.do("step-in", character=c)
    assert turns(table, 4) == [(2, "A"), (2, "C"), (2, "B"), (3, "A")]


def test_effects_end_where_they_began_in_the_order_whoever_has_stepped_in(table):
    a, b, _ = fight(table, A=20, B=15, C=10)
    table.do("add-condition", character=b, condition="Early", rounds=1)
    table.do("delay", character=a)
    table.do("step-in", character=a)
    table.do("next-turn")
    table.do("add-condition", character=b, condition="Late", rounds=1)
    seen = []
    for _ in range(4):
        seen.append((*now(table), list(table[b].effects)))
        table.do("next-turn")
    both = ["early", "late"]
    assert seen == [(1, "A", both), (1, "C", both), (2, "B", ["late"]), (2, "A", [])]


def test_what_is_held_lapses_when_the_next_turn_comes(table):
    a, _ = fight(table, A=20, B=15)
    table.do("ready", character=a)
    for _ in range(2):
        table.do("next-turn")
        with refused(table, "A has no delayed turn and no readied action"):
            table.do("step-in", character=a)


def test_only_the_one_whose_turn_it_is_can_delay_and_only_by_their_player(table):
    a, b = fight(table, A=20, B=15)
    with refused(table, "It is not B's turn"):
        table.do("delay", character=b)
    with refused(table, "not your character", kind=Forbidden):
        table.do("delay", by=BOB, character=a)


def test_undoing_a_step_in_gives_the_held_turn_back(table):
    a, *_ = fight(table, A=20, B=15, C=10)
    table.do("ready", character=a)
    table.do("next-turn")
    seq = len(table.past) + 1
    table.do("step-in", character=a)
    table.do("undo", seq=seq, reason="A slip")
    assert (order(table), now(table), offered(table, a)) == ("ABC", (1, "C"), ["Act now: A"])


def test_a_monsters_plan_is_for_the_gm(table):
    orc = monster(table, initiative=30)
    fight(table, A=20)
    drafts = table.do("ready", character=orc, plan="pull the lever")
    assert "Orc readies an action." in public(drafts)
    assert "lever" not in public(drafts)
    assert held_by(table.scene(), table[orc]).plan == "pull the lever"


def test_a_hidden_monster_readies_and_steps_in_unheard(table):
    lurker = monster(table, "L", initiative=30, hidden=True)
    fight(table, A=20, B=15)
    assert public(table.do("ready", character=lurker)) == "[]"
    table.do("next-turn")
    assert public(table.do("step-in", character=lurker)) == "[]"
    assert whose_turn(table.scene(ALICE)).name == "B"
    assert turns(table, 5) == [(1, "L"), (1, "B"), (2, "A"), (2, "L"), (2, "B")]


def test_a_player_who_steps_in_hears_nothing_of_a_hidden_turn(table):
    lurker = monster(table, "Lurker", initiative=17, hidden=True)
    a, _ = fight(table, A=20, B=15)
    drafts = [*table.do("delay", by=ALICE, character=a), *table.do("step-in", by=ALICE, character=a)]
    assert "A stops delaying, and goes after B." in public(drafts)
    assert "Lurker" not in public(drafts)
    assert lurker not in public(drafts)
    assert turns(table, 4) == [(1, "Lurker"), (1, "B"), (1, "A"), (2, "Lurker")]


def test_however_they_hold_and_step_in_nobody_acts_twice_in_a_round_or_is_passed_over(table):
    rng = random.Random(13)
    hidden = [monster(table, name, initiative=n, hidden=True) for name, n in (("L", 17), ("M", 1))]
    ids = [*fight(table, A=20, B=15, C=15, D=5), *hidden]
    acted, held = Counter(), set()
    while now(table)[0] < 13:
        holders = [id for id in ids if held_by(table.scene(), table[id])]
        if holders and rng.random() < 0.4:
            table.do("step-in", character=rng.choice(holders))
        elif rng.random() < 0.4:
            held.add(now(table))
            table.do(rng.choice(["delay", "ready"]), character=whose_turn(table.scene()).id)
        else:
            acted[now(table)] += 1
            table.do("next-turn")
    assert len(held) > 10
    assert set(acted.values()) == {1}
    assert {(round, name) for round in range(1, 12) for name in "ABCDLM"} <= {*acted, *held}
