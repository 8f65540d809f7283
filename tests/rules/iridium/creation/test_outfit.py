import pytest

from tests.rules.iridium.table import rolls
from tests.rules.playing import ALICE


def magic(field, knowledge, use):
    return {f"Arcane Knowledge: {field}": knowledge, f"Magic Use: {field}": use}


# With Endurance 100 and every die at its highest: the faces after the d20, LFP, gold, skills, and gear.
# A star marks what is worn or in hand.
STARTS = {
    "knight": (
        [10, 10, 20],
        30,
        1000,
        {"Swordplay": 55, "Jousting": 55},
        "Chain Mail*, Long Sword*, Horse, Lance",
    ),
    "mercenary": (
        [20, 20, 10, 20, 8],
        25,
        40,
        {"Tracking": 45, "Bartering": 45, "Swordplay": 38},
        "Leather*, Short Sword*",
    ),
    "warden": (
        [10, 10, 20, 10, 20],
        25,
        10,
        {"Tracking": 70, "Swordplay": 45, "Move Silently: Woods": 45, "Forest Knowledge": 55},
        "Short Sword*, Leather*, Dagger, Bow, Arrows, Quiver",
    ),
    "adventurer": ([10], 20, 50, {}, "Leather*, Short Sword*"),
    "terramancer": ([], 15, 0, magic("Terramancy", 45, 50), "Robes*, Oak Staff*"),
    "ventimancer": ([], 10, 0, magic("Ventimancy", 55, 60), "Robes*, Oak Staff*"),
    "pyromancer": ([], 10, 0, magic("Pyromancy", 60, 50), "Robes*"),
    "hydromancer": ([], 10, 0, magic("Hydromancy", 50, 60), "Robes*"),
    "necromancer": ([], 10, 0, magic("Necromancy", 30, 35), "Robes*, Bone Staff*, Dagger"),
    "thief": (
        [4],
        15,
        4,
        {"Robbery": 50, "Hide in Shadows": 45, "Move Silently: Urban": 35},
        "Leather*, Dagger*, Pouch",
    ),
    "bard": ([10], 15, 10, {"Sing": 75, "Play Instrument": 60}, "Instrument, Clothing"),
}


def outfit(game, hero, faces, **inputs):
    game.do("outfit-character", by=ALICE, character=hero, faces=faces, **inputs)
    return game[hero]


def skills(sheet):
    return {skill.name: skill.value for skill in sheet.skills.values()}


@pytest.mark.parametrize("occupation", STARTS)
def test_what_each_occupation_starts_with(game, occupation):
    faces, life, gold, granted, gear = STARTS[occupation]
    sheet = outfit(game, game.begin(rolls(100), "human", occupation), [20, *faces])
    assert [die.sides for die in game.dice.drawn] == [20, *faces]
    assert (sheet.life, sheet.life_max, sheet.gold, skills(sheet)) == (life, life, gold, granted)
    assert ", ".join(item.name + "*" * item.equipped for item in sheet.items.values()) == gear
    assert all(skill.related for skill in sheet.skills.values())


@pytest.mark.parametrize(
    ("race", "occupation", "endurance", "faces", "life"),
    [
        ("human", "mercenary", 80, [6, 1, 1, 1, 1, 1], 6),  # 6.000000000000001 in floats
        ("human", "pyromancer", 1, [1], 1),
        ("human", "thief", 50, [5, 1], 2),  # 2.5 × 0.75; rounding twice would give 3
        ("shadow_dwarf", "mercenary", 50, [10, 3, 1, 1, 1, 1, 1], 10),  # (5 + 3) × 1.25
    ],
)
def test_life_is_rounded_once_and_exactly(game, race, occupation, endurance, faces, life):
    assert outfit(game, game.begin(rolls(100, endurance=endurance), race, occupation), faces).life == life


@pytest.mark.parametrize(
    ("race", "faces", "gold", "granted"),
    [
        ("noble_elf", [1, 1, 20], 21, {}),
        ("wood_elf", [1, 1], 1, {"Move Silently: Woods": 45}),
        ("sand_elf", [1, 1], 1, {"Invisibility: Desert": 65}),
        ("dark_elf", [1, 1], 1, {"Nightvision": 50}),
        ("mountain_dwarf", [1, 4, 1], 1, {"Craft Weapon: Axe": 45, "Craft Armor": 55}),
        ("plains_dwarf", [1, 4, 1], 1, {"Craft Weapon: Axe": 45}),
        ("shadow_dwarf", [1, 4, 1], 1, {"Craft Weapon: Axe": 45}),
    ],
)
def test_what_each_race_adds(game, race, faces, gold, granted):
    sheet = outfit(game, game.begin(rolls(100), race, "bard", craft="craft_armor", instrument="lute"), faces)
    assert (sheet.gold, skills(sheet)) == (gold, {"Sing": 75, "Play Instrument": 60, **granted})
    assert sheet.items["instrument"].note == "lute"


def test_a_skill_granted_twice_keeps_the_higher_value(game):
    sheet = outfit(game, game.begin(rolls(100), "wood_elf", "warden"), [1] * 6)
    assert (skills(sheet)["Move Silently: Woods"], sheet.items["arrows"].quantity) == (45, 50)


def test_an_adventurer_may_take_the_hand_axe(game):
    sheet = outfit(game, game.begin(rolls(100), "human", "adventurer", weapon="Hand Axe"), [1, 1])
    assert list(sheet.items) == ["leather", "hand axe"]


@pytest.mark.parametrize(("faces", "morality"), [([1], "evil"), ([1, 10], "good"), ([1, 11], "evil")])
def test_a_human_necromancer_is_evil_but_for_one_roll(game, faces, morality):
    hero = game.begin(rolls(100), "human", "necromancer")
    assert outfit(game, hero, faces, try_for_good=len(faces) == 2).morality == morality
    game.refuses("Necromancer", "finish-character", by=ALICE, character=hero, morality="neutral")


@pytest.mark.parametrize(("race", "may_be_good"), [("human", True), ("dark_elf", False)])
def test_a_shaman_is_free_unless_a_dark_elf(game, race, may_be_good):
    hero = game.begin(rolls(100), race, "necromancer", suboccupation="shaman")
    game.refuses("Only a human Regular", "outfit-character", character=hero, try_for_good=True)
    outfit(game, hero, [1])
    form = game.form("finish-character", by=ALICE, character=hero)
    good = next(c for c in form.choices["morality"] if c.value == "good")
    assert good.closed == ("" if may_be_good else "A Dark Elf is always Evil.")


@pytest.mark.parametrize(("intelligence", "limit"), [(1, 1), (5, 1), (6, 2), (100, 20)])
def test_a_fifth_of_intelligence_in_skills_can_be_invented(game, intelligence, limit):
    hero = game.begin(rolls(100, intelligence=intelligence), "human", "thief")
    outfit(game, hero, [1, 1])
    names = [f"Skill {n}" for n in range(limit + 1)]
    game.refuses(f"can invent {limit} more", "invent-skills", by=ALICE, character=hero, skills=names)
    game.refuses("already has robbery", "invent-skills", by=ALICE, character=hero, skills=["robbery"])
    game.do("invent-skills", by=ALICE, character=hero, skills=names[1:])
    game.refuses("can invent 0 more", "invent-skills", by=ALICE, character=hero, skills=names[:1])


def test_invented_skills_wait_for_the_gm(game):
    hero = game.begin(rolls(100), "human", "thief")
    outfit(game, hero, [1, 1])
    game.do("invent-skills", by=ALICE, character=hero, skills=["Jump", "Fly", "Swim"])
    game.do("finish-character", by=ALICE, character=hero)
    game.refuses("yet to set", "check", character=hero, skill="Jump")
    answers = [{"name": "jump", "percent": 37, "related": ["reflexes"]}, {"name": "Fly", "decline": True}]
    game.refuses("Only a GM", "rate-skills", by=ALICE, character=hero, skills=answers)
    game.do("rate-skills", character=hero, skills=[*answers, {"name": "Swim"}])
    assert game[hero].skills["jump"].tree() == {"name": "Jump", "value": 37, "related": ["reflexes"]}
    assert game[hero].inventions == 1
    assert [(item.text, item.for_gm) for item in game.waiting()] == [("New skills for Wren: Swim.", True)]


def test_in_creation_a_purchase_goes_back_at_its_price_and_starting_gear_at_half(game):
    hero = game.begin(rolls(100), "human", "warden")
    outfit(game, hero, [20, 10, 10, 20, 10, 20])
    dagger = {"by": ALICE, "character": hero, "item": "Dagger"}
    game.do("buy", **dagger)
    assert game[hero].gold == 5
    game.do("sell", **dagger)
    assert game[hero].gold == 10
    game.do("buy", **dagger)
    game.do("sell", quantity=2, **dagger)
    assert game[hero].gold == 12.5
