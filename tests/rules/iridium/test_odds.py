"""The odds that are shown, against a count of every way that the dice can fall."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules.dice.source import NeedDie
from rules.iridium.data.names import Difficulty
from rules.iridium.game import IRIDIUM
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, GM, RiggedDice, worn


def chances(game, action, **inputs):
    """Each result of the action itself, with its chance.

    Every face of every die is tried. Faces of a d100 are followed further only once for each thing that they
    lead to: an attack's and a tap's rolls matter only by succeeding or failing.
    """
    declared = IRIDIUM.actions[action]
    inputs = declared.inputs(**inputs)

    def attempt(faces):
        try:
            return declared.run(replace(game.scene(), dice=RiggedDice(faces)), inputs).result
        except NeedDie as need:
            return need.sides, need.purpose

    def explore(faces):
        reached = attempt(faces)
        if isinstance(reached, dict):
            return [(reached, Fraction(1))]
        sides = reached[0]
        alike = {}
        for face in range(1, sides + 1):
            alike.setdefault(repr(attempt([*faces, face])) if sides == 100 else face, []).append(face)
        return [
            (result, chance * Fraction(len(group), sides))
            for group in alike.values()
            for result, chance in explore([*faces, group[0]])
        ]

    return explore([])


def shown(chance):
    if 0 < chance < 0.001:
        return "under 0.1%"
    return f"{round(float(chance * 100), 1):g}%"


@pytest.mark.parametrize("maneuver", Difficulty)
@pytest.mark.parametrize(
    ("house", "bonus", "defender"),
    [
        ({}, 0, {"items": worn("Leather")}),
        (
            {"ties_succeed": True},
            35,
            {"items": worn("Club"), "weapon_experience": [{"weapon": "Club", "bonus": 9}]},
        ),
        ({"damage_modifiers": False}, 12, {"life": {"current": 0, "max": 5}, "items": worn("Robes")}),
    ],
)
def test_a_maneuvers_chance_and_expected_damage(maneuver, house, bonus, defender):
    game = Iridium(**house)
    hero = game.add(
        name="A", items=worn("Long Sword"), weapon_experience=[{"weapon": "Long Sword", "bonus": bonus}]
    )
    blow = {"character": hero, "target": game.add(name="B", **defender), "maneuver": maneuver}
    results = chances(game, "attack", **blow)
    through = sum(chance for result, chance in results if result["success"])
    damage = sum(chance * result["damage"] for result, chance in results)

    hint = next(
        c.hint for c in game.form("attack", by=ALICE, **blow).choices["maneuver"] if c.value == maneuver
    )
    percent, _, expected = hint.removesuffix(" damage expected").partition(" to get through, ")
    assert percent == shown(through)
    assert expected == ("under 0.01" if damage < 0.01 else f"{round(float(damage), 2):g}")
    # A blow that leaves B unhurt: a miss or, where even 100 hits, a block.
    game.do("attack", **blow, faces=[100, 1] if (bonus, maneuver) == (35, "very_easy") else [100])
    assert IRIDIUM.fight_buttons(game.scene(ALICE), game[hero])[0].odds == through


@pytest.mark.parametrize(
    ("use", "knowledge", "difficulty"), [(56, 56, "hard"), (35, 30, "heroic"), (99, 100, "easy")]
)
def test_a_spells_chance_and_risks(game, monkeypatch, use, knowledge, difficulty):
    # How far a feedback reaches has no bearing on whether it happens, and 3d20 fall 8,000 ways.
    monkeypatch.setattr("rules.iridium.magic.casting.FEEDBACK_YARDS", "1d2")
    cast = {"character": game.wizard(use, knowledge), "difficulty": difficulty}
    results = chances(game, "cast", **cast)
    works, backfire, feedback = (
        shown(sum(chance for result, chance in results if result["outcome"] == outcome))
        for outcome in ("cast", "backfire", "feedback")
    )
    chance, risks = game.preview("cast", by=GM, **cast)
    assert chance.endswith(f": {works} in all.")
    assert risks == f"Risks: {backfire} of a backfire, {feedback} of feedback."
