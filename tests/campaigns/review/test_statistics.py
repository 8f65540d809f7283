from collections import Counter

import pytest

from campaigns.models import Tallies
from campaigns.review.luck import tallies
from campaigns.review.luck.statistics import statistics
from tests.support.campaign_pages import get, one_line


def dice(reader):
    return {luck.name: luck.tally.dice for luck in statistics(reader)}


def test_an_empty_page_says_what_to_do(cast):
    assert "Roll some dice" in get(cast, cast.alice, "statistics").text
    assert "No rolls to judge" in get(cast, cast.alice, "statistics", who="nobody").text


def test_the_chart_and_its_table_show_the_faces_that_fell(cast):
    fell = Counter(die.face for die in cast.do("roll", by=cast.alice, expression="20d6").body.dice)
    page = get(cast, cast.bob, "statistics", who=cast.alice.key).text
    assert "Too few rolls to tell" in page
    for face in range(1, 7):
        assert f"<title>{face}: {fell[face]}</title>" in page
        assert f'<th scope="row">{face}</th> <td class="number">{fell[face]}<' in one_line(page)


def test_a_characters_checks_count_for_it_and_its_player(cast):
    brann = cast.add(name="Brann", attributes={"agility": 61})
    won = sum(cast.do("check", character=brann, attribute="agility").body.result["success"] for _ in range(5))
    counted = [(x.name, x.tally.checks, x.tally.successes, x.tally.expected) for x in statistics(cast.bob)]
    assert counted == [("alice", 5, won, pytest.approx(3)), ("Brann", 5, won, pytest.approx(3))]
    assert "promised about <b>3.0</b>" in one_line(get(cast, cast.alice, "statistics").text)


def test_typed_and_hidden_dice_do_not_count(cast):
    cast.do("roll", expression="1d6", faces=[6])
    cast.do("roll", by=cast.alice, expression="1d6")
    private = cast.do("roll", by=cast.alice, expression="2d6", visibility="private")
    cast.do("roll", by=cast.alice, expression="4d6", visibility="blind")
    assert [dice(who) for who in (cast.gm, cast.alice, cast.bob)] == [{"alice": n} for n in (7, 3, 1)]
    cast.do("reveal", seq=private.seq)
    assert [dice(who) for who in (cast.gm, cast.alice, cast.bob)] == [{"alice": n} for n in (7, 3, 3)]


def test_saved_counts_equal_a_fresh_count(cast, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(tallies, "FOLD_EVERY", 12)
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(11):
            cast.do("roll", by=cast.alice, expression="2d20")
    assert Tallies.objects.get().seq == 12
    cast.do("roll", by=cast.alice, expression="1d20")
    kept = statistics(cast.bob)
    Tallies.objects.all().delete()
    assert kept == statistics(cast.bob)
    assert dice(cast.bob) == {"alice": 23}
