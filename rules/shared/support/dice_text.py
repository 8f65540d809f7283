"""Dice typed into an input, to roll now or to keep, such as a weapon's damage."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from rules.core.validation import JUST_TYPED
from rules.core.values import Line
from rules.dice.expression import Expression
from rules.dice.misreadings import parse_as_meant
from rules.dice.notation import parse
from rules.errors import Refusal

MOST_FROM_DICE = 10_000
MOST_DICE = 100


def rollable(text: str, info: ValidationInfo) -> str:
    if not text:
        return text
    try:
        expression = parse_as_meant(text) if info.context == JUST_TYPED else parse(text)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    if max(expression.maximum, -expression.minimum) > MOST_FROM_DICE:
        raise ValueError(f"These dice could pass {MOST_FROM_DICE:,}, which is the limit.")
    if expression.root.dice() > MOST_DICE:
        raise ValueError(f"The limit here is {MOST_DICE} dice.")
    return text


DiceText = Annotated[Line, AfterValidator(rollable)]  # may be empty


def read_dice(text: str, field: str) -> Expression:
    """Dice notation from an input, with any complaint shown beside that input."""
    try:
        return parse_as_meant(text)
    except Refusal as refusal:
        raise Refusal(refusal.message, field) from None
