import pytest

from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE

JUMP = {"name": "Jump", "percent": 37, "related": ["reflexes"]}


@pytest.mark.parametrize(
    ("difficulty", "points"),
    {"very_easy": 1, "easy": 2, "average": 3, "hard": 4, "very_hard": 5, "heroic": 6}.items(),
)
def test_task_experience_and_a_wood_elf_wardens_extra_point(game, difficulty, points):
    party = [
        game.add(name="A", race="wood_elf", occupation="thief"),
        game.add(name="B", occupation="warden"),
        game.add(name="C", race="wood_elf", occupation="warden"),
    ]
    game.do("award-experience", characters=party, difficulty=difficulty, category="wisdom")
    game.do("award-experience", characters=party, points=7, category="spell")
    assert [game[id].points("wisdom") for id in party] == [points, points, points + 1]
    assert [game[id].points("spell") for id in party] == [7, 7, 7]


@pytest.mark.parametrize(
    ("stays", "award", "left", "advancements"),
    [
        (True, 1, 99, 0),
        (True, 2, 0, 1),
        (True, 5, 3, 1),
        (True, 205, 3, 3),
        (False, 5, 0, 1),
        (False, 1, 99, 0),
    ],
)
def test_a_category_turns_over_at_100(stays, award, left, advancements):
    game = Iridium(surplus_stays=stays)
    hero = game.add(name="A", experience={"reflexes": 98})
    game.do("award-experience", characters=[hero], points=award, category="reflexes")
    assert (game[hero].points("reflexes"), game[hero].advancements("reflexes")) == (left, advancements)
    assert len(game.waiting()) == bool(advancements)


def test_a_pool_is_split_within_its_size_and_never_into_spells(game):
    own = {"by": ALICE, "character": game.add(name="A", pool=5)}
    game.refuses("this is 6", "split-experience", **own, shares={"wisdom": 3, "reflexes": 3})
    game.refuses("only by casting", "split-experience", **own, shares={"spell": 1})
    game.do("split-experience", **own, shares={"wisdom": 3})
    assert (game[own["character"]].pool, game[own["character"]].points("wisdom")) == (2, 3)


def test_an_advancement_raises_life_once(game):
    hero = game.add(name="A", life={"current": 4, "max": 9}, advancements={"wisdom": 1})
    spend = {"by": ALICE, "character": hero, "category": "wisdom", "on": "life"}
    assert game.do("spend-advancement", **spend, faces=[10])[0].tags == ["advancement"]
    assert (game[hero].life, game[hero].life_max) == (14, 19)
    game.refuses("no advancement", "spend-advancement", **spend)


def test_an_advancement_does_not_raise_the_dead(game):
    hero = game.add(name="A", life={"current": -5, "max": 9}, advancements={"wisdom": 1})
    game.refuses("is dead", "spend-advancement", character=hero, category="wisdom", on="life")


def test_an_advancement_raises_only_a_related_skill_and_only_to_100(game):
    hero = game.add(name="A", skills=[JUMP | {"percent": 95}], advancements={"wisdom": 1, "reflexes": 2})
    spend = {"character": hero, "on": "raise_skill", "skill": "jump"}
    game.refuses("not related to Wisdom", "spend-advancement", **spend, category="wisdom")
    game.do("spend-advancement", **spend, category="reflexes", faces=[7])
    assert game[hero].skills["jump"].value == 100
    game.refuses("already 100", "spend-advancement", **spend, category="reflexes")


def test_a_new_skill_waits_for_the_gm_and_a_declined_one_is_refunded(game):
    hero = game.add(name="A", advancements={"education": 2})
    for skill in ("Heraldry", "Omniscience"):
        game.do(
            "spend-advancement", by=ALICE, character=hero, category="education", on="new_skill", skill=skill
        )
    assert game[hero].advancements("education") == 0
    game.do(
        "rate-skills",
        character=hero,
        skills=[{"name": "Heraldry", "percent": 30}, {"name": "Omniscience", "decline": True}],
    )
    assert [skill.tree() for skill in game[hero].skills.values()] == [
        {"name": "Heraldry", "value": 30, "related": ["education"]}
    ]
    assert game[hero].advancements("education") == 1


@pytest.mark.parametrize("skill", ["Magic Use: Pyromancy", "Arcane Knowledge: Pyromancy"])
def test_a_spell_advancement_raises_only_the_two_magic_skills(game, skill):
    hero = game.wizard(advancements={"spell": 1})
    game.do("set-skill", character=hero, skill="Nightvision", percent=50)
    spend = {"character": hero, "category": "spell", "on": "raise_skill"}
    game.refuses("not related", "spend-advancement", **spend, skill="Nightvision")
    game.do("spend-advancement", **spend, skill=skill, faces=[3])
    assert game[hero].skills[skill.lower()].value == 53


def test_the_gm_edits_and_removes_a_skill(game):
    hero = game.add(name="A", skills=[JUMP])
    game.do("set-skill", character=hero, skill="JUMP", percent=40)
    assert game[hero].skills["jump"].tree() == {"name": "Jump", "value": 40, "related": ["reflexes"]}
    game.do("set-skill", character=hero, skill="Jump", percent=40, related=["wisdom"])
    assert game[hero].skills["jump"].related == ("wisdom",)
    game.do("remove-skill", character=hero, skill="Jump")
    assert game[hero].skills == {}


@pytest.mark.parametrize(
    ("names", "related"),
    [
        (["Swordplay", "Jousting"], {"reflexes", "muscle_development"}),
        (["Tracking", "Bartering"], {"wisdom", "problem_solving"}),
        (["Move Silently: Urban", "Hide in Shadows", "Invisibility: Desert"], {"reflexes"}),
        (["Robbery"], {"reflexes", "manual_work"}),
        (["Forest Knowledge", "Arcane Knowledge: Pyromancy"], {"education", "wisdom"}),
        (["Magic Use: Pyromancy", "Nightvision"], {"wisdom"}),
        (["Sing"], {"education"}),
        (["Play Instrument"], {"manual_work", "education"}),
        (["Craft Weapon: Axe", "Craft Armor"], {"manual_work"}),
        (["Single Combat"], set()),
    ],
)
def test_the_categories_of_granted_skills(game, names, related):
    hero = game.add(name="A", skills=[{"name": name} for name in names])
    assert [set(skill.related) for skill in game[hero].skills.values()] == [related] * len(names)


def test_those_who_earn_the_same_advancement_share_a_sentence(game):
    party = [game.add(name=name, experience={"wisdom": had}) for name, had in (("A", 0), ("B", 95), ("C", 0))]
    [entry] = game.do("award-experience", characters=party, points=110, category="wisdom")
    assert entry.text == (
        "A, B and C each earn 110 experience in Wisdom. "
        "A and C each earn an advancement in Wisdom! B earns 2 advancements in Wisdom!"
    )
