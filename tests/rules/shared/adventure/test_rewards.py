"""A quest's reward."""

import pytest

from rules.games import GAMES
from tests.rules.playing import ALICE, BOB, Playing


@pytest.fixture(params=sorted(GAMES))
def table(request):
    table = Playing(GAMES[request.param])
    table.add(ALICE, name="Ash", gold=0)
    table.add(BOB, name="Birch", gold=0)
    return table


def test_a_reward_is_one_public_entry_and_is_awarded_once(table):
    before = [sheet.alignment.points["law"] for sheet in table.scene().party()]
    reward = "30 xp, 2d6*10 gold, 5 gp each, a Silver key, 2 Law"
    public, behind = table.do("award-quest", quest="q", reward=reward, name="The Bell", faces=[3, 4])
    party = table.scene().party()
    assert [sheet.gold for sheet in party] == [40, 40]
    assert [sheet.alignment.points["law"] for sheet in party] == [points + 2 for points in before]
    assert [item.name for item in table.table.stash.values()] == ["Silver key"]
    assert public.text.startswith("A quest is done: The Bell. Ash and Birch")
    assert "30 experience" in public.text
    assert [(behind.visibility, change.path) for change in behind.changes] == [
        ("gm", ("rewarded_quests", "q"))
    ]
    table.refuses("already been awarded", "award-quest", quest="q", reward="1 gold")


@pytest.mark.parametrize(
    ("reward", "lines"),
    [
        (
            "1,000 XP each and 1,500 gold pieces.",
            ["For each: 1,000 experience.", "To split: 1,500 gold pieces."],
        ),
        ("xp 20; Chaos −1; 3 points of neutral", ["For each: 20 experience, -1 Chaos and +3 Neutral."]),
        ("3d6x10gp", ["To split: 3d6x10 gp."]),
        ("Bell and book, 2 gold rings", ["For the stash: Bell and book and 2 gold rings."]),
        ("10 xp, and a Ruby worth 50 gp", ["For each: 10 experience.", "For the stash: Ruby worth 50 gp."]),
    ],
)
def test_a_reward_is_read_as_people_write_it(table, reward, lines):
    assert table.preview("award-quest", quest="q", reward=reward) == lines


@pytest.mark.parametrize(
    ("reward", "words"),
    [
        ("500", "“500” was not understood"),
        ("lots of xp", "was not understood"),
        ("50 gp or so", "was not understood"),
        ("-5 xp", "gives nothing"),
        ("1d4 potions", "only gold can"),
        ("2d6 gold, 5000 Law", "most allowed"),
        ("2d6 gold, 0 gold", "other than 0"),
    ],
)
def test_a_reward_that_cannot_be_read_awards_nothing(table, reward, words):
    table.refuses(words, "award-quest", quest="q", reward=reward)
