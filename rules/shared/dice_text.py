"""Dice that are written down now and rolled later, such as a weapon's damage."""

from typing import Annotated

from pydantic import AfterValidator

from rules.core.values import Line
from rules.dice.notation import parse
from rules.errors import Refusal

MOST_FROM_DICE = 10_000
MOST_DICE = 100


def _rollable(text: str) -> str:
    if not text:
        return text
    try:
        expression = parse(text)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    if max(expression.maximum, -expression.minimum) > MOST_FROM_DICE:
        raise ValueError(f"These dice could pass {MOST_FROM_DICE:,}, which is the limit.")
    if expression.root.dice() > MOST_DICE:
        raise ValueError(f"The limit here is {MOST_DICE} dice.")
    return text


DiceText = Annotated[Line, AfterValidator(_rollable)]  # may be empty
