import pytest

from tests.rules.playing import ALICE, BOB

# Level, base attack with its further attacks, and the saves from worst to best.
DEFENSE = [
    (1, "+0", 0, 2, 2),
    (2, "+1", 0, 3, 3),
    (3, "+1", 1, 3, 3),
    (4, "+2", 1, 4, 4),
    (5, "+2", 1, 4, 4),
    (6, "+3", 2, 5, 5),
    (7, "+3", 2, 5, 5),
    (8, "+4", 2, 6, 6),
    (9, "+4", 3, 6, 6),
    (10, "+5", 3, 7, 7),
    (11, "+5", 3, 7, 7),
    (12, "+6/+1", 4, 8, 8),
    (13, "+6/+1", 4, 8, 8),
    (14, "+7/+2", 4, 9, 9),
    (15, "+7/+2", 5, 9, 9),
    (16, "+8/+3", 5, 10, 10),
    (17, "+8/+3", 5, 10, 10),
    (18, "+9/+4", 6, 11, 11),
    (19, "+9/+4", 6, 11, 11),
    (20, "+10/+5", 6, 12, 12),
]
OFFENSE = [
    (1, "+1", 0, 0, 2),
    (2, "+2", 0, 0, 3),
    (3, "+3", 1, 1, 3),
    (4, "+4", 1, 1, 4),
    (5, "+5", 1, 1, 4),
    (6, "+6/+1", 2, 2, 5),
    (7, "+7/+2", 2, 2, 5),
    (8, "+8/+3", 2, 2, 6),
    (9, "+9/+4", 3, 3, 6),
    (10, "+10/+5", 3, 3, 7),
    (11, "+11/+6/+1", 3, 3, 7),
    (12, "+12/+7/+2", 4, 4, 8),
    (13, "+13/+8/+3", 4, 4, 8),
    (14, "+14/+9/+4", 4, 4, 9),
    (15, "+15/+10/+5", 5, 5, 9),
    (16, "+16/+11/+6/+1", 5, 5, 10),
    (17, "+17/+12/+7/+2", 5, 5, 10),
    (18, "+18/+13/+8/+3", 6, 6, 11),
    (19, "+19/+14/+9/+4", 6, 6, 11),
    (20, "+20/+15/+10/+5", 6, 6, 12),
]
THOUSANDS_FOR_LEVELS_2_TO_20 = [1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171, 190]


@pytest.mark.parametrize(
    ("path", "odd_save", "row"),
    [*(("defense", "fortitude", row) for row in DEFENSE), *(("offense", "will", row) for row in OFFENSE)],
)
def test_each_row_of_both_tables_is_on_the_sheet(table, path, odd_save, row):
    level, attacks, *saves = row
    id = table.add(name="Plain", path=path, odd_save=odd_save, level=level)
    assert table.rows(id, "attacks")["Unarmed strike"].value == attacks
    assert [int(save.value) for save in table.rows(id, "saves").values()] == saves


@pytest.mark.parametrize(("path", "points_a_level"), [("defense", 14), ("offense", 13)])
def test_the_climb_to_level_20(table, path, points_a_level):
    id = table.add(name="Climber", path=path, abilities={"intelligence": 14})
    feats, abilities = [], []
    for level, thousands in enumerate(THOUSANDS_FOR_LEVELS_2_TO_20, start=2):
        before = table[id]
        table.do("award-experience", characters=[id], points=thousands * 1000 - before.total_experience - 1)
        table.refuses(f"Level {level} needs 1 more experience", "level-up", character=id)
        table.do("award-experience", characters=[id], points=1)
        table.do("level-up", by=ALICE, character=id)
        assert (table[id].level, table[id].skill_points) == (level, before.skill_points + points_a_level)
        feats += [level] * (table[id].feat_picks - before.feat_picks)
        abilities += [level] * (table[id].ability_picks - before.ability_picks)
    assert (feats, abilities) == ([3, 6, 9, 12, 15, 18], [4, 8, 12, 16, 20])
    assert table[id].life_max == 10
    table.do("award-experience", characters=[id], points=100_000)
    table.refuses("Level 20 is the highest", "level-up", character=id)


def test_experience_goes_to_each_or_is_split(table):
    party = [table.add(name="One"), table.add(BOB, name="Two")]
    table.do("award-experience", characters=party, points=300)
    entry, *_ = table.do("award-experience", characters=party, points=1401, split=True, reason="A dragon")
    assert [table[id].total_experience for id in party] == [1000, 1000]
    assert entry.text == "One and Two gain 700 experience each: A dragon. One and Two can level up."
    table.refuses("too little to split", "award-experience", characters=party, points=1, split=True)
    table.refuses("is a monster", "award-experience", characters=[table.beast()], points=1)
    table.refuses("Only a GM", "award-experience", by=ALICE, characters=party, points=1)


def test_a_raise_of_intelligence_counts_for_its_own_level_and_no_earlier_one(table):
    id = table.add(name="Sage", level=2, experience=6000, abilities={"intelligence": 11})
    table.refuses("no ability to raise", "level-up", character=id, ability="intelligence")
    table.do("level-up", character=id, feat="Iron Will")
    assert table[id].skill_points == 12
    table.refuses("no feat to choose", "level-up", character=id, feat="Toughness")
    table.do("level-up", character=id, ability="intelligence")
    assert (table[id].skill_points, table[id].feat_picks, table[id].ability_picks) == (25, 0, 0)


def test_the_maximums_follow_constitution_and_power(table):
    id = table.add(name="Hurt", ability_picks=2, life={"current": 4}, magic_points={"current": 7})
    table.do("raise-ability", character=id, ability="constitution")
    table.do("raise-ability", character=id, ability="wisdom")
    sheet = table[id]
    assert (sheet.life, sheet.life_max, sheet.magic, sheet.magic_max) == (5, 11, 8, 11)
    table.refuses("no ability to raise", "raise-ability", character=id, ability="power")
    table.do("edit", character=id, values={"scores/constitution": 3, "scores/power": 9}, reason="A curse")
    sheet = table[id]
    assert (sheet.life, sheet.life_max, sheet.magic, sheet.magic_max) == (3, 3, 8, 9)


def test_what_waits_to_be_spent_keeps_quiet_in_a_fight_and_while_saved_for_a_spell(table):
    table.fighter(skill_points=3)
    table.sorcerer(skill_points=3)
    assert [item.text for item in table.waiting()] == ["Rackhir has 3 skill points to spend."]
    table.do("start-encounter")
    assert not table.waiting()


def test_the_dead_take_no_level(table):
    id = table.add(name="Ghost", experience=1000, status="dead")
    table.refuses("Ghost is dead", "level-up", character=id)


@pytest.mark.parametrize("raised_at", [4, 5, 8])
@pytest.mark.parametrize("with_the_level", [True, False])
def test_an_increase_of_intelligence_counts_from_its_level_whenever_it_is_chosen(
    table, raised_at, with_the_level
):
    id = table.fighter(level=3, experience=28_000, abilities={"intelligence": 11})
    for level in range(4, 9):
        now = level == raised_at
        table.do("level-up", character=id, ability="intelligence" if now and with_the_level else None)
        if now and not with_the_level:
            table.do("raise-ability", character=id, ability="intelligence")
    # Five levels of 10 on Offense, +1 for the race and +1 for Intelligence 12.
    assert table[id].skill_points == 60
