"""Sums as people type them: a number of gold pieces, or coins such as "2 gp 5 sp"."""

import re
from collections.abc import Mapping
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
COIN_NAME = re.compile(r"(?<![a-z])([csgp]p|copper|silver|gold|platinum)s?\b")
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


def worth_of_a_pip(scene: AnyScene, dice: str) -> Decimal:
    """Dice count gold, unless they name another coin, as "3d6*10 sp" does."""
    names = COIN_NAME.findall(name_key(dice.partition("#")[0]))
    named = {METALS.get(name, name) for name in names}
    if len(named) > 1:
        raise Refusal("Dice can count only one kind of coin, such as 3d6*10 gp.", "gold")
    return _coin_worth(scene, named.pop() if named else "gp")


def _coin_worth(scene: AnyScene, coin: str) -> Decimal:
    worth: Mapping[str, Decimal] = scene.game.sheet_type.COINS
    if coin not in worth:
        raise Refusal(f"{scene.game.name} has no {coin}. Give it in {listed(worth, 'or')}.", "gold")
    return worth[coin]


def _worth(scene: AnyScene, text: str) -> Decimal:
    gold = sum((count * _coin_worth(scene, coin) for count, coin in coins_in(text)), Decimal(0))
    if gold > MOST_GOLD:
        raise Refusal(f"The most allowed is {MOST_GOLD:,} gold.", "gold")
    if gold != round(gold, 2):
        raise Refusal("That can't be counted out: the least is a hundredth of a gold piece.", "gold")
    return round(gold, 2)
