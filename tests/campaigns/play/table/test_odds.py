"""The dice box's chart."""

import pytest

from tests.support.page_reading import Page


def odds(reader, expression):
    return Page(reader.client.get(reader.url("odds"), {"expression": expression}))


def test_two_dice(alice):
    page = odds(alice, "2D6")
    assert page.html.count("<rect") == 11
    assert "Average 7 " in page.text
    # 6 ways in 36, and 21 in 36 for seven or more.
    assert " 7 16.7% 58.3% " in page.text


def test_many_totals_share_bars(alice):
    page = odds(alice, "d%")
    assert page.html.count("<rect") == 50
    assert page.text.endswith("99 to 100 2% 2%")


@pytest.mark.parametrize(("expression", "said"), [("100d100", "From 100 to 10000."), ("2000d6", "1,000")])
def test_what_has_no_chart_says_why(alice, expression, said):
    assert said in odds(alice, expression).text
