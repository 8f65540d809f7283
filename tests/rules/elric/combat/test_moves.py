"""The fighter has base attack +1, Strength +3 and Dexterity +1. The beast has +2 to hit, and no modifiers."""

from fractions import Fraction
from itertools import product

import pytest

from rules.core.sheet import Status
from rules.shared.support.wording import percent
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, BOB, worn

TOUCH = [10, 8]  # the beast's parry of 12, and the fighter's 12
SPEAR = [{"name": "Spear", "bonus": 2, "damage": "1d8"}]


def move(table, name, character, target, faces, **inputs):
    return table.do("combat-move", move=name, character=character, target=target, faces=faces, **inputs)[0]


def hits(table, attacker, target, faces):
    return table.do("attack", character=attacker, target=target, faces=faces)[0].result["success"]


def prone(table, *ids):
    return [table[id].has_effect("Prone") for id in ids]


@pytest.mark.parametrize(
    ("faces", "fallen"),  # the beast, the fighter
    [
        ([10, 7], [False, False]),
        ([*TOUCH, 7, 10], [True, False]),  # 10 each, and the higher modifier wins
        ([*TOUCH, 7, 11, 10, 7], [False, False]),  # in return, 10 each
        ([*TOUCH, 7, 11, 11, 7], [False, True]),
    ],
)
def test_trip(table, faces, fallen):
    id, beast = table.fighter(), table.beast()
    move(table, "trip", id, beast, faces)
    assert prone(table, beast, id) == fallen


def test_a_dead_heat_is_rolled_again(table):
    id, beast = table.fighter(), table.beast(abilities={"dexterity": 16})
    assert move(table, "trip", id, beast, [1, 10, 9, 9, 5, 4]).text == "Rackhir trips Beast."


@pytest.mark.parametrize(
    ("weapon", "least"),  # against a two-handed spear's 10 + 2 + 4
    [("Longsword", 13), ("Greatsword", 8), ("Dagger", 17), ("Flail", 10)],
)
def test_disarm(table, weapon, least):
    id = table.fighter(items=worn(weapon), weapon_groups=["blades", "bludgeons"])
    guard = table.beast(attacks=SPEAR)
    # With equal totals, +8 beats +6, and +4 and +0 lose. The flail's +6 ties, so it needs one more.
    if weapon == "Flail":
        assert not move(table, "disarm", id, guard, [least, 10, 1, 2, 1, 20]).result["success"]
        least += 1
    else:
        assert not move(table, "disarm", id, guard, [least - 1, 10, 1, 20]).result["success"]
    assert move(table, "disarm", id, guard, [least, 10]).text == "Rackhir disarms Beast (Spear)."
    table.refuses("was disarmed of Spear", "attack", character=guard, target=id, weapon="Spear")


def test_one_who_is_disarmed_in_return_fights_barehanded_until_they_pick_it_up(table):
    id, guard = table.fighter(), table.beast(attacks=SPEAR)
    assert "is disarmed in return (Longsword)" in move(table, "disarm", id, guard, [1, 10, 10, 11]).text
    assert list(table.rows(id, "attacks")) == ["Unarmed strike"]
    table.do("remove-condition", by=ALICE, character=id, condition="Disarmed: Longsword")
    assert "Longsword" in table.rows(id, "attacks")


def test_grapple_pin_and_escape(table):
    id, beast = table.fighter(), table.beast(armor=1)
    assert not move(table, "grapple", id, beast, [*TOUCH, 7, 10]).result["success"]  # 11 against 12
    assert move(table, "grapple", id, beast, [*TOUCH, 8, 10, 2]).result["damage"] == 2 + 3 - 1
    assert move(table, "grapple", id, beast, [8, 10, 3]).result["damage"] == 5  # no touch is needed now
    move(table, "pin", id, beast, [8, 10])
    table.refuses("can't attack: Pinned", "attack", character=beast, target=id)
    assert not move(table, "escape", beast, id, [10, 8]).result["success"]
    move(table, "escape", beast, id, [11, 8])
    assert list(table[beast].effects) == list(table[id].effects) == ["grappling"]
    move(table, "escape", beast, id, [11, 8])
    assert table[beast].effects == table[id].effects == {}


def test_escaping_one_of_two_leaves_the_other_hold(table):
    one, two, beast = table.fighter(), table.fighter(name="Moonglum"), table.beast()
    move(table, "grapple", one, beast, [*TOUCH, 20, 1, 1])
    move(table, "grapple", two, beast, [20, 1, 1])
    move(table, "escape", beast, one, [20, 1])
    assert [table[id].has_effect("Grappling") for id in (one, two, beast)] == [False, True, True]


def test_an_escape_artist_uses_the_skill(table):
    id, beast = table.fighter(skills=[{"name": "Escape Artist", "ranks": 4}]), table.beast()
    move(table, "grapple", id, beast, [*TOUCH, 20, 1, 1])
    assert move(table, "escape", id, beast, [7, 10]).result["success"]  # 4 ranks and Dexterity: 12 each


def test_aid_to_an_attack_counts_once_and_against_that_foe(table):
    helper, id, beast, other = table.fighter(name="Moonglum"), table.fighter(), table.beast(), table.beast()
    assert not move(table, "aid attack", helper, beast, [5], ally=id).result["success"]
    assert move(table, "aid attack", helper, beast, [6], ally=id).result["success"]
    assert not hits(table, id, other, [10, 6])
    assert hits(table, id, beast, [10, 6, 1])
    assert not hits(table, id, beast, [10, 6])


def test_aid_to_a_parry_stacks_and_counts_once(table):
    id, beast = table.fighter(), table.beast()
    for name in ("Moonglum", "Dyvim"):
        move(table, "aid parry", table.fighter(name=name), beast, [6], ally=id)
    assert not hits(table, beast, id, [10, 16])  # 18 against 10 + 5 + 2 + 2
    assert hits(table, beast, id, [10, 13, 1])


@pytest.mark.parametrize(("save", "status"), [(19, Status.OK), (18, Status.DEAD)])
def test_coup_de_grace(table, save, status):
    id, beast = table.fighter(), table.beast(armor=2)
    table.do("add-condition", character=beast, condition="Paralyzed")
    entry = move(table, "coup de grâce", id, beast, [2, 3, save])
    assert entry.result["damage"] == 9  # (2 + 3) + (3 + 3) − 2, so the save's DC is 19
    assert table[beast].status == status


@pytest.mark.parametrize(
    ("words", "inputs"),
    [
        ("Longsword can't trip", {"move": "trip", "weapon": "Longsword"}),
        ("takes a melee weapon", {"move": "disarm", "weapon": "Longbow", "target": "guard"}),
        ("Beast holds no weapon", {"move": "disarm"}),
        ("are not grappling", {"move": "pin"}),
        ("are not grappling", {"move": "escape"}),
        ("is not helpless", {"move": "coup de grace"}),
        ("Choose an ally", {"move": "aid attack"}),
        ("Total defense takes no target", {"move": "total defense"}),
        ("made with one weapon", {"move": "trip", "tactics": ["two weapons"]}),
    ],
)
def test_refusals(table, words, inputs):
    id = table.fighter(items=[*worn("Longsword"), "Longbow"])
    target = table.beast(attacks=SPEAR) if inputs.get("target") else table.beast()
    table.refuses(words, "combat-move", character=id, **{**inputs, "target": target})


def test_the_odds_of_a_trip_equal_a_count_and_are_the_gms_alone(table):
    inputs = {"character": table.fighter(), "target": table.beast(), "move": "trip", "tactics": ["flanking"]}
    pairs = list(product(range(1, 21), repeat=2))
    touches = sum(face == 20 or (face > 1 and face + 6 >= parry + 2) for face, parry in pairs)
    wins = sum(ours + 3 >= theirs for ours, theirs in pairs)
    assert percent(Fraction(touches * wins, 400 * 400)) in table.preview("combat-move", **inputs)[1]
    assert table.preview("combat-move", by=ALICE, **inputs) == [
        "A touch at +6, and then an opposed Strength check to trip at +3."
    ]


def test_a_player_types_only_their_own_dice():
    table = Elric(real_dice=True)
    id = table.fighter()
    weakling = table.beast(
        attacks=[{"name": "Claw", "bonus": -50}], abilities={"strength": 1, "dexterity": 1}
    )
    entry = move(table, "grapple", id, weakling, [10, 10, 2], by=ALICE, typed=True)
    assert entry.result == {"success": True, "damage": 5}
    assert [die.entered for die in table.dice.drawn] == [False, True, True, False, True]
    move(table, "trip", id, weakling, [10, 20], by=ALICE, typed=True)
    assert prone(table, weakling) == [True]


def test_the_form_offers_the_moves_that_can_be_made(table):
    id, _ = table.fighter(), table.beast()
    table.add(BOB, name="Moonglum")
    form = table.form("combat-move", by=ALICE, character=id)
    labels = [choice.label for choice in form.choices["move"]]
    assert labels == ["Trip", "Grapple", "Aid attack", "Aid parry", "Total defense"]
    assert "target" in table.form("combat-move", character=id, move="total_defense").hide
