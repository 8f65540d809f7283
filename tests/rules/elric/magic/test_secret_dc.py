"""A creature's DC stays with the GMs while its spell holds a character.

The witch has Intelligence 18, so her Hold Person has DC 10 + 3 + 4 = 17. The victim's Will save is +0.
"""

import pytest

from rules.core.table import Visibility
from rules.elric.game import ELRIC
from rules.shared.effects.wording import doings_text
from tests.rules.elric.young_kingdoms import BEAST, FIGHTER
from tests.rules.playing import ALICE
from tests.rules.remembering import Remembering

WITCH = BEAST | {"abilities": {"intelligence": 18}, "spells": ["Hold Person"], "caster_level": 5}


def public(entries):
    return [entry for entry in entries if entry.visibility != Visibility.GM]


def held(players_roll=False):
    table = Remembering(ELRIC)
    victim = table.add(**FIGHTER)
    [witch] = table.do("add-monsters", written=WITCH)[0].result["characters"]
    spell = {"character": witch, "spell": "Hold Person", "targets": [victim], "players_roll": players_roll}
    entries = table.do("cast", **spell, faces=[] if players_roll else [2])
    if players_roll:
        entries = table.press(table.waiting("must save")[0].buttons[0], by=ALICE, faces=[2])
    return table, victim, entries


@pytest.mark.parametrize("players_roll", [False, True])
def test_the_effect_has_its_time_and_no_dc(players_roll):
    table, victim, entries = held(players_roll)
    [effect] = table[victim].effects.values()
    assert (effect.rounds, effect.each_round.dc) == (5, None)
    assert "Will to end it each round" in doings_text(table[victim], effect)
    assert list(table.table.secret_dcs.values()) == [17]
    assert "secret_dcs" not in {change.path[0] for entry in public(entries) for change in entry.changes}


@pytest.mark.parametrize(("face", "still_held"), [(16, True), (17, False)])
def test_each_rounds_save_is_against_a_dc_that_only_gms_read(face, still_held):
    table, victim, _ = held()
    entries = table.do("advance-clock", rounds=1, faces=[face])
    assert table[victim].has_effect("Paralyzed") == still_held
    [step] = [step for entry in public(entries) for step in entry.steps]
    assert step.text == f"Rackhir's Will save {'fails' if still_held else 'succeeds'}."
    assert (step.target, step.chance) == (None, None)
    assert any("DC 17" in step.text for entry in entries for step in entry.steps)


def test_an_undo_brings_the_effect_back_with_its_dc():
    table, victim, _ = held()
    table.do("remove-condition", character=victim, condition="Hold Person")
    table.do("undo", seq=len(table.past), reason="A slip")
    table.do("advance-clock", rounds=1, faces=[16])
    assert table[victim].has_effect("Paralyzed")


def test_an_undo_of_the_spell_forgets_the_dc():
    table, victim, entries = held()
    table.do("undo", seq=len(table.past) - len(entries) + 1, reason="A slip")
    assert (table[victim].effects, table.table.secret_dcs) == ({}, {})
