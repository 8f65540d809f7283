"""A player's real dice among the site's, in both games."""

import pytest

from rules.dice.mixed import MixedDice
from rules.dice.source import CommittedDice, NeedDie
from rules.errors import Forbidden, Refusal
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, BOB

TYPED = {"by": ALICE, "typed": True}


def own(table):
    return [(die.sides, die.face) for die in table.dice.drawn if die.entered]


def drawn(table):
    return [die.sides for die in table.dice.drawn if not die.entered]


def elric_duel(seed=0, **beast):
    table = Elric(seed, real_dice=True)
    return table, {"character": table.fighter(), "target": table.beast(**beast), **TYPED}


def iridium_duel(seed=0, **orc):
    table = Iridium(seed, real_dice=True)
    ann = table.add(name="Ann", items=[{"name": "Dagger", "equipped": True}])
    return table, {"character": ann, "target": table.monster(**orc), **TYPED}


def answer(table, inputs, faces):
    """What a player learns from an attack that writes nothing, or None if it is logged."""
    try:
        table.do("attack", faces=faces, **inputs)
    except Refusal as refusal:
        assert drawn(table) == []
        return refusal.message
    return None


def test_a_drawn_die_is_numbered_among_all_of_the_entrys():
    """The published vector has 97, 15 and 5."""
    dice = MixedDice([40], CommittedDice(bytes(range(32)), "abc"))
    assert [dice.roll(100, "own"), dice.site.roll(20, "another's"), dice.roll(6, "own")] == [40, 15, 5]
    assert [die.entered for die in dice.drawn] == [True, False, False]


def test_the_site_parries_for_a_monster():
    table, inputs = elric_duel()
    entry, *_ = table.do("attack", faces=[20, 20, 5, 2], **inputs)
    assert entry.result["damage"] == 5 + 3 + 2 + 3
    assert (drawn(table), own(table)) == ([20], [(20, 20), (20, 20), (8, 5), (8, 2)])


def test_damage_is_taken_before_the_parry_and_dropped_on_a_miss():
    table, inputs = elric_duel(attacks=[{"name": "Claw", "bonus": 50}])
    with pytest.raises(NeedDie, match="d8"):
        table.do("attack", faces=[10], **inputs)
    assert not table.do("attack", faces=[10, 8], **inputs)[0].result["success"]
    assert own(table) == [(20, 10)]


def test_each_blow_of_a_full_attack_keeps_its_own_damage():
    table = Elric(real_dice=True)
    inputs = {"character": table.fighter(level=6), "full": True, **TYPED}
    target = table.beast(attacks=[{"name": "Claw", "bonus": 50}])
    entry, *_ = table.do("attack", target=target, faces=[10, 8, 20, 1, 2], **inputs)
    assert entry.result["damage"] == 2 + 3


@pytest.mark.parametrize("faces", [[], [1], [1, 4], [10], [10, 9], [10, 4], [10, 4, 4], [19, 12, 3]])
def test_no_refusal_tells_of_an_elric_monster_or_its_dice(faces):
    beasts = [{"attacks": [{"name": "Claw", "bonus": bonus}], "hit_points": 1} for bonus in (-50, 0, 50)]
    assert len({answer(*elric_duel(seed, **beast), faces) for seed in (1, 2) for beast in beasts}) == 1


@pytest.mark.parametrize("faces", [[], [99], [1], [1, 2], [1, 90], [1, 90, 3], [1, 2, 90], [1, 2, 3, 4]])
def test_no_refusal_tells_of_an_iridium_monster_or_its_dice(faces):
    orcs = [{}, {"armor_points": 5}, {"attacks": []}, {"weapon_bonus": 100}, {"weapon_bonus": -100}]
    assert len({answer(*iridium_duel(seed, **orc), faces) for seed in (1, 2) for orc in orcs}) == 1


@pytest.mark.parametrize(
    ("armor", "faces", "used"),
    [
        (5, [1, 2, 3], [1, 2, 3]),
        (5, [1, 99, 3], [1, 99]),
        (0, [1, 99, 3], [1, 3]),
        (0, [1, 3], [1, 3]),
    ],
)
def test_the_die_for_armor_is_used_only_if_there_is_some(armor, faces, used):
    table, inputs = iridium_duel(armor_points=armor, weapon_bonus=-100)
    table.do("attack", faces=faces, **inputs)
    assert (drawn(table), [face for _, face in own(table)]) == ([100], used)


def test_another_players_dice_are_drawn_too():
    table = Elric(real_dice=True)
    table.do("attack", character=table.fighter(), target=table.add(BOB, name="Ulf"), faces=[1], **TYPED)
    assert (drawn(table), own(table)) == ([20], [(20, 1)])


def test_the_site_resists_the_runesleep():
    table = Elric(real_dice=True)
    spell = {"character": table.sorcerer("The Runesleep"), "spell": "The Runesleep", "runes_drawn": True}
    table.do("cast", target=table.beast(), faces=[7], **spell, **TYPED)
    assert (own(table), drawn(table)) == ([(20, 7)], [20])


@pytest.mark.parametrize(("life", "saves"), [(1, []), (500, [20])])
def test_a_face_too_many_does_not_tell_whether_a_monster_lives_to_save(life, saves):
    table = Elric(real_dice=True)
    table.do("write-spell", name="Doom", offer=True, dice="1d6+50", dice_use="damage")
    spell = {"character": table.sorcerer("Doom"), "spell": "Doom", "target": table.beast(hit_points=life)}
    table.do("cast", faces=[6, 6], **spell, **TYPED)
    assert (own(table), drawn(table)) == ([(6, 6)], saves)


def test_a_turn_ends_while_a_monster_is_dying():
    table, inputs = elric_duel()
    table.do("start-encounter")
    table.do("damage", character=inputs["target"], points=32)
    while table.table.encounter.turn != inputs["character"]:
        table.do("next-turn")
    table.do("next-turn", faces=[], **TYPED)
    assert (own(table), drawn(table)) == ([], [100])


def test_a_blind_roll_is_drawn():
    table = Elric(real_dice=True)
    table.do("roll", expression="1d6", visibility="blind", faces=[], **TYPED)
    assert drawn(table) == [6]


def test_a_rule_may_still_refuse_real_dice_outright():
    table = Elric(real_dice=True)
    scene = table.scene(ALICE)
    scene.dice.entered = True
    with pytest.raises(Forbidden, match="only a GM"):
        scene.monster_will_roll()
