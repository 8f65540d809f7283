"""What the unconscious and the dead can do: in the action, and on its buttons."""

import pytest

from rules.core.play import as_offered
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE
from tests.rules.random_play import sheet_buttons

IRIDIUM = {"race": "noble_elf", "advancements": {"wisdom": 1}, "pool": 3}
ELRIC = {
    "experience": 1000,
    "skill_points": 5,
    "feat_picks": 1,
    "ability_picks": 1,
    "benefits": {"law": 1, "neutral": 1},
}


def fallen(game, life):
    table = game()
    paper = IRIDIUM if game is Iridium else ELRIC
    return table, table.add(name="Ayla", life={"current": life, "max": 10}, **paper)


@pytest.mark.parametrize("life", [-1, -10])
@pytest.mark.parametrize(
    ("game", "action", "inputs"),
    [
        (Iridium, "check", {"attribute": "agility"}),
        (Iridium, "task", {"attributes": ["agility"]}),
        (Iridium, "roll-trait", {}),
        (Iridium, "spend-advancement", {"category": "wisdom", "on": "life"}),
        (Elric, "check", {"skill": "Ride"}),
        (Elric, "level-up", {}),
        (Elric, "spend-skill-points", {"ranks": {"Ride": 1}}),
        (Elric, "auto-skill-points", {}),
        (Elric, "take-feat", {"feat": "Toughness"}),
        (Elric, "raise-ability", {"ability": "constitution"}),
        (Elric, "spend-law", {"skill": "Ride"}),
        (Elric, "spend-neutral", {"ability": "constitution"}),
    ],
)
def test_the_fallen_neither_check_nor_spend(game, action, inputs, life):
    table, id = fallen(game, life)
    state = "dead" if life == -10 else "unconscious" if game is Iridium else "dying"
    table.refuses(f"Ayla is {state}", action, by=ALICE, character=id, **inputs)


@pytest.mark.parametrize("game", [Iridium, Elric])
def test_the_buttons_of_the_dead_are_closed(game):
    table, id = fallen(game, -10)
    scene = table.scene(ALICE)
    buttons = [
        offered for button in sheet_buttons(scene, table[id]) if (offered := as_offered(scene, button))
    ]
    assert {button.closed for button in buttons if button.action == "check"} == {"Ayla is dead."}
    still_open = {button.action for button in buttons if not button.closed}
    assert not still_open & {
        "attack",
        "task",
        "spend-advancement",
        "split-experience",
        "spend-law",
        "level-up",
    }
    assert "describe" in still_open


def test_the_dying_still_save():
    table, id = fallen(Elric, -1)
    assert table.do("check", by=ALICE, character=id, save="will", dc=10, faces=[12])[0].result["success"]


@pytest.mark.parametrize("game", [Iridium, Elric])
def test_the_dead_keep_no_asked_roll(game):
    table, id = fallen(game, 10)
    request = table.do("ask", characters=[id], expression="1d6")[0].result["requests"][id]
    table.do("damage", character=id, points=20)
    assert table.waiting("to roll") == []
    table.refuses("Ayla is dead", "answer", by=ALICE, character=id, request=request)
    table.refuses("Ayla is dead", "ask", characters=[id], expression="1d6")


def test_a_check_asked_of_someone_who_then_falls_waits_until_they_wake():
    table, id = fallen(Iridium, 10)
    table.do("ask", characters=[id], check="Agility")
    table.do("damage", character=id, points=10)
    [waiting] = table.waiting("to roll")
    assert as_offered(table.scene(ALICE), waiting.buttons[0]).closed == "Ayla is unconscious."
    table.do("heal", character=id, points=1)
    assert table.press(waiting.buttons[0], by=ALICE, faces=[10])[0].result["success"]
