"""Text that is good arithmetic, but that people type to mean something else.

These are refused as they are typed, with the form that works. What is already stored is not checked again.
"""

import re

from rules.dice.expression import Expression
from rules.dice.notation import NotationError, parse

CRITICAL = re.compile(
    r"\s*(?:/\s*(?:1\d\s*[-−–]\s*20|20|[x×*]\s*\d)|[(,\s]\s*1\d[-−–]20|[(,]\s*[x×]\d)(?!\d)", re.IGNORECASE
)
REPEATED = re.compile(r"\s*(\d+)\s*#\s*(\(?\d*d[\d%].*)", re.IGNORECASE | re.DOTALL)
TIMES_AFTER = re.compile(r"(.*d[\d%].*[-−–+]\s*(?:\d+\s*|\d*d\d+\s+(?=[x×]\d)))[x×]\s*(\d+)", re.IGNORECASE)
TIMES_BEFORE = re.compile(r"(\d+)\s*x\s*(\d*d[\d%].*)", re.IGNORECASE)
BONUS = re.compile(r"[-−–+]\s*\d+")
RANGE = re.compile(r"(\d+)[-–](\d+)")


def parse_as_meant(text: str) -> Expression:
    """One roll, as someone has just typed it."""
    if REPEATED.match(text):
        raise NotationError("Only one roll can go here. Leave out the number and the # in front")
    if critical := CRITICAL.search(text.partition("#")[0]):
        raise NotationError(
            f"“{text[critical.start() :].strip()[:12]}” is for critical hits, and is no part of the dice. "
            f"Write {text[: critical.start()].strip()[:40]}"
        )
    expression = parse(text)
    formula = expression.formula
    if found := TIMES_AFTER.fullmatch(formula):
        raise _times(found[1].strip(), found[2])
    if found := TIMES_BEFORE.fullmatch(formula):
        raise _times(found[2], found[1])
    if BONUS.fullmatch(formula):
        raise NotationError(f"“{formula}” has no dice. Say which to add it to, such as 1d20{formula}")
    if (found := RANGE.fullmatch(formula)) and int(found[1]) < int(found[2]):
        low, high = int(found[1]), int(found[2])
        bonus = f"{low - 1:+}" if low != 1 else ""
        raise NotationError(f"For a number from {low} to {high}, write 1d{high - low + 1}{bonus}")
    return expression


def _times(dice: str, times: str) -> NotationError:
    return NotationError(
        f"“x” could mean two things here. Write ({dice}) * {times} to multiply the total, "
        f"or {times}#{dice} in the dice box for separate rolls"
    )
