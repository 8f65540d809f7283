"""What effects do to each of this game's rolls."""

import random
from fractions import Fraction

import pytest

from rules.iridium.combat.attack import AttackInputs, plan_attack
from tests.rules.iridium.table import Iridium
from tests.rules.iridium.test_odds import chances
from tests.rules.playing import ALICE, BOB, worn


@pytest.fixture
def game():
    return Iridium()


def give(game, id, name="Charm", **inputs):
    own = {key: inputs.pop(key) for key in ("next_roll", "restrictions", "until") if key in inputs}
    bonuses = [{"to": to, "amount": amount} for to, amount in inputs.items()]
    game.do("add-condition", character=id, condition=name, bonuses=bonuses, **own)


def fighters(game, **defender):
    """Both have 30 LFP, and bare hands."""
    life = {"current": 30, "max": 30}
    return game.add(ALICE, name="Ayla", life=life), game.add(BOB, name="Brom", life=life, **defender)


def test_checks_attributes_skills_and_sunlight_are_named_terms(game):
    skills = [{"name": "Swim", "percent": 40}]
    id = game.add(name="Vex", race="dark_elf", attributes={"manual_dexterity": 50}, skills=skills)
    game.do("set-sunlight", character=id)
    give(game, id, "Luck", checks=5)
    give(game, id, "Nimble", manual_dexterity=20, swim=-15)
    for what, terms in (
        (
            {"attribute": "manual_dexterity"},
            [("Manual Dexterity", 50), ("Sunlight", -10), ("Luck", 5), ("Nimble", 20)],
        ),
        ({"skill": "Swim"}, [("Swim", 40), ("Sunlight", -10), ("Luck", 5), ("Nimble", -15)]),
    ):
        [entry] = game.do("check", character=id, **what)
        assert list(entry.steps[0].terms) == terms
    assert game[id].scores["manual_dexterity"] == 50


def test_an_effect_for_one_roll_helps_only_the_first_check_of_a_task(game):
    id = game.add(name="Vex", attributes={"agility": 50, "speed": 50})
    give(game, id, checks=10, next_roll="checks")
    [entry] = game.do("task", character=id, attributes=["agility", "speed"], faces=[99, 99])
    assert ([step.target for step in entry.steps], game[id].effects) == ([60, 50], {})


def test_an_attack_uses_up_what_it_rolled_and_a_wound_ends_a_sleep(game):
    ayla, brom = fighters(game)
    give(game, ayla, "Aim", attack=20, damage=3, next_roll="attack")
    give(game, brom, "Slumber", restrictions=["no actions"], until="hurt")
    assert game.result("attack", character=ayla, target=brom, faces=[1, 1])["damage"] == 1 + 3 + 1
    assert (game[brom].life, game[ayla].effects, game[brom].effects) == (25, {}, {})


@pytest.mark.parametrize(("armor", "life", "wear"), [(2, 30, 4), (9, 30, 0), (-99, 24, 0)])
def test_armor_from_an_effect_takes_damage_first_and_never_wears(game, armor, life, wear):
    ayla, brom = fighters(game, items=worn("Leather"))
    give(game, ayla, damage=4)
    give(game, brom, armor=armor, restrictions=["no block"])
    game.do("attack", character=ayla, target=brom, faces=[1, 1, 1] if armor > 0 else [1, 1])
    assert (game[brom].life, game[brom].items["leather"].wear) == (life, wear)


def test_a_spell_takes_effects_on_spells_and_can_be_forbidden(game):
    id = game.wizard(use=50)
    give(game, id, spells=10, next_roll="spells")
    entry, *_ = game.do("cast", character=id, spell="Spark", difficulty="average", faces=[99])
    assert (entry.steps[0].target, game[id].effects) == (60, {})
    give(game, id, "Gag", restrictions=["no spells"])
    game.refuses("can't cast spells: Gag", "cast", character=id, spell="Spark")


def test_a_monsters_effects_show_in_no_public_term_or_odds(game):
    ayla, orc = game.add(name="Ayla"), game.monster()
    before = game.preview("attack", by=ALICE, character=ayla, target=orc)
    give(game, orc, "Frenzy", attack=17, damage=2, block=13, armor=4)
    assert game.preview("attack", by=ALICE, character=ayla, target=orc) == before
    for attacker, target, faces in ((orc, ayla, [1, 99, 1]), (ayla, orc, [1, 99, 1, 1])):
        public, behind = game.do("attack", character=attacker, target=target, faces=faces)
        assert "Frenzy" not in repr(public)
        assert "Frenzy" in repr(behind.steps)


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_under_any_mix_equal_a_count_of_the_dice(game, seed):
    chance = random.Random(seed)
    ayla, brom = fighters(game, items=worn("Leather") if seed % 2 else [])
    for number in range(6):
        id, to, most = chance.choice(
            [(ayla, "attack", 30), (ayla, "damage", 3), (brom, "block", 40), (brom, "armor", 8)]
        )
        bonus = {"to": to, "amount": chance.randint(-most, most), "type": chance.choice(["luck", None])}
        game.do("add-condition", character=id, condition=f"Charm {number}", bonuses=[bonus])
    inputs = {"character": ayla, "target": brom, "maneuver": chance.choice(["easy", "average", "heroic"])}
    counted = chances(game, "attack", **inputs)
    plan = plan_attack(game.scene(), AttackInputs(**inputs))
    assert plan.chance_to_get_through == sum((p for result, p in counted if result["success"]), Fraction())
    assert plan.chance_to_get_through * plan.mean_damage == sum(result["damage"] * p for result, p in counted)
