"""A monster's numbers never reach the players."""

import pytest

from rules.core.table import Visibility
from rules.elric.game import ELRIC
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE


def seen_by_alice(bonus):
    """All that she is shown of one fight, whose dice end the same way against any of these monsters."""
    table = Elric()
    id = table.sorcerer("The Runesleep")
    beast = table.beast(
        hit_points=40 + bonus,
        challenge_rating=bonus,
        attacks=[{"name": "Claw", "bonus": bonus, "damage": "1d4"}],
        abilities={"dexterity": 10 + 2 * bonus, "power": 10 + 2 * bonus},
        saves={"will": bonus},
    )
    table.log.clear()
    own = {"by": ALICE, "character": id, "target": beast}
    sleep = {**own, "spell": "The Runesleep", "runes_drawn": True}
    table.do("attack", **own, faces=[1, 18, 2])
    table.do("attack", character=beast, target=id, faces=[1, 18, 2])
    table.do("check", character=beast, save="will", faces=[18])
    table.do("roll-initiative", character=beast, faces=[7])
    table.do("cast", **sleep, faces=[1, 18])
    scene = table.scene(ALICE)
    return [
        [entry for entry in table.log if entry.visibility == Visibility.PUBLIC],
        [table.preview("attack", **own), table.preview("cast", **sleep)],
        [table.form("attack", by=ALICE, character=id), table.form("attack", by=ALICE, character=beast)],
        [ELRIC.fight_buttons(scene, table[id]), ELRIC.sections(scene, table[id])],
    ]


def test_monsters_with_different_numbers_look_the_same():
    weak = seen_by_alice(1)
    assert len(weak[0]) == 5
    assert weak == seen_by_alice(4)


def test_the_gm_reads_the_numbers_behind_the_screen(table):
    _, behind = table.do("attack", character=table.fighter(), target=table.beast(armor=2), faces=[10, 15, 5])
    assert behind.visibility == Visibility.GM
    assert [step.text for step in behind.steps] == [
        "Beast's parry (Claw) comes to 12.",
        "Beast's armor stops 2, and 6 gets through.",
    ]


def test_an_ambusher_shows_itself_without_counting_the_others(table):
    id = table.fighter()
    *_, third = (table.beast(hidden=True) for _ in range(3))
    entry, _ = table.do("attack", character=third, target=id, faces=[10, 1])
    assert (entry.visibility, entry.text) == (Visibility.PUBLIC, "Beast attacks Rackhir (Claw), and misses.")
    assert [sheet.id for sheet in table.scene(ALICE).monsters()] == [third]


@pytest.mark.parametrize("action", ["advance-clock", "judge-spell"])
def test_the_gms_tools_say_nothing_of_the_hidden(table, action):
    id, lurker = table.sorcerer("Grome's Call to the Dead", "The Runesleep"), table.beast(name="Lurker")
    table.do("cast", character=id, spell="Grome's Call to the Dead", faces=[1, 1])
    table.do("cast", character=id, spell="The Runesleep", target=lurker, runes_drawn=True, faces=[20, 1])
    table.do("wake", character=lurker, hours=1)
    table.do("hide-combatant", character=lurker)
    judging = {"casting": next(iter(table.table.judgements)), "targets": [lurker]}
    entry, behind = table.do(action, **(judging if action == "judge-spell" else {}))
    assert lurker in behind.characters
    assert lurker not in repr(entry)
    assert "Lurker" not in repr(entry)
