"""Sums as people type them: a number of gold pieces, or coins such as "2 gp 5 sp"."""

import re
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter

from rules.core.numbers import plain_digits, read_number
from rules.core.values import Gold, Line, gold_number, name_key
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

MOST_GOLD = 1_000_000_000
METALS = {"copper": "cp", "silver": "sp", "gold": "gp", "platinum": "pp"}
COIN = re.compile(
    r"(?P<count>[\d.,][\d.,'/ ]*)(?P<coin>[csgp]p|copper|silver|gold|platinum)s?(?: pieces?| coins?)?\.?"
    r"(?:,? and | ?[,+] ?| )?"
)
_GOLD: TypeAdapter[Decimal] = TypeAdapter(Gold)
_LINE: TypeAdapter[str] = TypeAdapter(Line)


def coins_in(text: str) -> list[tuple[Decimal, str]]:
    """How many of each coin the text names. It is empty unless the whole text is a list of coins."""
    rest = name_key(plain_digits(_LINE.validate_python(text)))
    counted = []
    while found := COIN.match(rest):
        count = _GOLD.validate_python(read_number(found["count"], "Enter an amount, such as 3 gp."))
        counted.append((count, METALS.get(found["coin"], found["coin"])))
        rest = rest[found.end() :]
    return [] if rest else counted


def _gold_or_coins(value: object) -> Decimal | str:
    if not isinstance(value, str):
        return _GOLD.validate_python(value)
    if coins_in(value):
        return _LINE.validate_python(value)
    return _GOLD.validate_python(read_number(value, "Enter an amount, such as 12 or 3 gp."))


def as_typed(gold: Decimal | str) -> float | str:
    return gold if isinstance(gold, str) else gold_number(gold)


# Coins stay text until `in_gold` has the game that gives them their worth.
Money = Annotated[
    Decimal | str,
    PlainValidator(_gold_or_coins, json_schema_input_type=float | str),
    PlainSerializer(as_typed, return_type=Any),
    Field(description="A number of gold pieces, or the game's coins, such as 3 gp."),
]


def in_gold(scene: AnyScene, money: Decimal | str) -> Decimal:
    """What an input called `gold` is worth. Nothing is refused, as it would be a mistake."""
    gold = _worth(scene, money) if isinstance(money, str) else money
    if not gold:
        raise Refusal("Give an amount other than 0.", "gold")
    return gold


def _worth(scene: AnyScene, text: str) -> Decimal:
    worth = scene.game.sheet_type.COINS
    gold = Decimal(0)
    for count, coin in coins_in(text):
        if coin not in worth:
            raise Refusal(f"{scene.game.name} has no {coin}. Give it in {listed(worth, 'or')}.", "gold")
        gold += count * worth[coin]
    if gold > MOST_GOLD:
        raise Refusal(f"The most allowed is {MOST_GOLD:,} gold.", "gold")
    if gold != round(gold, 2):
        raise Refusal("That can't be counted out: the least is a hundredth of a gold piece.", "gold")
    return round(gold, 2)
