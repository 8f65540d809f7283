import pytest

from rules.core.alignment import Side
from rules.core.sheet import Stage
from rules.elric.game import ELRIC
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "power", "charisma")
# 10, 12, 3, 14, 18 and 9, once the lowest of each four is dropped.
FACES = [1, 3, 3, 4, 4, 4, 2, 4, 1, 1, 1, 1, 5, 4, 5, 3, 6, 6, 6, 6, 3, 3, 3, 2]
ARRANGED = dict(zip(ABILITIES, (10, 12, 9, 14, 18, 3), strict=True))


def rolled(table):
    id = table.do("start-character", by=ALICE, name="Dyvim")[0].result["character"]
    table.do("roll-abilities", by=ALICE, character=id, faces=FACES)
    return id


def made(table, race="melnibonean", personality="tough", path="defense", side="chaos"):
    """Up to the spending, with 2 points of any favored side and 100 gold."""
    own = {"by": ALICE, "character": rolled(table)}
    table.do("arrange-abilities", **own, **ARRANGED)
    table.do("choose-race", **own, race=race)
    table.do("choose-personality", **own, personality=personality, weapon_group="blades", language="Mabden")
    table.do("choose-path", **own, path=path, odd_save="reflex")
    table.do("favor-alignment", **own, side=side, faces=[2] * bool(side) + [1, 2, 3, 4])
    return own["character"]


def test_abilities_are_rolled_once_and_each_roll_is_used_once(table):
    id = rolled(table)
    assert table[id].making.rolls == (10, 12, 3, 14, 18, 9)
    table.refuses("already rolled", "roll-abilities", character=id)
    table.refuses("Not yet used: 3", "arrange-abilities", character=id, **ARRANGED | {"charisma": 18})
    table.refuses("Finish Dyvim first", "start-character", by=ALICE, name="Luckier")
    table.refuses("Finish Dyvim first", "quick-character", by=ALICE, name="Luckier")


def test_the_steps_come_in_order(table):
    id = rolled(table)
    states = [step.state for step in ELRIC.creation(table.scene(ALICE), table[id])]
    assert (states[:2], set(states[2:])) == (["done", "current"], {"later"})
    table.refuses("First arrange", "choose-race", character=id, race="human")
    table.refuses("First arrange", "favor-alignment", character=id, side="law")
    table.refuses("First arrange", "finish-character", character=id)


@pytest.mark.parametrize(
    ("race", "path", "scores", "feats", "skill_points"),
    [
        ("human", "defense", (10, 12, 9, 14, 18, 3), 2, 56),
        ("human", "offense", (10, 12, 9, 14, 18, 3), 2, 52),
        ("Melnibonéan", "defense", (10, 12, 5, 16, 20, 3), 1, 60),
    ],
)
def test_what_race_and_path_give(table, race, path, scores, feats, skill_points):
    sheet = table[made(table, race, path=path)]
    assert tuple(sheet.scores[ability] for ability in ABILITIES) == scores
    assert (sheet.life, sheet.life_max, sheet.magic, sheet.magic_max) == (scores[2],) * 2 + (scores[4],) * 2
    assert (sheet.feat_picks, sheet.skill_points, sheet.gold) == (feats, skill_points, 100)


def test_no_score_falls_below_1(table):
    id = made(table)
    table.do("arrange-abilities", character=id, **ARRANGED | {"constitution": 3, "charisma": 9})
    assert (table[id].scores["constitution"], table[id].life) == (1, 1)


@pytest.mark.parametrize(
    ("personality", "brawl", "skills"),
    [
        ("tough", True, "Climb, Dodge, Insight, Jump, Listen, Move Quietly, Ride, Sailing, Swim"),
        (
            "experienced",
            False,
            "Craft, Disguise, Dodge, Evaluate, Knowledge (Natural World), Knowledge (Physical Sciences), "
            "Navigation, Pick Pocket, Ride, Sailing, Scribe, Trap",
        ),
        (
            "Quick-witted",
            True,
            "Conceal Object, Disguise, Evaluate, Fast Talk, Hide, Insight, Knowledge (Natural World), "
            "Oratory, Own Language, Pick Lock, Search",
        ),
        (
            "educated",
            False,
            "Art, Bargain, Disguise, Evaluate, Fast Talk, Insight, Oratory, Other Language (Mabden), "
            "Own Language, Ride, Search",
        ),
    ],
)
def test_what_each_personality_gives(table, personality, brawl, skills):
    id = made(table, personality=personality)
    rows = table.rows(id, "skills")
    assert ", ".join(rows) == skills
    assert {row.explain[-1].amount for row in rows.values()} == {4}
    assert list(table.rows(id, "feats")) == ["Brawl"] * brawl + ["Weapon Proficiency (Blades)"]


def test_the_educated_name_their_language(table):
    choice = {"personality": "educated", "weapon_group": "axes"}
    table.refuses("Name the other language", "choose-personality", character=made(table), **choice)


def test_favored_points_bring_their_benefits_and_are_rolled_once(table):
    id = made(table, side="law")
    assert (table[id].alignment.points.law, table[id].alignment.benefits(Side.LAW)) == (2, 2)
    table.refuses("already rolled", "favor-alignment", character=id, side="chaos")


def test_starting_spells_need_chaos_or_a_calling(table):
    id = made(table, side=None)
    table.refuses("favor Chaos", "learn-spell", character=id, spell="Lassa's Zephyr")
    table.refuses("Only a GM", "mark-calling", by=ALICE, character=id, calling="paladin")
    table.do("mark-calling", character=id, calling="Daityan Wizard")
    table.do("learn-spell", by=ALICE, character=id, spell="Lassa's Zephyr")
    assert list(table[id].grimoire) == ["lassa's zephyr"]


@pytest.mark.parametrize(
    "going_back", [{"action": "spend-afresh"}, {"action": "choose-path", "path": "defense"}]
)
def test_going_back_returns_what_was_spent_and_rolls_nothing(table, going_back):
    id = made(table)
    table.refuses("spent nothing yet", "spend-afresh", character=id)
    table.do("learn-spell", character=id, spell="The Runesleep")
    table.do("take-feat", character=id, feat="Toughness")
    table.do("auto-skill-points", character=id)
    inputs = dict(going_back)
    table.do(inputs.pop("action"), character=id, faces=[], **inputs)
    sheet = table[id]
    assert (sheet.grimoire, sheet.skills, sheet.skill_points, sheet.feat_picks) == ({}, {}, 60, 1)
    assert (sheet.life_max, sheet.alignment.points.chaos, sheet.alignment.benefits(Side.CHAOS)) == (5, 2, 2)


def test_a_finished_character_wears_the_gear_and_keeps_the_choices(table):
    id = made(table)
    for item in ("Dagger", "Greatsword", "Heavy wooden shield", "Leather"):
        table.do("buy", by=ALICE, character=id, item=item)
    table.do("finish-character", by=ALICE, character=id)
    sheet = table[id]
    assert (sheet.stage, sheet.gold, sheet.skill_points) == (Stage.ACTIVE, 31, 60)
    assert [item.name for item in sheet.items.values() if item.equipped] == ["Greatsword", "Leather"]
    table.refuses("already in play", "choose-path", character=id, path="offense")


@pytest.mark.parametrize("seed", range(25))
def test_a_quick_character_obeys_the_rules_and_logs_every_die(seed):
    table = Elric(seed)
    (entry,) = table.do("quick-character", by=ALICE, name="Swift")
    sheet, faces = table[entry.result["character"]], [die.face for die in table.dice.drawn]
    assert [face.face for step in entry.steps for face in step.faces] == faces

    melnibonean, points = sheet.race == "melnibonean", sheet.alignment.points
    rolls = sum(sum(sorted(faces[start : start + 4])[1:]) for start in range(0, 24, 4))
    assert sum(sheet.scores.values()) == rolls + points.neutral  # the race's adjustments cancel out
    spell_levels = sum(spell.level for spell in sheet.grimoire.values())
    assert points.law + points.neutral + points.chaos - spell_levels == faces[-5]
    assert bool(sheet.grimoire) == melnibonean
    assert not melnibonean or min(sheet.scores["intelligence"], sheet.scores["power"]) >= 16

    bought = [skill.value - skill.from_law for skill in sheet.skills.values()]
    paid = sum(bought) + spell_levels - sheet.alignment.spent.chaos
    a_level = {"defense": 11, "offense": 10}[sheet.path]
    intelligences = range(sheet.scores["intelligence"] - points.neutral, sheet.scores["intelligence"] + 1)
    assert paid in {(a_level + (score - 10) // 2) * 4 + 4 for score in intelligences}
    assert max(bought) <= 4
    assert len(sheet.feats) == 3 - melnibonean + (sheet.personality in ("tough", "quick_witted"))
    assert sheet.gold + sum(table.table.ware(key).price for key in sheet.items) == sum(faces[-4:]) * 10
    assert sheet.stage == Stage.ACTIVE
    assert all(item.equipped for item in sheet.items.values())


@pytest.mark.parametrize("faces", [[6] * 24 + [3] + [4] * 4, [1] * 30])
def test_a_quick_character_is_finished_whatever_the_campaign_has_changed(table, faces):
    table.do("choose-spells", spells=[])
    table.do("set-ware", ware={"name": "Longsword", "kind": "goods", "price": 900})
    entry, *_ = table.do("quick-character", by=ALICE, name="Swift", faces=faces)
    assert table[entry.result["character"]].stage == Stage.ACTIVE
