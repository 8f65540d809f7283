"""When effects act and end: in the turn order, and by the clock."""

import random
from functools import reduce

import pytest

from rules.core.changes import apply
from rules.core.effects import Bonus, Effect
from rules.core.table import Visibility
from rules.errors import Refusal
from rules.shared.effects.applying import with_effect
from rules.shared.effects.display import chips, effects_json
from rules.shared.encounter import turns
from tests.rules.playing import ALICE, BOB
from tests.rules.remembering import Remembering

ORC = {"iridium": {"name": "Orc", "life": "30"}, "elric": {"name": "Orc", "hit_points": "30"}}


def orc(table, initiative, **inputs):
    entry, *_ = table.do("add-monsters", written=ORC[table.game.key], initiative=initiative, **inputs)
    return entry.result["characters"][0]


@pytest.fixture
def order(table, ayla):
    """Three orcs and then Ayla, in round 1, with the second orc's turn come."""
    orcs = [orc(table, initiative) for initiative in (900, 800, 700)]
    table.do("start-encounter")
    table.do("next-turn")
    return [*orcs, ayla]


def left(table, id):
    return {each["name"]: each["rounds_left"] for each in effects_json(table.scene(), table[id])}


def turn_when_it_ends(table, id):
    for _ in range(40):
        table.do("next-turn")
        if not table[id].effects:
            return table.table.encounter.round, turns.acting(table.scene()).id
    return None


def test_it_ends_just_before_the_same_place_and_no_sheet_changes_until_then(table, order, ayla):
    table.do("add-condition", character=ayla, condition="Bless", rounds=2)
    counts = []
    for _ in range(7):
        [entry] = table.do("next-turn")
        assert {change.subject for change in entry.changes} == {"table"}
        counts.append(left(table, ayla)["Bless"])
    assert counts == [2, 2, 2, 1, 1, 1, 1]
    _, ending = table.do("next-turn")
    assert (ending.text, table.table.encounter.turn) == ("Bless ends for Ayla.", order[1])
    table.do("undo", seq=len(table.past) - 1, reason="Too soon")
    assert left(table, ayla) == {"Bless": 1}


@pytest.mark.parametrize("turns_later", [0, 1])
@pytest.mark.parametrize(
    ("action", "inputs"),
    [
        ("remove-combatant", {}),
        ("move-combatant", {"direction": "first"}),
        ("move-combatant", {"direction": "last"}),
    ],
)
def test_the_place_stays_when_its_combatant_goes(table, order, ayla, action, inputs, turns_later):
    table.do("add-condition", character=ayla, condition="Bless", rounds=2)
    for _ in range(turns_later):
        table.do("next-turn")
    table.do(action, character=order[1], **inputs)
    assert turn_when_it_ends(table, ayla) == (3, order[2])


def test_one_from_before_the_encounter_ends_at_the_top_of_a_round(table, ayla):
    first = orc(table, 900)
    table.do("add-condition", character=ayla, condition="Bless", rounds=2)
    table.do("start-encounter")
    assert turn_when_it_ends(table, ayla) == (3, first)


def test_an_encounter_takes_time_and_ends_its_own_effects(table, order, ayla):
    table.do("add-condition", character=ayla, condition="Rage", until="encounter")
    table.do("add-condition", character=ayla, condition="Ward", rounds=10)
    for _ in range(8):
        table.do("next-turn")
    table.do("end-encounter")
    assert left(table, ayla) == {"Ward": 8}


def test_burning_for_two_rounds_burns_twice_and_goes_with_its_cause(table, order, ayla):
    fire = {"damage": "1d6", "energy": "fire"}
    table.do("add-condition", character=ayla, condition="Burning", rounds=2, each_round=fire)
    for faces in ([], [], [4], [], [], [], [3], [], [], [], []):
        table.do("next-turn", faces=faces)
    assert (table[ayla].life, table[ayla].effects) == (5, {})
    assert "Ayla takes 4 fire damage: Burning." in [entry.text for entry in table.log]


def test_a_player_on_real_dice_rolls_only_their_own_burning(table, ayla, brom):
    table.do("set-house-rules", real_dice=True)
    table.do("start-encounter", characters=[ayla])
    table.do(
        "add-condition", character=brom, targets=[ayla], condition="Burning", each_round={"damage": "1d6"}
    )
    table.do("next-turn", by=ALICE, typed=True, faces=[5])
    assert table[ayla].life == 7
    assert [die.entered for die in table.dice.drawn] == [True, False]


def test_undoing_an_effect_takes_back_what_it_did(table, ayla):
    table.do("start-encounter")
    table.do("add-condition", character=ayla, condition="Bleeding", each_round={"damage": "2"})
    seq = len(table.past)
    table.do("next-turn")
    assert table[ayla].life == 10
    table.do("undo", seq=seq, reason="A scratch", with_dependents=True)
    assert (table[ayla].life, table.table.encounter.round) == (12, 2)


def test_regeneration_stops_at_the_maximum(table, ayla):
    table.do("start-encounter")
    table.do("damage", character=ayla, points=5)
    table.do("add-condition", character=ayla, condition="Knitting", each_round={"healing": "3"})
    assert [(len(table.do("next-turn")), table[ayla].life) for _ in range(3)] == [(2, 10), (2, 12), (1, 12)]


def test_a_repeated_save_ends_the_effect_and_spares_that_rounds_damage(table, ayla):
    save, fails, succeeds = {
        "elric": ({"save": "Fortitude", "dc": 15}, 2, 19),
        "iridium": ({"save": "Agility"}, 99, 2),
    }[table.game.key]
    table.do("start-encounter")
    table.do("add-condition", character=ayla, condition="Venom", each_round={"damage": "1", **save})
    _, lasting = table.do("next-turn", faces=[fails])
    assert lasting.text == "Ayla fails to shake off Venom. Ayla takes 1 damage: Venom."
    _, ending = table.do("next-turn", faces=[succeeds])
    assert (ending.text, table[ayla].life, table[ayla].effects) == ("Ayla shakes off Venom.", 11, {})


def test_a_failed_save_that_changes_nothing_is_told_too(table, ayla):
    save, fails = {"elric": ({"save": "Will", "dc": 15}, 2), "iridium": ({"save": "Agility"}, 99)}[
        table.game.key
    ]
    table.do("start-encounter")
    table.do("add-condition", character=ayla, condition="Charm", each_round=save)
    assert table.do("next-turn", faces=[fails])[-1].text == "Ayla fails to shake off Charm."


def test_the_clock_shows_what_it_will_end_and_undo_gives_the_time_back(table, ayla):
    table.do("add-condition", character=ayla, condition="Light", minutes=30)
    table.do("add-condition", character=ayla, condition="Ward", hours=2)
    table.do("advance-clock", rounds=5)
    assert table.preview("advance-clock", minutes=45) == ["It will be Day 1, 08:45.", "Light ends for Ayla."]
    table.do("advance-clock", minutes=45)
    assert left(table, ayla) == {"Ward": 745}
    table.do("undo", seq=4, reason="Not so long")
    assert left(table, ayla) == {"Light": 295, "Ward": 1195}


def test_an_effect_gains_no_time_when_an_earlier_step_of_the_clock_is_undone(table, ayla):
    table.do("advance-clock", days=2)
    table.do("add-condition", character=ayla, condition="Bless", rounds=3)
    table.do("undo", seq=1, reason="No")
    table.do("advance-clock", rounds=2)
    assert left(table, ayla) == {"Bless": 1}


@pytest.mark.parametrize("turns_before", [0, 3, 5])
@pytest.mark.parametrize("turns_after", [1, 3, 4, 14])
def test_undoing_an_early_ending_gives_back_the_time_that_was_left(
    table, order, ayla, turns_before, turns_after
):
    table.do("add-condition", character=ayla, condition="Bless", rounds=3)
    for _ in range(turns_before):
        table.do("next-turn")
    table.do("remove-condition", character=ayla, condition="Bless")
    seq = len(table.past)
    for _ in range(turns_after):
        table.do("next-turn")
    table.do("undo", seq=seq, reason="Not yet")
    assert left(table, ayla) == {"Bless": 3 - turns_before // 4}


def test_an_effect_that_was_brought_back_runs_out_and_can_still_be_undone(table, ayla):
    table.do("add-condition", character=ayla, condition="Light", minutes=30)
    table.do("advance-clock", minutes=10)
    table.do("remove-condition", character=ayla, condition="Light")
    table.do("advance-clock", hours=5)
    table.do("undo", seq=3, reason="It still burns")
    assert left(table, ayla) == {"Light": 200}
    assert table.preview("advance-clock", minutes=20)[-1] == "Light ends for Ayla."
    table.do("undo", seq=1, reason="It was never lit")
    assert left(table, ayla) == {}


def test_the_clock_plays_out_what_happens_each_round(table, ayla, brom):
    table.do("add-condition", character=ayla, condition="Bleeding", rounds=4, each_round={"damage": "2"})
    table.do("damage", character=brom, points=9)
    table.do("add-condition", character=brom, condition="Knitting", each_round={"healing": "1"})
    table.do("advance-clock", hours=1)
    assert (table[ayla].life, table[ayla].effects, table[brom].life) == (4, {}, 12)
    table.do("add-condition", character=ayla, condition="Bleeding", each_round={"damage": "1d4"})
    table.refuses("Bleeding acts on Ayla every round", "advance-clock", hours=1)


def test_rest_ends_some_effects_and_eases_others(table, ayla):
    drain = Effect(name="Drain", bonuses=(Bonus(to="attack", amount=-3),), fades=True)
    spent = Effect(name="Spent", rest_hours=1, then="Weary")
    table.sheets[ayla] = with_effect(table.scene(), with_effect(table.scene(), table[ayla], drain), spent)
    table.do("add-condition", character=ayla, condition="Footsore", until="rest")
    table.do("advance-clock", days=1)
    table.do("advance-clock", hours=1, rest=True)
    assert list(table[ayla].effects) == ["drain", "footsore", "weary"]
    table.do("advance-clock", hours=32, rest=True)
    assert (list(table[ayla].effects), table[ayla].effects["drain"].bonuses[0].amount) == (
        ["drain", "weary"],
        -1,
    )
    table.do("advance-clock", rest=True)
    assert list(table[ayla].effects) == ["weary"]


def told(entries):
    public = [entry for entry in entries if entry.visibility == Visibility.PUBLIC]
    return [(entry.text, entry.steps, entry.changes, entry.characters) for entry in public]


@pytest.mark.parametrize("secret", ["hidden", "unseen"])
def test_players_read_the_same_with_and_without_a_secret_effect(table, secret):
    def story(afflicted):
        twin = Remembering(table.game)
        hero = twin.add(ALICE, name="Ayla", life={"current": 12, "max": 12})
        monster = orc(twin, -900, hidden=secret == "hidden")
        twin.do("start-encounter")
        entries = []
        if afflicted:
            entries += twin.do(
                "add-condition",
                character=monster,
                condition="Venom",
                rounds=1,
                unseen=True,
                each_round={"damage": "1d4"},
            )
        assert chips(twin.scene(ALICE), twin[monster]) == []
        while twin.table.encounter.round < 3:
            entries += twin.do("next-turn")
        assert (twin[monster].life < 30, twin[monster].effects, twin[hero].life) == (afflicted, {}, 12)
        return told(entries)

    assert story(afflicted=True) == story(afflicted=False)


def test_an_effect_that_begins_on_a_hidden_turn_does_not_tell_of_it(table, ayla):
    lurker = orc(table, 900, hidden=True)
    table.do("start-encounter")
    assert turns.acting(table.scene()).id == lurker
    entries = told(table.do("add-condition", character=ayla, targets=[lurker], condition="Fog", rounds=1))
    assert not any(secret in repr(entries) for secret in (lurker, "Orc", "900"))
    assert turn_when_it_ends(table, ayla) == (2, lurker)


def test_an_effect_does_not_name_one_who_was_hidden_on_their_turn(table, order, ayla):
    table.do("hide-combatant", character=order[1])
    assert order[1] not in repr(table.do("add-condition", character=ayla, condition="Fog", rounds=1))
    assert turn_when_it_ends(table, ayla) == (2, order[1])


def test_players_see_a_monsters_effect_but_not_its_figures(table):
    monster = orc(table, 1)
    entries = table.do(
        "add-condition", character=monster, condition="Rage", bonuses=[{"to": "attack", "amount": 7}]
    )
    assert entries[0].visibility == Visibility.GM  # the entry that keeps the inputs
    assert told(entries) == [("Orc gains a condition: Rage.", [], [], {})]
    assert chips(table.scene(ALICE), table[monster]) == ["Rage"]


@pytest.mark.parametrize("seed", range(4))
def test_effects_in_any_order_leave_the_numbers_underneath_and_replay_and_undo_hold(table, seed):
    chance = random.Random(seed)
    ids = [table.add(owner, name=owner.name) for owner in (ALICE, BOB)]
    table.do("start-encounter")
    start, names = dict(table.sheets), ["Bless", "Bane", "Shaken", "Exhausted", "Prone"]
    things = [choice.value for choice in table.game.modifiable(table.table, table[ids[0]])]
    things = [*things[:20], *filter(things.__contains__, ("strength", "constitution", "power", "speed"))]

    def move():
        own = {"character": chance.choice(ids), "condition": chance.choice(names)}
        bonuses = [{"to": chance.choice(things), "amount": chance.randint(-1, 4)} for _ in range(2)]
        return chance.choice(
            [
                ("add-condition", {**own, "bonuses": bonuses, "rounds": chance.choice([None, 1, 3])}),
                ("add-condition", own),
                ("remove-condition", own),
                ("extend-condition", {**own, "rounds": 2}),
                ("next-turn", {}),
                ("advance-clock", {"rounds": 2}),
            ]
        )

    first, played = len(table.past), 0
    for _ in range(60):
        before, seq = (table.sheets, table.table), len(table.past) + 1
        action, inputs = move()
        try:
            table.do(action, **inputs)
        except Refusal:
            continue
        played += 1
        assert [table[id].scores for id in ids] == [start[id].scores for id in ids]
        if chance.random() < 0.3:
            table.do("undo", seq=seq, reason="Test")
            assert (table.sheets, table.table) == before
    assert played > 30
    for id in ids:
        changes = [change for entry in table.past[first:] for change in entry.changes if change.subject == id]
        assert reduce(apply, changes, start[id].tree()) == table[id].tree()
        for effect in table[id].effects.values():
            table.do("remove-condition", character=id, condition=effect.name)
    assert table.sheets == start
