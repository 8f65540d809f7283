"""Saves against a creature's spells and special attacks: what stays secret, and who rolls them."""

import pytest

from rules.core.table import Visibility
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, BOB

# Intelligence 14 makes the DC 12 + the spell's level.
WITCH = {
    "spells": ["Burning Hands", "Chain Lightning", "Phantasmal Killer"],
    "caster_level": 3,
    "abilities": {"intelligence": 14},
}


@pytest.fixture
def table():
    return Elric(real_dice=True)


def fighter(table, **paper):
    """Fortitude +4, Reflex +1 and Will +0."""
    return table.fighter(life={"max": 40}, **paper)


def public(drafts):
    return [draft for draft in drafts if draft.visibility == Visibility.PUBLIC]


def roll_save(table, *faces):
    [waiting] = table.waiting("must save")
    return table.press(waiting.buttons[0], by=ALICE, faces=faces, typed=True)


def test_only_gms_read_the_dc_and_dice_of_a_creatures_spell():
    table = Elric()
    witch, victim = table.beast(**WITCH), fighter(table)
    drafts = table.do("cast", character=witch, spell="Burning Hands", targets=[victim], faces=[4, 3, 2, 11])
    [seen] = public(drafts)
    assert seen.text == (
        "Beast casts Burning Hands on Rackhir. It deals 9 fire damage. Rackhir fails and takes 9."
    )
    assert [(step.text, step.target, step.chance) for step in seen.steps] == [
        ("Rackhir's Reflex save fails.", None, None)
    ]
    assert [die.sides for die in table.dice.drawn] == [20]
    told = " ".join(step.text for draft in drafts for step in draft.steps)
    assert "against DC 13" in told
    assert "3d4" in told


@pytest.mark.parametrize(("face", "life"), [(11, 31), (12, 36)])
def test_a_player_rolls_their_own_save_against_a_spell(table, face, life):
    witch, victim = table.beast(**WITCH), fighter(table)
    drafts = table.do("cast", character=witch, spell="Burning Hands", targets=[victim], faces=[4, 3, 2])
    [seen] = public(drafts)
    assert (seen.changes, seen.result["awaited"], seen.result["success"]) == ([], [victim], None)
    assert [each.text for each in table.waiting("must save")] == ["Rackhir must save. Burning Hands: Reflex."]
    table.do("remove-combatant", character=witch)
    [seen] = public(roll_save(table, face))
    assert table[victim].life == life
    assert seen.steps[0].target is None
    assert table.waiting("must save") == []


def test_a_later_target_of_a_fork_still_takes_half(table):
    witch, first, victim = table.beast(**WITCH), table.beast(), fighter(table)
    table.do("cast", character=witch, spell="Chain Lightning", targets=[first, victim], faces=[6, 6, 6, 2])
    roll_save(table, 2)
    assert table[victim].life == 40 - 9


def test_both_saves_are_asked_for_whatever_the_first_shows(table):
    witch, victim = table.beast(**WITCH), fighter(table)
    table.do("cast", character=witch, spell="Phantasmal Killer", targets=[victim])
    button = table.waiting("Will and Fortitude")[0].buttons[0]
    table.refuses("Fortitude", "roll-save", by=ALICE, faces=[20], typed=True, **button.inputs)
    table.refuses("not your character", "roll-save", by=BOB, **button.inputs)
    assert "Rackhir disbelieves it" in roll_save(table, 16, 1)[0].text


def test_the_gm_may_roll_the_saves_or_dismiss_one(table):
    witch, victim = table.beast(**WITCH), fighter(table)
    spell = {"character": witch, "spell": "Burning Hands", "targets": [victim]}
    table.do("cast", **spell, faces=[1, 1, 1, 2], typed=True)
    table.do("cast", **spell, faces=[1, 1, 1, 2], players_roll=False)
    table.do("cast", **spell, faces=[1, 1, 1], typed=True, players_roll=True)
    [waiting] = table.waiting("must save")
    assert table.press(waiting.buttons[1])[0].text == "Rackhir is spared: Burning Hands."
    assert (table[victim].life, table.waiting("must save")) == (34, [])


def test_a_player_rolls_their_own_save_against_a_breath(table):
    dragon, victim = table.bring("Red Dragon, Wyrmling"), fighter(table)
    table.do("special-attack", character=dragon, attack="Breath weapon", targets=[victim], faces=[9, 6, 2])
    assert table[victim].life == 40
    [seen] = public(roll_save(table, 14))  # just DC 15
    assert (seen.text, table[victim].life) == ("Breath weapon: Rackhir saves and takes 7.", 33)


def test_a_player_rolls_both_saves_against_a_poison(table):
    spider, victim = table.bring("Monstrous Spider, Medium"), fighter(table)
    table.do("special-attack", character=spider, attack="Poison", targets=[victim], faces=[])
    roll_save(table, 8)  # just DC 12
    assert [effect.name for effect in table[victim].effects.values()] == ["Poisoned"]
    table.do("second-save", character=victim, faces=[])
    assert "Strength damage" in roll_save(table, 7)[0].text
    assert (table.waiting("save"), table[victim].has_effect("Poisoned")) == ([], False)
