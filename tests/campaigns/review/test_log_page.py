import html
import re
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from django.urls import reverse

from campaigns.review.log import search
from tests.support.campaign_pages import get, post


def listed(reply):
    return [int(seq) for seq in re.findall(r'data-seq="(\d+)"', reply.text)]


def scrolled(cast, who, **query):
    """The entries on each page, following "Older entries" to the end."""
    reply, pages = get(cast, who, "log", **query), []
    while True:
        pages.append(listed(reply))
        older = re.search(r'class="log-older"\s+hx-get="([^"]+)"', reply.text)
        if older is None:
            return pages
        reply = cast.client(who).get(html.unescape(older[1]), headers={"HX-Request": "true"})
        assert "<html" not in reply.text


@pytest.fixture
def brann(cast):
    """Entries 2 to 9 are as numbered below."""
    brann = cast.add(name="Brann", attributes={"agility": 60})  # 2
    cast.do("check", character=brann, attribute="agility", faces=[10])  # 3
    post(cast, cast.gm, "night-start", name="The Ford")  # 4
    cast.do("check", character=brann, attribute="agility", faces=[90])  # 5
    cast.do("note", by=cast.bob, text="The ŹDŹBŁO is 100% O’Brien's")  # 6
    cast.do("check", by=cast.alice, character=brann, attribute="agility", visibility="blind")  # 7
    post(cast, cast.gm, "night-end")  # 8
    cast.do("roll", by=cast.alice, expression="1d6")  # 9
    return brann


def test_each_filter_finds_its_entries(cast, brann):
    for query, found in [
        ({}, [9, 8, 7, 6, 5, 4, 3, 2, 1]),
        ({"player": cast.alice.key}, [9]),
        ({"character": brann}, [5, 3, 2]),
        ({"kind": "check"}, [5, 3]),
        ({"outcome": "success"}, [3]),
        ({"outcome": "failure"}, [5]),
        ({"night": 4}, [8, 7, 6, 5, 4]),
        ({"q": "  o'brien  źdźbło "}, [6]),
        ({"q": "100%"}, [6]),
        ({"q": "_"}, []),
        ({"character": brann, "night": 4, "kind": "check", "q": "", "since": ""}, [5]),
    ]:
        assert listed(get(cast, cast.alice, "log", **query)) == found, query


def test_a_gm_finds_what_is_hidden_from_players(cast, brann):
    assert listed(get(cast, cast.gm, "log", kind="check", player=cast.alice.key)) == [7]


def test_the_form_shows_the_filters_in_the_address(cast, brann):
    page = get(cast, cast.alice, "log", character=brann, night=4, q="<script>").text
    assert f'<option value="{brann}" selected>Brann<' in page
    assert '<option value="4" selected>The Ford<' in page
    assert 'value="&lt;script&gt;"' in page
    assert "No entry matches" in page


def test_days_are_the_readers_own(cast):
    with patch("django.utils.timezone.now", return_value=datetime(2100, 3, 1, 20, tzinfo=UTC)):
        cast.do("note", text="Late")
    browser, url = cast.client(cast.alice), reverse("log", args=[cast.campaign.id])
    day = {"since": "2100-03-02", "until": "2100-03-02"}
    assert listed(browser.get(url, day)) == []
    browser.cookies["tz"] = "Asia/Tokyo"
    assert listed(browser.get(url, day)) == [2]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"q": "x" * 201}, "at most 200"),
        ({"q": "a\x00b"}, "be stored (U+0000)"),
        ({"since": "soon"}, "date"),
        ({"since": "2030-01-02", "until": "2030-01-01"}, "comes before the first"),
        ({"night": "1"}, "No game night"),
        ({"player": "00000000-0000-0000-0000-000000000000"}, "no such player"),
        ({"outcome": "draw"}, "success"),
        ({"before": "9" * 30}, "The most allowed"),
    ],
)
def test_a_bad_filter_gets_a_message(cast, query, message):
    reply = get(cast, cast.alice, "log", **query)
    assert reply.status_code == 400
    assert message in "".join(re.findall(r'class="errorlist.*?</ul>', reply.text))


def test_scrolling_shows_every_entry_once(cast):
    for number in range(60):
        cast.do("note", text="odd" if number % 2 else "even")
    assert scrolled(cast, cast.alice) == [list(range(61, 31, -1)), list(range(31, 1, -1)), [1]]
    assert scrolled(cast, cast.alice, kind="note") == [list(range(61, 31, -1)), list(range(31, 1, -1))]


@pytest.mark.parametrize("first_try", [1, 2, 3, 4])
def test_a_long_search_goes_on_in_steps_that_hidden_entries_do_not_shift(cast, monkeypatch, first_try):
    monkeypatch.setattr(search, "FIRST_TRY", first_try)
    monkeypatch.setattr(search, "SCAN", 3)
    for text in ["needle", "hay", "hay", "hay", "hay", "needle"]:
        cast.do("note", text=text)
        cast.do("note", text="needle", visibility="gm")
    assert scrolled(cast, cast.alice, q="needle") == [[12], [2], []]


@pytest.mark.parametrize(("page", "queries"), [("log", 8), ("statistics", 6), ("nights", 5), ("members", 4)])
def test_queries_do_not_grow_with_the_log(cast, django_assert_num_queries, page, queries):
    browser, url = cast.client(cast.alice), reverse(page, args=[cast.campaign.id])
    for rolls in (1, 35):
        for _ in range(rolls):
            cast.do("roll", by=cast.alice, expression="1d20")
        browser.get(url)
        with django_assert_num_queries(queries):
            browser.get(url)
