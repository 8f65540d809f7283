"""A group of monsters attacks in one entry."""

import pytest

from rules.errors import Forbidden
from rules.shared.encounter.forms import group_buttons
from tests.rules.playing import ALICE
from tests.rules.shared.encounter.test_turns import turns
from tests.rules.shared.helpers import kill, monster, refused

# One attack's dice. Elric: parry, attack, damage. Iridium: hit, block, damage (the Average maneuver adds 1).
GOBLINS = {
    "elric": {"attacks": [{"name": "Club", "bonus": 2, "damage": "1d6"}]},
    "iridium": {"attacks": [{"name": "Club", "damage": "1d6"}]},
}
MISS = {"elric": [10, 1], "iridium": [100]}


def hit(table, damage):
    return [1, 15, damage] if table.game.key == "elric" else [1, 100, damage - 1]


@pytest.fixture
def goblins(table):
    written = {"name": "Goblin", **GOBLINS[table.game.key]}
    return table.do("add-monsters", written=written, count=5, initiative=10)[0].result["characters"]


def test_five_goblins_are_shared_out_among_two_targets(table, goblins, ayla, brom):
    miss = MISS[table.game.key]
    faces = [*hit(table, 2), *hit(table, 3), *miss, *hit(table, 4), *hit(table, 5)]
    entry, *_ = table.do("group-attack", characters=goblins, targets=[ayla, brom], faces=faces, typed=True)
    assert (table[ayla].life, table[brom].life) == (12 - 2 - 5, 12 - 3 - 4)
    assert [each["target"] for each in entry.result["attacks"]] == [ayla, brom, ayla, brom, ayla]
    assert [each["damage"] for each in entry.result["attacks"]] == [2, 3, 0, 4, 5]
    assert entry.text.startswith("4 of 5 attacks landed. Goblin 1 ")


def test_one_undo_takes_it_all_back(table, goblins, ayla, brom):
    seq = len(table.past) + 1
    table.do("group-attack", characters=goblins, targets=[ayla, brom], faces=hit(table, 2) * 5)
    table.do("undo", seq=seq, reason="A slip")
    assert (table[ayla].life, table[brom].life) == (12, 12)


def test_a_target_who_falls_is_left_alone(table, goblins, ayla):
    faces = [*hit(table, 6), *hit(table, 5), *hit(table, 3)]
    entry, *_ = table.do("group-attack", characters=goblins, targets=[ayla], faces=faces)
    assert entry.text.endswith("No target is left for Goblin 4 and Goblin 5.")


def test_the_group_has_one_turn_between_them(table, goblins, ayla):
    table.do("start-encounter")
    table.do("move-combatant", character=goblins[0], direction="last")
    while turns(table, 1) != [(2, "Goblin 2")]:
        table.do("next-turn")
    [button] = group_buttons(table.scene(), table[goblins[1]])
    assert button.label == "All 5 attack"
    table.press(button, targets=[ayla], faces=MISS[table.game.key] * 5)
    later = turns(table, 4)[1:]
    assert [name for round, name in later if round == 2 and name != "Ayla"] == []
    assert later[-1][0] == 3


def test_the_button_leaves_out_one_who_cannot_attack(table, goblins):
    table.do("add-condition", character=goblins[4], condition="Awed", restrictions=["no attacks"])
    [button] = group_buttons(table.scene(), table[goblins[0]])
    assert button.inputs == {"characters": goblins[:4]}


def test_hidden_attackers_come_into_view(table, ayla):
    monster(table, count=3, hidden=True)
    first, *ambush = [sheet.id for sheet in table.scene().monsters()]
    entry, *_ = table.do("group-attack", characters=ambush, targets=[ayla], faces=MISS[table.game.key] * 2)
    assert [table[id].hidden for id in (first, *ambush)] == [True, False, False]
    assert "Orc 3" not in entry.text


def test_what_any_one_attack_would_refuse_is_refused_before_any_die(table, goblins, ayla, brom):
    with refused(table, "Only a GM", kind=Forbidden):
        table.do("group-attack", by=ALICE, characters=goblins, targets=[ayla])
    with refused(table, "Brom is not a monster", "characters"):
        table.do("group-attack", characters=[*goblins, brom], targets=[ayla])
    with refused(table, "no weapon called Lance", "weapon"):
        table.do("group-attack", characters=goblins, targets=[ayla], weapon="Lance")
    kill(table, goblins[4])
    with refused(table, "Goblin 5 is dead", "characters"):
        table.do("group-attack", characters=goblins, targets=[ayla])


def test_the_gm_can_overrule_what_forbids_one_of_them(table, goblins, ayla):
    table.do("add-condition", character=goblins[1], condition="Snared", restrictions=["no_attacks"])
    attack = {"characters": goblins[:2], "targets": [ayla]}
    table.refuses("Goblin 2 can't attack: Snared", "group-attack", **attack)
    assert "overrule" not in table.form("group-attack", **attack).more
    assert "overrule" in table.form("group-attack", characters=goblins[2:]).more
    entry, *_ = table.do("group-attack", **attack, overrule=True, faces=[*hit(table, 2), *hit(table, 3)])
    assert table[ayla].life == 12 - 2 - 3
    assert entry.text.endswith("The GM overrules Snared.")
    assert entry.text.count("overrules") == 1
