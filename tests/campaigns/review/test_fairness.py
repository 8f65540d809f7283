import random

import pytest

from campaigns.review.luck.charts import chart
from campaigns.review.luck.fairness import chi_square_tail, findings, judge, spread_test
from campaigns.review.luck.ledger import Tally
from rules.core.outcome import Step
from rules.dice.expression import Face


def tally_of(sides, faces):
    tally = Tally()
    tally.count(Step(text="", faces=[Face(sides, face, True) for face in faces]))
    return tally


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (11.070, 5, 0.05), (15.086, 5, 0.01), (36.191, 19, 0.01), (0, 3, 1)],
)
def test_the_tail_matches_the_printed_tables(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, abs=1e-4)


def test_pearsons_test_by_hand():
    # 60 rolls expect 10 a face: (25 + 4 + 1 + 4 + 0 + 100) / 10 = 13.4, with 5 degrees of freedom.
    assert spread_test([5, 8, 9, 8, 10, 20]) == pytest.approx(0.0199, abs=1e-4)


def test_thin_counts_are_pooled():
    # 30 rolls of a d20 make 5 groups that expect 6: (4 + 4) / 6 = 4/3.
    # With 4 degrees of freedom, Q = e^-x (1 + x) at x = 2/3.
    counts = [2, 2, 2, 2, 1, 1, 1, 1, *[2, 1] * 6]
    assert spread_test(counts) == pytest.approx(0.8557, abs=1e-4)


def test_successes_against_their_odds_by_hand():
    # 60 of 100 even chances: (10 - 0.5) / 5 = 1.9 standard deviations.
    tally = Tally()
    for number in range(100):
        tally.count(Step(text="", success=number < 60, chance=0.5))
    (finding,) = findings(tally)
    assert finding.p == pytest.approx(0.0574, abs=1e-4)


def test_high_or_low_by_hand():
    # 24 twos and 12 ones on a d2: 6 above the expected 18, with a standard deviation of 3.
    (finding,) = findings(tally_of(2, [2] * 24 + [1] * 12))
    assert (finding.p, finding.oddity) == (pytest.approx(0.0455, abs=1e-4), "The dice run high.")


def test_the_three_verdicts():
    assert judge(tally_of(6, [1] * 29)).kind == "too_few"
    assert judge(tally_of(6, [1, 2, 3, 4, 5, 6] * 5)).kind == "fair"
    assert judge(tally_of(6, [1] * 30)).kind == "odd"
    assert "The d6 favours some faces" in judge(tally_of(6, [3, 4] * 30)).explanation


def test_fair_dice_are_seldom_called_odd():
    dice = random.Random(1)
    verdicts = [judge(tally_of(20, dice.choices(range(1, 21), k=100))).kind for _ in range(1000)]
    # At the promised 1%, more than 20 in 1,000 would happen less than once in 500 seeds.
    assert verdicts.count("odd") <= 20


def test_a_chart_is_drawn_to_scale():
    drawn = chart(4, [22, 11, 0, 11])
    assert [bar.height for bar in drawn.bars] == [110, 55, 0, 55]
    assert (drawn.expected, drawn.expected_y) == (11, 55)


def test_a_d100_is_charted_in_fives():
    bars = chart(100, tally_of(100, [1, 5, 6, 100]).faces[100]).bars
    assert [(bar.faces, bar.rolled) for bar in bars if bar.rolled] == [
        ("1 to 5", 2),
        ("6 to 10", 1),
        ("96 to 100", 1),
    ]
