"""Finding dice among ordinary words, where "room D4", "3d printing" and an address are none."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.dice.expression import Expression
from rules.dice.misreadings import parse_as_meant
from rules.dice.notation import MODIFIER
from rules.errors import Refusal

# Not \w, since Chinese and Japanese put no space around dice.
LETTER = r"[0-9A-Za-z_À-ÖØ-öø-ɏ]"
UNIT = r"(?:[csgp]p|hp|xp|ft|lbs?)\b"
# Without a count, only a small d and a die that people own.
DIE = r"(?:[0-9]{1,4}[dD](?:[0-9]{1,5}|%)|d(?:100|00|10|12|20|30|[23468]|%)|D%)"
DICE = rf"{DIE}(?:{MODIFIER})*(?<!!)(?:(?!{LETTER})|(?={UNIT}|x[0-9]))"
NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?![0-9])"
# A dash between spaces is punctuation, and "1d8 x3" is a weapon's critical hit.
SIGN = r"(?:[-+−–*x×]| [-+−*x×] | ?\+ ?| [-−](?=[0-9]))"
SUM = rf"(?:{NUMBER}(?: ?\+ ?|[*×]))?{DICE}(?:{SIGN}(?:{DICE}|{NUMBER}(?![dD][0-9%]))){{0,20}}"
IN_TEXT = re.compile(
    rf"(?<!{LETTER})(?<![#=@])(?<!{LETTER}[-.])(?>\({SUM}\) ?[*x×] ?{NUMBER}|{SUM})"
    r"(?![.@][0-9a-z]| (?:Elric|[Ss]ystem|Modern)\b)"
)
ADDRESS = re.compile(r"(?:https?://|www\.)\S+")


class FoundDice(NamedTuple):
    start: int
    end: int
    dice: Expression


def dice_in(text: str) -> Iterator[FoundDice]:
    """Whatever only looks like dice, or is past a limit, is passed over."""
    for found in IN_TEXT.finditer(ADDRESS.sub(lambda address: " " * len(address[0]), text)):
        try:
            dice = parse_as_meant(found[0].replace(",", ""))
        except Refusal:
            continue
        yield FoundDice(found.start(), found.end(), dice)


def only_dice(text: str) -> Expression | None:
    """The dice, if the text is nothing else. `[[1d20 + 5]]` is a roll, and `[[1d6 goblins]]` a title."""
    if not IN_TEXT.search(text):
        return None
    try:
        dice = parse_as_meant(text)
    except Refusal:
        return None
    return None if dice.label else dice
