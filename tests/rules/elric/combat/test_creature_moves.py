"""The fighter has base attack +1, Strength +3 and Dexterity +1. The beast has +2 to hit, and no modifiers."""

import pytest

from tests.rules.elric.combat.test_moves import SPEAR, TOUCH, move, prone
from tests.rules.playing import ALICE


@pytest.mark.parametrize(
    ("size", "faces", "fallen"),
    [
        ("large", [12, 10], [True, False]),  # 15 against 14
        ("large", [11, 10, 9, 10], [False, True]),  # 14 each, then 13 each, and +4 beats +3
        ("small", [4, 10], [True, False]),  # 7 against 6
        ("tiny", [1, 20], [False, False]),  # it is too small to try in return
    ],
)
def test_size_in_a_trip(table, size, faces, fallen):
    id, beast = table.fighter(), table.beast(size=size)
    move(table, "trip", id, beast, [*TOUCH, *faces])
    assert prone(table, beast, id) == fallen


@pytest.mark.parametrize("name", ["trip", "grapple"])
def test_a_foe_two_sizes_larger_is_too_big(table, name):
    inputs = {"move": name, "character": table.fighter(), "target": table.beast(size="huge")}
    table.refuses(f"too big for Rackhir to {name}", "combat-move", **inputs)


@pytest.mark.parametrize(("size", "totals"), [("huge", [24, 1 + 2 + 4 + 8]), ("small", [24 + 4, 1 + 2 + 4])])
def test_the_larger_adds_4_a_size_in_a_disarm(table, size, totals):
    """The longsword is +4, and a spear takes both hands."""
    id, beast = table.fighter(), table.beast(size=size, attacks=SPEAR)
    drafts = table.do("combat-move", move="disarm", character=id, target=beast, faces=[20, 1])
    assert [step.total for draft in drafts for step in draft.steps if step.total] == totals


@pytest.mark.parametrize(("figures", "total"), [({}, 10 + 2 + 4), ({"grapple": 9}, 19)])
def test_size_counts_once_in_a_grapple(table, figures, total):
    id, beast = table.fighter(), table.beast(size="large", **figures)
    drafts = table.do("combat-move", move="grapple", character=id, target=beast, faces=[*TOUCH, 1, 10])
    assert drafts[-1].steps[-1].total == total


def test_a_full_attack_is_all_melee_or_all_missile(table):
    attacks = [{"name": "Claw"}, {"name": "Bite"}, {"name": "Longbow"}]
    beast = table.beast(attacks=[each | {"bonus": 0, "damage": "1d4"} for each in attacks])
    blow = {"character": beast, "target": table.fighter(), "full": True}
    for weapon, made in (("Claw", ["Claw", "Bite"]), ("Longbow", ["Longbow"])):
        lines = table.preview("attack", weapon=weapon, **blow)
        assert [line.split()[0] for line in lines if " hits " in line] == made


def test_a_stat_block_may_join_a_missile_to_a_melee_attack(table):
    attacks = [{"name": name, "bonus": 0, "damage": "1d4", "routine": 1} for name in ("Bite", "Javelin")]
    lines = table.preview("attack", character=table.beast(attacks=attacks), target=table.fighter(), full=True)
    assert [line.split()[0] for line in lines if " hits " in line] == ["Bite", "Javelin"]


def test_a_coup_de_grace_is_a_plain_blow_to_the_undead(table):
    id, ghoul = table.fighter(), table.beast(nature="undead", armor=0)
    table.do("add-condition", character=ghoul, condition="Bound")
    assert move(table, "coup de grace", id, ghoul, [2]).result == {"success": False, "damage": 5}


def test_the_preview_names_effects_but_not_a_monsters_to_a_player(table):
    id, beast = table.fighter(), table.beast()
    for condition in ("Shaken", "Fatigued"):
        table.do("add-condition", character=id, condition=condition)
    table.do("add-condition", character=beast, condition="Ward", bonuses=[{"to": "parry", "amount": 3}])
    own = "The attack counts Fatigued (Strength) −1 and Shaken −2."
    assert table.preview("attack", character=id, target=beast)[1:3] == [own, "Beast's parry counts Ward +3."]
    assert table.preview("attack", by=ALICE, character=id, target=beast)[1:] == [own]
