"""Fights whose outcome can be worked out by hand."""

import pytest

from rules.elric.game import ELRIC
from rules.errors import Forbidden
from rules.shared.difficulty.simulation import Fight, Simulation
from rules.shared.difficulty.wording import fights_text, share
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, Playing, worn


@pytest.fixture
def game():
    return Iridium(damage_modifiers=False)


def brute(damage, **changes):
    """It acts first, never misses, and blocks every blow."""
    attacks = [{"name": "Fist", "damage": damage}]
    return {
        "name": "Brute",
        "life": "9",
        "weapon_bonus": 500,
        "turn_speed": 101,
        "attacks": attacks,
    } | changes


def hero(game, life=10, **paper):
    id = game.add(name="Bran", life={"max": life}, **paper)
    game.do("set-block", character=id, blocks=False)
    return id


def test_a_certain_defeat(game):
    """10 LFP go to 6, 2 and -2: a fall in round 3, short of death at -5."""
    hero(game)
    assert game.preview("add-monsters", try_out=True, written=brute("4"))[2:4] == [
        "1 character against 1 monster.",
        "Played 50 times: the party wins none; someone falls in all, and dies in none. "
        "It takes about 3 rounds.",
    ]


def test_monsters_already_added_count_as_they_stand_and_nothing_changes(game):
    """The hidden brute's 15 takes 10 LFP to -5 with its first blow."""
    hero(game)
    game.do("add-monsters", written=brute("15"), hidden=True)
    before = (dict(game.sheets), game.table, len(game.log))
    assert len(game.preview("start-encounter")) == 1  # nothing is played unless it is asked for
    _, played, left_out = game.preview("start-encounter", try_out=True)
    assert played.endswith(
        "the party wins none; someone falls in all, and dies in all. It takes about 1 round."
    )
    assert left_out.startswith("Left out: range")
    assert (game.sheets, game.table, len(game.log)) == before
    assert (
        game.preview("add-monsters", try_out=True, creature="two rats")[2]
        == "1 character against 3 monsters."
    )


def test_an_even_duel_is_won_as_often_as_the_odds_say(game):
    """Bran's best is Very Easy: 69% to hit, 1 LFP to take, and no block from a bonus of -500.

    The monster's spell never fails, and fells him. So he wins with his one blow, or not at all.
    """
    hero(game, attributes={"speed": 90})
    skills = [{"name": "Magic Use", "percent": 100}, {"name": "Arcane Knowledge", "percent": 100}]
    written = brute("1", life="1", weapon_bonus=-500, turn_speed=0, skills=skills)
    monster = game.monster(**written, spells=[{"name": "Doom", "damage": "10"}])
    game.do("add-condition", character=monster, name="Sure", bonuses=[{"to": "spells", "amount": 1}])
    simulation = Simulation(game.scene(), list(game.sheets.values()))
    fights = [simulation.fight(str(number)) for number in range(400)]
    assert {fight.rounds for fight in fights} == {1}
    # 276 is expected, with a standard deviation of 9.2.
    assert 248 <= sum(fight.won for fight in fights) <= 304


def test_effects_tick_and_end_as_at_the_table(game):
    """Stunned for round 1, the brute strikes from round 2. Poison takes 1 as rounds 2 and 3 begin.

    So 10 LFP go to 9, 5, 4 and 0, in round 3. Unstunned it would be round 3 at -4; unpoisoned, round 4.
    """
    bran, monster = hero(game), game.monster(**brute("4"))
    game.do("add-condition", character=monster, name="Stunned", rounds=1, restrictions=["no actions"])
    game.do("add-condition", character=bran, name="Poison", each_round={"damage": "1"})
    simulation = Simulation(game.scene(), list(game.sheets.values()))
    assert simulation.fight("") == Fight(
        won=False, lost=True, someone_fell=True, someone_died=False, rounds=3
    )
    assert simulation.scene.sheets[bran].life == 0


def test_a_fight_that_nobody_can_win_ends(game):
    hero(game)
    assert game.preview("add-monsters", try_out=True, written=brute("0"))[3].endswith(
        "it is still undecided in all."
    )


def test_work_is_bounded(game):
    hero(game)
    assert (
        "too long to try out" in game.preview("add-monsters", try_out=True, written=brute("0"), count=20)[3]
    )
    game.do("add-monsters", creature="rat", count=20)
    assert (
        "more than 30 is too large" in game.preview("add-monsters", try_out=True, creature="rat", count=10)[3]
    )


def test_only_a_gm_may_ask(game):
    with pytest.raises(Forbidden):
        game.preview("start-encounter", by=ALICE)


@pytest.mark.parametrize(
    ("some", "words"), [(0, "none"), (1, "almost none"), (25, "half"), (41, "4 in 5"), (49, "almost all")]
)
def test_shares_are_rounded_but_never_to_certainty(some, words):
    assert share(some, 50) == words


def test_the_sentence():
    won, lost = Fight(True, False, False, False, 2), Fight(False, True, True, True, 6)
    assert fights_text([won] * 5 + [won._replace(someone_fell=True, rounds=4)] * 3 + [lost] * 2) == (
        "Played 10 times: the party wins 4 in 5; someone falls in half, and dies in 1 in 5. "
        "It takes about 2 rounds."
    )


@pytest.mark.parametrize(
    ("levels", "ratings", "words"),
    [
        ([5, 5, 5, 5], [5], "moderate: encounter level 5, party level 5."),
        ([5, 5, 5, 5], [3, 3], "moderate: encounter level 5, party level 5."),
        ([5, 5, 5, 5], [3], "easy: encounter level 3, party level 5."),
        ([4, 5], [5], "hard: encounter level 5, party level 4.5."),
        ([1, 1, 1, 1], [0.5, 0.5], "moderate: encounter level 1, party level 1."),
        ([1, 1, 1, 1], [0.25], "easy: encounter level below 1, party level 1."),
        ([1, 1, 1, 1], [2, 2, 2, 2], "overwhelming: encounter level 6, party level 1."),
    ],
)
def test_challenge_ratings_add_up(levels, ratings, words):
    game = Playing(ELRIC)
    for level in levels:
        game.add(name="Hero", level=level)
    for rating in ratings:
        game.do("add-monsters", written={"name": "Beast", "challenge_rating": rating})
    scene = game.scene()
    assert ELRIC.challenge(scene.party(), scene.monsters()) == f"By challenge rating it is {words}"


def test_an_elric_fight_against_armor_that_nothing_gets_through():
    """Any hit of 40 kills a character of 10 hit points outright, and only a 1 misses."""
    game = Playing(ELRIC)
    game.add(name="Hero")
    attacks = [{"name": "Maul", "bonus": 90, "damage": "40"}]
    lines = game.preview(
        "add-monsters", try_out=True, written={"name": "Golem", "armor": 1000, "attacks": attacks}
    )
    assert lines[2].startswith("1 character against 1 monster. By challenge rating it is very hard")
    assert lines[3].endswith("wins none; someone falls in all, and dies in all. It takes about 1 round.")


def test_a_breath_catches_two_and_then_must_recharge():
    """It goes first, and its 30 kills two of four. Then its bite kills one a round, unless it rolls a 1."""
    game = Playing(ELRIC)
    for _ in range(4):
        game.add(name="Hero")
    breath = {"name": "Breath", "area": True, "damage": "30", "recharge": "9"}
    bite = {"name": "Bite", "bonus": 90, "damage": "40"}
    drake = {"name": "Drake", "armor": 1000, "initiative": 90, "attacks": [bite], "special_attacks": [breath]}
    assert game.preview("add-monsters", try_out=True, written=drake)[3].endswith(
        "dies in all. It takes about 3 rounds."
    )


@pytest.mark.parametrize(("life", "won"), [(10, True), (76, False)])
def test_an_elric_caster_casts_while_a_magic_point_would_be_left(life, won):
    """Only her 15 Magic Missiles, of 2 to 5 each, get past its armor. It can't get past hers."""
    game = Playing(ELRIC)
    mage = game.add(name="Mage", abilities={"power": 16}, spells=["Magic Missile"], items=worn("Full plate"))
    golem = {"name": "Golem", "armor": 1000, "hit_points": life, "attacks": [{"name": "Pat", "damage": "1"}]}
    game.do("add-monsters", written=golem)
    simulation = Simulation(game.scene(), list(game.sheets.values()))
    assert simulation.fight("0").won == won
    if not won:
        assert simulation.scene.sheets[mage].magic == 1


def test_an_elric_creature_casts():
    """Its fireball of 10d6 deals at least 5 on a save, and it has no other attack that matters."""
    game = Playing(ELRIC)
    game.add(name="Hero", abilities={"constitution": 4})
    lich = {"name": "Lich", "armor": 1000, "spells": ["Light", "Fireball"], "caster_level": 10}
    game.do("add-monsters", written=lich | {"attacks": [{"name": "Pat", "bonus": -90, "damage": "1"}]})
    fight = Simulation(game.scene(), list(game.sheets.values())).fight("0")
    assert (fight.lost, fight.rounds) == (True, 1)
