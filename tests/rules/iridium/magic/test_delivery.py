"""Spells with targets, healing and effects. An Average spell of Magic Use 50 is tapped and cast below 50."""

import pytest

from rules.errors import Refusal
from rules.iridium.game import IRIDIUM
from rules.iridium.spell import Spell
from tests.rules.playing import ALICE, BOB

SLOW = {"rounds": 6, "bonuses": [{"to": "attack", "amount": -20}]}
WORKS = [1, 1]


def rate(game, spell, difficulty="average", **parts):
    return game.do("rate-spell", spell=spell, difficulty=difficulty, offer=True, **parts)[0]


def test_damage_and_an_effect_reach_every_target_in_one_entry(game):
    wizard, orc, wolf = game.wizard(), game.monster(), game.monster(name="Wolf")
    rated = rate(game, "Frost", damage="2d6", targets=2, leaves=SLOW)
    assert rated.text.endswith("up to 2 targets, 2d6 damage, leaves Frost (attack −20) for 6 rounds.")
    told, behind = game.do(
        "cast", by=ALICE, character=wizard, spell="frost", targets=[orc, wolf], faces=[*WORKS, 3, 4]
    )
    assert told.text == (
        "Isaura casts Frost. Orc and Wolf each take 7 damage. "
        "Orc and Wolf gain a condition: Frost, for 6 rounds."
    )
    assert (told.changes != [], behind.visibility) == (True, "gm")
    assert (game[orc].life, game[wolf].life) == (3, 3)
    # An Average maneuver is 40, less 20.
    assert game.result("attack", character=orc, target=wizard, faces=[20])["outcome"] == "miss"


def test_too_many_targets_or_none_are_refused(game):
    cast = {"character": game.wizard(), "spell": "Frost"}
    first, second = game.monster(), game.monster()
    rate(game, "Frost", targets=1, leaves=SLOW)
    game.refuses("at most 1 target, and you chose 2", "cast", **cast, targets=[first, second])
    game.refuses("at most 1 target, and you chose 2", "cast", **cast, targets=[first], target=second)
    game.refuses("Choose whom to cast Frost on", "cast", **cast)
    game.do("cast", **cast, target=first, faces=WORKS)
    assert (list(game[first].effects), list(game[second].effects)) == (["frost"], [])


def test_healing_wakes_a_friend_and_stops_at_the_casters_maximum(game):
    wizard = game.wizard(life={"current": 8, "max": 10})
    friend = game.add(BOB, name="Bran", life={"current": -2, "max": 12})
    rate(game, "Mend", healing="1d8")
    assert game.form("cast", by=ALICE, character=wizard, spell="Mend").initial["targets"] == [friend]
    entry = game.do(
        "cast", by=ALICE, character=wizard, spell="Mend", targets=[friend, wizard], faces=[*WORKS, 5]
    )
    assert "Bran and Isaura are each healed for 5. Bran is back on their feet." in entry[0].text
    assert (game[friend].life, game[wizard].life, game[wizard].points("spell")) == (3, 10, 3)


def test_a_spell_that_harms_and_heals_heals_its_caster(game):
    wizard, orc = game.wizard(life={"current": 2, "max": 10}), game.monster()
    rate(game, "Drain", damage="1d6", healing="1d4")
    game.do("cast", character=wizard, spell="Drain", target=orc, faces=[*WORKS, 6, 3])
    assert (game[orc].life, game[wizard].life) == (4, 5)


def test_a_spell_does_not_use_up_what_it_leaves_on_its_caster(game):
    wizard = game.wizard()
    rate(game, "Focus", leaves={"next_roll": "spells", "bonuses": [{"to": "spells", "amount": 15}]})
    game.do("cast", character=wizard, spell="Focus", target=wizard, faces=WORKS)
    assert game.result("cast", character=wizard, difficulty="average", faces=WORKS)["target"] == 65
    assert game[wizard].effects == {}


@pytest.mark.parametrize(("face", "rounds"), [(50, 2), (65, 3), (75, 6)])
def test_a_backfire_leaves_its_share_of_the_effect_on_the_caster(game, face, rounds):
    """A Heroic spell's target is 10, so these miss by 40, 55 and 65."""
    wizard, orc = game.wizard(), game.monster()
    rate(game, "Frost", "heroic", leaves=SLOW)
    game.do("cast", character=wizard, spell="Frost", target=orc, faces=[1, face])
    assert (game[wizard].effects["frost"].rounds, game[orc].effects) == (rounds, {})


def test_feedback_brings_four_times_the_effect_to_those_caught(game):
    wizard, orc = game.wizard(), game.monster()
    rate(game, "Frost", "heroic", leaves=SLOW)
    game.do("cast", character=wizard, spell="Frost", target=orc, faces=[1, 100, 1, 1, 1])
    [feedback] = game.table.feedbacks
    game.do("settle-feedback", feedback=feedback, characters=[orc])
    assert game[orc].effects["frost"].rounds == 24


def test_a_tap_opens_the_form_which_says_what_the_spell_does(game):
    wizard = game.wizard()
    rate(game, "Glow", effect="A soft light.")
    assert IRIDIUM.fight_buttons(game.scene(ALICE), game[wizard])[0].ask
    assert (
        game.form("cast", by=ALICE, character=wizard, spell="Glow").intro == "Glow: Average.\nA soft light."
    )


def test_an_effect_stays_until_it_is_replaced_or_emptied(game):
    rate(game, "Frost", leaves=SLOW)
    page = game.form("rate-spell", was="Frost").initial
    rate(game, "Frost", "hard")
    game.do("rate-spell", spell="Frost", seen=page["seen"], leaves=page["leaves"])
    assert game.table.spells["frost"].leaves.rounds == 6
    rate(game, "Frost", leaves={"rounds": 2})
    with pytest.raises(Refusal, match="Someone changed this"):
        game.do("rate-spell", spell="Frost", seen=page["seen"], leaves={"rounds": 9})
    game.do("rate-spell", spell="Frost", seen=game.form("rate-spell", was="Frost").initial["seen"])
    assert game.table.spells["frost"].leaves is None


def test_an_effect_that_the_game_cannot_play_is_refused(game):
    leaves = {"bonuses": [{"to": "parry", "amount": 2}]}
    game.refuses("can't modify “parry”", "rate-spell", spell="Ward", difficulty="easy", leaves=leaves)


def test_a_spell_stored_with_only_damage_takes_any_number_of_targets(game):
    stored = {"name": "Dart", "effect": "", "field": "", "difficulty": "easy", "damage": "1d6"}
    game.table = game.table.but(spells={"dart": Spell.model_validate(stored)})
    assert game.table.spells["dart"].tree() == stored
    orcs = [game.monster() for _ in range(3)]
    game.do("cast", character=game.wizard(), spell="Dart", targets=orcs, faces=[*WORKS, 4])
    assert [game[orc].life for orc in orcs] == [6, 6, 6]
