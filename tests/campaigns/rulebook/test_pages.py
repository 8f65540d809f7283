from pathlib import Path

import pytest

from campaigns.rulebook.chapters import search
from campaigns.rulebook.rulings import rulings_page
from rules.core.table import HouseRules
from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.games import GAMES
from tests.support.campaign_pages import get
from tests.support.reference_pages import words

CHAPTER = Chapter(
    "sea",
    "At sea",
    [
        "Melnibonéan barges never sink.",
        Heading("Storms"),
        Ruling("A calm lasts a day."),
        Grid(["Wind", "Speed"], [["Breeze", "4"], ["Gale", "9"]]),
    ],
)


def texts_of(block):
    if isinstance(block, Grid):
        return [" ".join(row) for row in block.rows]
    return [] if isinstance(block, HouseRule) else [getattr(block, "text", block)]


def test_every_chapter_shows_all_that_it_holds(any_cast):
    game = any_cast.campaign.game
    contents = words(get(any_cast, any_cast.spectator, "rules"))
    assert game.credit in contents
    for chapter in game.chapters(game.table_type()):
        assert chapter.title in contents
        page = words(get(any_cast, any_cast.spectator, "rules-chapter", chapter.key))
        texts = [" ".join(text.split()) for block in chapter.blocks for text in texts_of(block)]
        assert [text for text in texts if text not in page] == []


def test_house_rules_show_this_campaigns_choice(cast):
    rule = "Players may type in real dice A GM always may. Typed dice are marked in the log."
    assert f"House rule {rule} No" in words(get(cast, cast.alice, "rules-chapter", "dice"))
    cast.do("set-house-rules", real_dice=True)
    assert f"changed here {rule} Yes" in words(get(cast, cast.alice, "rules-chapter", "dice"))
    assert f"changed here {rule} Yes" in words(get(cast, cast.alice, "rules"))


def test_an_unknown_chapter_is_not_found(cast):
    assert get(cast, cast.alice, "rules-chapter", "cooking").status_code == 404


@pytest.mark.parametrize(
    ("query", "found"),
    [
        (" MELNIBONEAN  barge", ["Melnibonéan barges never sink."]),
        ("gale", [[["Gale", "9"]]]),
        ("storm calm", ["A calm lasts a day."]),
        ("barges calm", []),
        ("?!", []),
    ],
)
def test_search_finds_passages_and_rows_with_every_word(query, found):
    findings = search([CHAPTER], HouseRules(), query)
    assert [block.rows or block.text for finding in findings for block in finding.blocks] == found


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("4d6kh3", "keeping the highest three"),
        ("“highest three”?", "keeping the highest three"),
        ("<b>zzz", "“<b>zzz” in the rules"),
        ("x" * 101, "at most 100 characters"),
        ("\0", "a character that can't be stored"),
    ],
)
def test_the_search_page(cast, query, shown):
    assert shown in words(get(cast, cast.alice, "rules", q=query))


def test_the_rulings_page_is_up_to_date():
    written = (Path(__file__).parents[3] / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert written == rulings_page(), "Run: uv run python -m campaigns.rulebook.rulings docs/rulings.md"
    for game in GAMES.values():
        blocks = [block for chapter in game.chapters(game.table_type()) for block in chapter.blocks]
        assert [b.text for b in blocks if isinstance(b, Ruling) and f"- {b.text}\n" not in written] == []
