"""General goods and stock potions, read when first asked for. A potion is of the lowest caster level."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from rules.core.effects import Bonus, Effect
from rules.core.powers import Powers
from rules.core.values import name_key
from rules.elric.data import read_rows


class Good(NamedTuple):
    name: str
    shelf: str
    price: Decimal
    bundle: int = 1
    note: str = ""
    powers: Powers | None = None


def _good(row: Mapping[str, str]) -> Good:
    return Good(row["name"], row["shelf"], Decimal(row["gold"]), int(row["bundle"]), row.get("note", ""))


def _potion(row: Mapping[str, str]) -> Good:
    effect = None
    if "to" in row:
        bonus = Bonus(to=row["to"], amount=int(row["amount"]), type=row["type"])
        effect = Effect(name=row["name"], source="A potion", bonuses=(bonus,), rounds=int(row["rounds"]))
    powers = Powers(healing=row.get("healing", ""), effect=effect)
    return Good(f"Potion of {row['name']}", "Potions", Decimal(row["gold"]), powers=powers)


@cache
def goods() -> Mapping[str, Good]:
    rows = [*map(_potion, read_rows("potions.csv")), *map(_good, read_rows("goods.csv"))]
    return {name_key(good.name): good for good in rows}
