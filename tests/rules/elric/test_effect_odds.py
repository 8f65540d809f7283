"""Under any mix of effects the odds are true, and tell a player nothing of a monster."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules.core.play import find_action, read_inputs
from rules.core.table import Visibility
from rules.elric.data.conditions import STANDARD
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, GM, RiggedDice, worn

FREE_TO_ACT = ("Blinded", "Dazzled", "Entangled", "Exhausted", "Fatigued", "Invisible", "Prone", "Sickened")
TARGETS = ("attack", "parry", "armor class", "strength", "dexterity", "saves", "checks", "reflex", "hide")


class Faces(RiggedDice):
    """The chosen faces, and then ones."""

    def roll(self, sides, purpose):
        return super().roll(sides, purpose) if self.used < len(self.faces) else 1


def afflict(table, rng, id, conditions):
    for name in rng.sample(conditions, rng.randint(1, 3)):
        table.do("add-condition", character=id, condition=name)
    for number in range(3):
        type = rng.choice(("", "luck", "dodge"))
        bonus = {"to": rng.choice(TARGETS), "amount": rng.choice((-3, -1, 2, 5)), "type": type}
        table.do("add-condition", character=id, condition=f"Charm {number}", bonuses=[bonus])


def outcomes(table, action, inputs):
    """A function from faces to what the action would do with them."""
    declared = find_action(table.scene(), action)
    read = read_inputs(table.scene(), declared, inputs)
    return lambda *faces: declared.run(replace(table.scene(), dice=Faces(faces)), read)


@pytest.mark.parametrize("seed", range(6))
def test_the_odds_of_an_attack_equal_a_count(seed):
    table, rng = Elric(seed), Random(seed)
    pair = [table.fighter(items=worn("Longsword", "Chainmail")), table.beast(hit_points=900)]
    attacker, defender = pair if seed % 2 else reversed(pair)
    table.do("attack", character=attacker, target=defender, faces=[10, 1])
    afflict(table, rng, attacker, FREE_TO_ACT)
    afflict(table, rng, defender, [each.name for each in STANDARD])
    again = table.game.fight_buttons(table.scene(), table[attacker])[0]
    play = outcomes(table, "attack", again.inputs)
    parries = [[]] if "helpless" in play(1, 1).steps[0].text else [[face] for face in range(1, 21)]
    # Only 50% miss chances are about, so a 1 stands for half the d100 and a 100 for the other.
    risky = any("miss chance" in step.text for step in play(*parries[0], 20).steps)
    rolls = list(product(parries, range(1, 21), [[1], [100]] if risky else [[]]))
    hits = sum(play(*parry, face, *risk).result["success"] for parry, face, risk in rolls)
    assert again.odds == Fraction(hits, len(rolls))


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_of_checks_and_saves_equal_a_count(seed):
    table = Elric(seed)
    id = table.fighter()
    afflict(table, Random(seed), id, FREE_TO_ACT)
    rows = table.rows(id, "saves") | table.rows(id, "abilities") | table.rows(id, "untrained")
    for name in ("Reflex", "Will", "Strength", "Hide", "Spot"):
        play = outcomes(table, "check", rows[name].roll.inputs)
        assert rows[name].roll.odds == Fraction(sum(play(n).result["success"] for n in range(1, 21)), 20)


def what_a_player_learns(secret, shown):
    """Of a fight that goes the same way, against a monster whose numbers all depend on `secret`."""
    table = Elric()
    id = table.fighter()
    claw = {"name": "Claw", "bonus": secret, "damage": "1d4"}
    beast = table.beast(hit_points=100 + secret, attacks=[claw], abilities={"dexterity": 10 + 2 * secret})
    bonuses = [{"to": to, "amount": secret} for to in ("attack", "parry", "saves", "strength", "concealment")]
    table.do("add-condition", character=beast, condition="Ward", bonuses=bonuses)
    table.do("add-condition", character=beast, condition=("Shaken", "Dazzled")[secret % 2], unseen=True)
    table.do("attack", character=beast, target=id, faces=[10, 1])
    table.do("check", character=beast, save="reflex", faces=[20])
    table.do("attack", by=ALICE, character=id, target=beast, faces=[1, 20, 1])
    if shown or secret % 2:
        table.do("add-condition", character=beast, condition="Helpless", unseen=not shown)
    entries = [(each.text, each.steps, each.result) for each in table.log if each.visibility != Visibility.GM]
    again = table.game.fight_buttons(table.scene(ALICE), table[id])[0]
    previews = [table.preview("attack", by=by, character=id, target=beast) for by in (ALICE, GM)]
    return (entries, again.odds, previews[0]), previews[1]


@pytest.mark.parametrize("shown", [False, True])
def test_a_player_learns_nothing_of_a_monster_from_its_effects(shown):
    (one, gm_one), (other, gm_other) = what_a_player_learns(2, shown), what_a_player_learns(5, shown)
    assert one == other
    assert gm_one != gm_other
