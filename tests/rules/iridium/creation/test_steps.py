import pytest

from rules.iridium.game import IRIDIUM
from tests.rules.iridium.table import Iridium, rolls
from tests.rules.playing import ALICE, BOB, GM

WIZARD = ("magical_aptitude", "intelligence", "willpower")
MINIMUMS = {
    "knight": {"physical_strength": 70, "manual_dexterity": 40, "bravery": 45, "endurance": 75},
    "mercenary": {"physical_strength": 50, "bravery": 30},
    "warden": {"perception": 55, "bravery": 35, "intelligence": 35},
    "adventurer": {"bravery": 60},
    "terramancer": dict(zip(WIZARD, (70, 55, 60), strict=True)),
    "ventimancer": dict(zip(WIZARD, (50, 60, 50), strict=True)),
    "pyromancer": dict(zip(WIZARD, (60, 60, 60), strict=True)),
    "hydromancer": dict(zip(WIZARD, (55, 70, 65), strict=True)),
    "necromancer": dict(zip((*WIZARD, "endurance"), (75, 75, 90, 60), strict=True)),
    "thief": {"manual_dexterity": 50, "agility": 45},
    "bard": {"manual_dexterity": 80},
}
ELEMENTS = {"terramancer", "ventimancer", "pyromancer", "hydromancer"}
DWARVES = {"mercenary", "adventurer", "thief", "bard"}
ELVES = DWARVES | ELEMENTS | {"warden"}


def open_choices(game, action, field, **known):
    return {
        choice.value for choice in game.form(action, by=ALICE, **known).choices[field] if not choice.closed
    }


def current_step(game, id):
    return next(step for step in IRIDIUM.creation(game.scene(ALICE), game[id]) if step.state == "current")


def test_attributes_are_rolled_in_order(game):
    hero = game.begin(list(range(1, 13)))
    assert list(game[hero].scores) == [
        *(
            "intelligence",
            "manual_dexterity",
            "physical_strength",
            "willpower",
            "endurance",
            "physical_beauty",
        ),
        *("charisma", "agility", "perception", "speed", "bravery", "magical_aptitude"),
    ]
    assert list(game[hero].scores.values()) == list(range(1, 13))


@pytest.mark.parametrize("occupation", MINIMUMS)
def test_each_minimum_is_met_exactly_and_missed_by_one(occupation):
    minimums = MINIMUMS[occupation]
    game = Iridium()
    assert game[game.begin(rolls(1, **minimums), "human", occupation)].occupation == occupation
    for attribute, least in minimums.items():
        game = Iridium()
        hero = game.begin(rolls(100, **{attribute: least - 1}), "human")
        reason = rf"Needs [A-Za-z ]+ {least} \(has {least - 1}\)"
        game.refuses(reason, "choose-occupation", character=hero, occupation=occupation)


@pytest.mark.parametrize(
    ("race", "occupations"),
    {
        "human": set(MINIMUMS),
        "noble_elf": ELEMENTS | {"thief", "bard"},
        "wood_elf": ELVES,
        "sand_elf": ELVES,
        "dark_elf": ELVES | {"necromancer"},
        "mountain_dwarf": DWARVES,
        "plains_dwarf": DWARVES,
        "shadow_dwarf": DWARVES,
    }.items(),
)
def test_which_races_can_take_which_occupations(game, race, occupations):
    hero = game.begin(rolls(100), race)
    assert open_choices(game, "choose-occupation", "occupation", character=hero) == occupations
    for closed in MINIMUMS.keys() - occupations:
        game.refuses("can't be|Only", "choose-occupation", character=hero, occupation=closed)


def test_racial_modifiers_stay_within_1_to_100_and_never_pile_up(game):
    hero = game.begin(rolls(intelligence=96, manual_dexterity=91, physical_strength=15), "wood_elf")
    assert list(game[hero].scores.values()) == rolls(
        intelligence=100, manual_dexterity=96, perception=55, physical_strength=1
    )
    game.do("choose-race", character=hero, race="plains_dwarf")
    assert list(game[hero].scores.values()) == rolls(
        intelligence=96, manual_dexterity=100, physical_strength=15, magical_aptitude=0
    )


def test_minimums_are_read_after_racial_modifiers(game):
    hero = game.begin(rolls(1, manual_dexterity=70))
    assert open_choices(game, "choose-race", "race", character=hero) == {
        *("mountain_dwarf", "plains_dwarf", "shadow_dwarf")
    }
    game.refuses("give a Human no occupation", "choose-race", character=hero, race="human")


def test_a_new_race_drops_an_occupation_that_it_closes(game):
    hero = game.begin(rolls(100), "human", "warden")
    game.do("choose-race", character=hero, race="wood_elf")
    assert game[hero].occupation == "warden"
    game.do("choose-race", character=hero, race="noble_elf")
    assert current_step(game, hero).key == "occupation"


def test_a_player_rerolls_only_a_set_that_gives_a_human_nothing(game):
    hero = game.begin(rolls(1, bravery=59))
    assert [button.action for button in current_step(game, hero).buttons] == ["reroll-attributes"]
    game.do("reroll-attributes", by=ALICE, character=hero, faces=rolls(1, bravery=60))
    game.refuses("only a GM", "reroll-attributes", by=ALICE, character=hero)
    for action in ("start-character", "quick-character"):
        game.refuses("Finish Wren first", action, by=ALICE, name="Again")
    game.do("reroll-attributes", by=GM, character=hero, faces=rolls(7))
    assert set(game[hero].scores.values()) == {7}


def test_arranging_needs_the_house_rule_and_each_roll_once():
    strict, free = Iridium(), Iridium(arrange_freely=True)
    hero, swap = strict.begin(rolls(1, speed=60)), {"speed": 1, "bravery": 60}
    strict.refuses("stay in the order", "arrange-attributes", character=hero, attributes=swap)
    hero = free.begin(rolls(1, speed=60))
    free.refuses("only a GM", "reroll-attributes", by=ALICE, character=hero)
    free.refuses("no place yet for 1", "arrange-attributes", character=hero, attributes={"bravery": 60})
    free.do("arrange-attributes", by=ALICE, character=hero, attributes=swap)
    assert list(free[hero].scores.values()) == rolls(1, bravery=60)


@pytest.mark.parametrize(
    ("occupation", "kinds"),
    [
        ("knight", {"questing", "rogue", "soldier"}),
        ("mercenary", {"regular", "bounty_hunter"}),
        ("necromancer", {"regular", "shaman"}),
        ("bard", {"roaming", "stationary"}),
        ("thief", {"regular"}),
    ],
)
def test_suboccupations(game, occupation, kinds):
    known = {"character": game.begin(rolls(100), "human"), "occupation": occupation}
    assert open_choices(game, "choose-occupation", "suboccupation", **known) == kinds
    game.refuses(
        "The kinds of", "choose-occupation", **known, suboccupation="shaman" if "rogue" in kinds else "rogue"
    )


def test_a_soldier_needs_a_party_of_soldiers(game):
    game.add(BOB, name="Comrade", occupation="knight", suboccupation="soldier")
    hero = game.begin(rolls(100), "human", "knight", suboccupation="soldier")
    game.add(BOB, name="Minstrel", occupation="bard")
    game.refuses("this party has Minstrel", "outfit-character", character=hero)
    game.refuses(
        "has Minstrel", "choose-occupation", character=hero, occupation="knight", suboccupation="soldier"
    )


def test_the_steps_come_in_order_and_the_dice_lock_the_choices(game):
    hero = game.begin(rolls(100))
    own = {"by": ALICE, "character": hero}
    game.refuses("Choose a race first", "choose-occupation", **own, occupation="thief")
    game.refuses("occupation first", "outfit-character", **own)
    game.refuses("Roll life", "invent-skills", **own)
    game.refuses("Roll life", "finish-character", **own)
    for inputs in ({"race": "human"}, {"occupation": "thief"}, {}, {"skills": ["Jump"]}):
        game.do(current_step(game, hero).buttons[0].action, **own, **inputs)
    game.refuses("settled", "outfit-character", **own)
    game.refuses("settled", "choose-race", **own, race="wood_elf")
    game.refuses("settled", "choose-occupation", **own, occupation="bard")
    game.refuses("settled", "reroll-attributes", character=hero)
    game.do("finish-character", **own, morality="good", hair="Red")
    sheet = game[hero]
    assert (sheet.stage, sheet.morality, sheet.inventions) == ("active", "good", 0)
    assert sheet.description == {"height": "5'6\"", "weight": "160 lb", "hair": "Red"}


def test_a_quick_character_rerolls_a_hopeless_set_in_the_open(game):
    # The second set opens only Adventurer, to all but Noble Elves: a d7 picks the first, Human.
    faces = [*rolls(1), *rolls(10, bravery=60, endurance=50), 1, 20, 4]
    (entry,) = game.do("quick-character", by=ALICE, name="Wren", faces=faces)
    assert entry.text == "Wren, a Human Adventurer with 10 LFP and 20 gold, joins the party."
    assert [face.face for step in entry.steps for face in step.faces] == faces
    assert game[entry.result["character"]].inventions == 2


def test_a_quick_character_arranges_a_set_that_the_house_rules_would_not_replace():
    game = Iridium(arrange_freely=True)
    hero = game.result("quick-character", by=ALICE, name="Wren", faces=[*rolls(1, speed=60), 1, 20, 4])
    assert list(game[hero["character"]].scores.values()) == rolls(1, bravery=60)


def test_quick_characters_meet_their_minimums_and_a_second_needs_the_gm():
    seen = set()
    for seed in range(150):
        game = Iridium(seed)
        sheet = game[game.result("quick-character", by=ALICE, name="Wren")["character"]]
        assert all(sheet.scores[name] >= least for name, least in MINIMUMS[sheet.occupation].items())
        assert sheet.stage == "active"
        seen.add(sheet.race)
    assert len(seen) == 8
    assert game[game.result("quick-character", by=ALICE, name="Twin")["character"]].stage == "pending"
