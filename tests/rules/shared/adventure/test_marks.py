"""The buttons of a GM's marks."""

import pytest

from rules.errors import Refusal
from rules.games import GAMES
from rules.shared.adventure.mark_buttons import MarkButtons
from rules.shared.adventure.marks import read_mark
from tests.rules.playing import Playing


def button(system, code):
    table = Playing(GAMES[system])
    table.add(name="Ash")
    table.do("prepare-encounter", name="Goblin ambush", creatures=[{"creature": "Goblin"}])
    return MarkButtons(table.scene()).button(read_mark(code))


@pytest.mark.parametrize(
    ("system", "code", "action", "inputs"),
    [
        ("elric", "hazard: 2d6 fire, Reflex DC 15 half", "hazard", {"dice": "2d6 fire, Reflex DC 15 half"}),
        ("iridium", "Trap:2d6, Agility -10", "hazard", {"dice": "2d6, Agility -10"}),
        ("elric", "check: Spot DC 15", "ask", {"check": "Spot", "dc": 15}),
        ("elric", " CHECK : DC15 move quietly check", "ask", {"check": "Move Quietly", "dc": 15}),
        ("elric", "save: Ref 12", "ask", {"check": "Reflex", "dc": 12}),
        ("elric", "check: Str +2 (DC 20)", "ask", {"check": "Strength", "modifier": 2, "dc": 20}),
        ("elric", "check: Knowledge (arcana)", "ask", {"check": "Knowledge (arcana)"}),
        ("iridium", "check: perception −10%", "ask", {"check": "Perception", "modifier": -10}),
        ("iridium", "check: 1d6", "ask", {"expression": "1d6"}),
        ("iridium", "encounter: goblin  AMBUSH", "start-prepared", {"name": "Goblin ambush"}),
        ("elric", "monsters: 3 Ogre", "add-monsters", {"creature": "Ogre", "count": 3, "hidden": False}),
        (
            "iridium",
            "monsters: two wolves, hidden",
            "add-monsters",
            {"creature": "Wolf", "count": 2, "hidden": True},
        ),
    ],
)
def test_a_mark_opens_the_form_of_its_action(system, code, action, inputs):
    made = button(system, code)
    assert (made.action, made.inputs, made.ask) == (action, inputs, True)


def test_a_number_of_monsters_is_rolled_behind_the_screen():
    table = Playing(GAMES["elric"])
    [entry] = table.press(button("elric", "monsters: 1d4+1 orcs"), faces=[2])
    assert (entry.visibility, entry.text) == ("gm", "Morgan rolls for monsters: 3 orcs.")


@pytest.mark.parametrize(
    ("system", "code", "words"),
    [
        ("elric", "hazard: 2d6, Luck 15", "no save called “Luck”"),
        ("elric", "hazard:", "Nothing follows"),
        ("elric", "check: Stealth DC 15", "Nobody in the party can roll “Stealth”"),
        ("elric", "check: DC 15", "Name the skill"),
        ("elric", "check: Spot DC 5000", "most allowed"),
        ("iridium", "check: Perception DC 15", "has no DC"),
        ("elric", "encounter: Tea party", "No prepared encounter is called"),
        ("elric", "monsters: 3 Snarks", "has no “3 Snarks”"),
    ],
)
def test_a_mark_that_cannot_be_read_says_why(system, code, words):
    with pytest.raises(Refusal, match=words):
        button(system, code)


def test_only_the_first_ten_unknown_creatures_of_a_text_get_suggestions():
    marks = MarkButtons(Playing(GAMES["elric"]).scene())
    messages = []
    for _ in range(11):
        with pytest.raises(Refusal) as refused:
            marks.button(read_mark("monsters: Ogrre"))
        messages.append(refused.value.message)
    assert "“Ogre”" in messages[9]
    assert messages[10] == "Your bestiary has no “Ogrre”."
    assert marks.button(read_mark("monsters: 2 ogres")).inputs["creature"] == "Ogre"


def test_other_code_is_no_mark():
    assert [read_mark(code) for code in ("2d6", "password: swordfish", "hazard")] == [None] * 3
