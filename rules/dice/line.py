"""A line in the dice box: one roll or several, each perhaps against a number, as chat programs take them."""

import re
from typing import NamedTuple

from rules.dice.expression import Expression
from rules.dice.misreadings import CRITICAL, REPEATED, parse_as_meant
from rules.dice.notation import COMMAND, MAX_DICE, NotationError, blank, check_length

MAX_ROLLS = 20

TO_GM = re.compile(r"[\s\ufeff]*[/!](?:gmroll|gmr|gr)(?![a-ce-z])", re.IGNORECASE)
AGAINST = re.compile(
    r"(?<![^\W\d])(?:(?:vs\.?|versus|against)\s*(?:ac|dc)?|dc)\s*(\d{1,9})\b(?!\s*[-+*/])", re.IGNORECASE
)
# A comma or a semicolon, unless it is in a [tag].
SEPARATOR = re.compile(r"[,;](?![^\[]*\](?!\]))")


class Wanted(NamedTuple):
    expression: Expression
    against: int | None = None


class DiceLine(NamedTuple):
    rolls: list[Wanted]
    to_gm: bool


def parse_line(text: str) -> DiceLine:
    """What is taken out of the text is blanked, so that a message still counts characters as typed."""
    check_length(text)
    to_gm = TO_GM.match(text)
    if command := to_gm or COMMAND.match(text):
        text = blank(text, command.start(), command.end())
    times = 1
    if repeated := REPEATED.match(text):
        times, text = int(repeated[1]), blank(text, 0, repeated.start(2))
    rolls = _rolls(text)
    if not 1 <= times * len(rolls) <= MAX_ROLLS:
        raise NotationError(f"A line takes from 1 to {MAX_ROLLS} rolls")
    if times * sum(roll.expression.root.dice() for roll in rolls) > MAX_DICE:
        raise NotationError(f"A roll takes at most {MAX_DICE:,} dice in all")
    return DiceLine(rolls * times, bool(to_gm))


def _rolls(text: str) -> list[Wanted]:
    formulas = text.partition("#")[0]
    # The comma in "1d8, 19-20" parts no rolls.
    cuts = [] if CRITICAL.search(formulas) else [found.start() for found in SEPARATOR.finditer(formulas)]
    starts, ends = [0, *(cut + 1 for cut in cuts)], [*cuts, len(text)]
    rolls = [_roll(blank(text[:end], 0, start)) for start, end in zip(starts, ends, strict=True)]
    if cuts and not all(roll.expression.root.dice() for roll in rolls):
        raise NotationError("A comma parts two rolls, such as 1d20, 1d8. Write numbers without one")
    return rolls


def _roll(text: str) -> Wanted:
    if against := AGAINST.search(text.partition("#")[0]):
        return Wanted(parse_as_meant(blank(text, against.start(), against.end())), int(against[1]))
    return Wanted(parse_as_meant(text))
