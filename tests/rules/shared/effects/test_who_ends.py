"""Which of their character's effects a player may end."""

import pytest

from rules.errors import Forbidden
from rules.shared.effects.display import life_section
from tests.rules.playing import ALICE


def buttons(table, id):
    [_, row] = life_section(table.scene(ALICE), table[id]).rows
    return [button.label for button in row.buttons]


@pytest.mark.parametrize(
    ("action", "inputs"),
    [("remove-condition", {}), ("extend-condition", {"rounds": 1}), ("add-condition", {"rounds": 1})],
)
def test_a_player_cannot_end_or_change_what_the_gm_put_on_their_character(table, ayla, action, inputs):
    table.do("add-condition", character=ayla, condition="Curse", rounds=9)
    with pytest.raises(Forbidden, match=r"Only a GM can (end|change) Curse"):
        table.do(action, by=ALICE, character=ayla, condition="Curse", **inputs)
    assert buttons(table, ayla) == []


def test_a_player_ends_their_own_effect_until_the_gm_gives_it_again(table, ayla):
    rage = {"character": ayla, "condition": "Rage"}
    table.do("add-condition", by=ALICE, rounds=3, **rage)
    assert buttons(table, ayla) == ["Extend", "End"]
    table.do("remove-condition", by=ALICE, **rage)
    table.do("add-condition", by=ALICE, rounds=3, **rage)
    table.do("add-condition", rounds=5, **rage)
    table.refuses("Only a GM", "remove-condition", by=ALICE, **rage)


def test_a_character_who_can_act_can_stand_up(table, ayla):
    table.do("add-condition", character=ayla, condition="Prone")
    table.do("add-condition", character=ayla, condition="Held", restrictions=["no actions"])
    table.refuses("can't act: Held", "remove-condition", by=ALICE, character=ayla, condition="Prone")
    table.do("remove-condition", character=ayla, condition="Held")
    table.do("remove-condition", by=ALICE, character=ayla, condition="Prone")
    assert table[ayla].effects == {}
