"""Dice among ordinary words."""

import pytest

from rules.shared.adventure.dice_in_text import dice_in, only_dice


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("It bites for 2d6+3.", ["2d6+3"]),
        ("Roll d%, then a d20 or 1D100!", ["d%", "d20", "1D100"]),
        ("2d6 + 1d4 − 1 fire", ["2d6 + 1d4 − 1"]),
        ("4d6kh3; 1d6/1d8", ["4d6kh3", "1d6", "1d8"]),
        ("Take 2d6!", ["2d6"]),
        ("3d6×1,000gp and 3d6gp", ["3d6×1000", "3d6"]),
        ("(1d4+1) x 10 feet (or 10+1d6)", ["(1d4+1) x 10", "10+1d6"]),
        ("Axe (1d12+4/x3), bow (1d8 x3), sword 1d8+1 19-20", ["1d12+4", "1d8", "1d8+1"]),
        ("1d6 – 3 of them flee", ["1d6"]),
        ("a 1d6-foot pit", ["1d6"]),
        ("造成2d6点伤害", ["2d6"]),
        ("Room D4, D20 Elric, the d20 System and square d5", []),
        ("3d printing, 2d, and4, 1d6x, #1d2d3d, 4d4b", []),
        ("map-2d6.png, 2d6.png, 1d6@example.org, https://example.org/1d6/", []),
        ("0b0e7a52-4d12-4d10-8d20-0d6", []),
        ("0d6, 1d0 and 9999d6", []),
    ],
)
def test_the_dice_in(text, formulas):
    assert [found.dice.formula for found in dice_in(text)] == formulas


@pytest.mark.parametrize(
    ("text", "formula"),
    [("1d20 + 5", "1d20 + 5"), ("/r 1d6!", "1d6!"), ("d20", "d20"), ("D4", None), ("1d6 goblins", None)],
)
def test_a_text_that_is_only_dice(text, formula):
    dice = only_dice(text)
    assert (dice and dice.formula) == formula
