import pytest

from rules.iridium.game import IRIDIUM
from tests.rules.playing import ALICE, BOB, worn


@pytest.mark.parametrize(
    ("knowledge", "modifier"),
    {1: -20, 20: -20, 21: -10, 40: -10, 41: 0, 60: 0, 61: 10, 80: 10, 81: 20, 99: 20, 100: 30}.items(),
)
def test_each_edge_of_arcane_knowledge(game, knowledge, modifier):
    assert (
        game.result("cast", character=game.wizard(50, knowledge), difficulty="average")["target"]
        == 50 + modifier
    )


@pytest.mark.parametrize(
    ("difficulty", "target", "experience"),
    [
        ("very_easy", 70, 1),
        ("easy", 60, 2),
        ("average", 50, 3),
        ("hard", 40, 4),
        ("very_hard", 30, 5),
        ("heroic", 10, 10),
    ],
)
def test_each_difficultys_target_and_experience(game, difficulty, target, experience):
    cast = {"character": game.wizard(), "difficulty": difficulty}
    assert game.result("cast", **cast, faces=[50])["outcome"] == "untapped"
    assert game.result("cast", **cast, faces=[49, target])["outcome"] == "fades"
    assert game.result("cast", **cast, faces=[49, target - 1])["success"]
    assert game[cast["character"]].points("spell") == experience


@pytest.mark.parametrize(
    ("missed_by", "dice", "damage"),
    [
        (30, [], 0),
        (31, [5], 2),
        (50, [4], 1),
        (51, [5], 3),
        (60, [4], 2),
        (61, [5], 5),
        (70, [5], 5),
        (71, [20, 19, 18, 5], 20),
    ],
)
def test_each_edge_of_the_failure_table(game, missed_by, dice, damage):
    wizard = game.wizard(life={"max": 30}, items=worn("Leather"))
    game.do("cast", character=wizard, difficulty="heroic", damage="1d6", faces=[1, 10 + missed_by, *dice])
    assert (game[wizard].life, game[wizard].items["leather"].wear) == (30 - damage, 0)


def test_the_gm_picks_who_else_a_feedback_catches(game):
    wizard, friend = game.wizard(life={"max": 30}), game.add(BOB, name="Bo", items=worn("Chain Mail"))
    lurker = game.monster(name="Lurker", hidden=True)
    game.do(
        "cast", character=wizard, spell="Nova", difficulty="heroic", damage="1d6", faces=[1, 100, 1, 2, 3, 3]
    )
    (waiting,) = game.waiting()
    assert waiting.text == "Feedback from Nova deals 12 damage within 6 yards."
    settle = waiting.buttons[0].inputs
    game.refuses("already taken", "settle-feedback", **settle, characters=[wizard])
    public, _ = game.do("settle-feedback", **settle, characters=[friend, lurker])
    assert [game[id].life for id in (wizard, friend, lurker)] == [18, -2, -2]
    assert "Lurker" not in repr(public)
    game.refuses("already been settled", "settle-feedback", **settle)


def test_a_player_casts_only_what_the_gm_has_rated(game):
    own = {"by": ALICE, "character": game.wizard()}
    orc = game.monster(armor_points=5)
    game.refuses("Only a GM", "cast", **own, spell="Dart", difficulty="very_easy")
    game.do("propose-spell", **own, spell="Dart", effect="Burns.", damage="9d6")
    game.refuses("yet to rate Dart", "cast", **own, spell="dart")
    assert [item.text for item in game.waiting()] == ["Isaura wants to cast Dart: Burns."]
    game.do("rate-spell", spell="Dart", difficulty="easy", damage="1d6")
    game.refuses("already has a spell", "propose-spell", **own, spell="DART", damage="9d6")
    entry = game.do("cast", **own, spell="dart", targets=[orc], faces=[1, 59, 4])[0]
    assert entry.text == "Isaura casts Dart. Orc takes 4 damage."
    assert (game[orc].life, game[orc].statblock.armor, game.waiting()) == (6, 5, [])
    assert IRIDIUM.fight_buttons(game.scene(ALICE), game[own["character"]])[0].label == "Cast Dart"


def test_a_gms_first_rating_is_kept_and_a_later_one_holds_once(game):
    cast = {"character": game.wizard(), "spell": "Glow"}
    game.do("cast", **cast, difficulty="easy")
    assert game.result("cast", **cast, difficulty="hard")["target"] == 40
    assert game.result("cast", **cast, by=ALICE)["target"] == 60


def test_a_spell_belongs_to_its_field(game):
    game.do("rate-spell", spell="Flood", difficulty="easy", field="hydromancy")
    game.refuses("no Magic Use in hydromancy", "cast", character=game.wizard(), spell="Flood")
    assert game.result("cast", character=game.wizard(), spell="Flood", difficulty="hard")["target"] == 40
    both = game.wizard(90, 100)
    game.do("set-skill", character=both, skill="Magic Use: Hydromancy", percent=30)
    assert game.result("cast", character=both, spell="Flood")["target"] == 30 + 10 - 20


@pytest.mark.parametrize(
    ("paper", "reason"),
    [
        ({"race": "plains_dwarf"}, "Dwarves can never"),
        ({"items": worn("Dagger")}, "Put away Dagger"),
        ({"items": worn("Robes", "Iron Helmet")}, "Put away Iron Helmet"),
        ({"skills": []}, "no Magic Use"),
        ({"life": {"current": 0, "max": 4}}, "unconscious"),
        ({"occupation": "necromancer", "suboccupation": "shaman"}, "only talk with the dead"),
    ],
)
def test_who_cannot_cast(game, paper, reason):
    game.refuses(reason, "cast", character=game.wizard(**paper), difficulty="easy", damage="1d6")


def test_carried_metal_is_no_hindrance_but_sunlight_is(game):
    wizard = game.wizard(race="dark_elf", in_sunlight=True, items=[{"name": "Dagger"}, *worn("Bone Staff")])
    steps = game.do("cast", character=wizard, difficulty="easy", faces=[1, 1])[0].steps
    assert [step.target for step in steps[:2]] == [40, 50]


def test_spell_experience_earns_an_advancement(game):
    wizard = game.wizard(experience={"spell": 95})
    (entry,) = game.do("cast", character=wizard, difficulty="heroic", faces=[1, 1])
    assert entry.text == "Isaura casts a spell. Isaura earns an advancement in Spell!"
    assert game[wizard].points("spell") == 5
