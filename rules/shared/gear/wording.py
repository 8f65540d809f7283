"""The words for gold, items and prices."""

from decimal import Decimal

from rules.core.sheet import Item, Sheet
from rules.core.table import Ware
from rules.shared.support.wording import coins, names, sentence


def item_count(quantity: int, name: str) -> str:
    return name if quantity == 1 else f"{quantity:,} × {name}"


def particulars(item: Item, ware: Ware | None) -> str:
    """What tells it from another of its name."""
    return " · ".join(filter(None, [item.wear_on(ware).text, item.note]))


def price_tag(ware: Ware) -> str:
    if ware.price is None:
        return "Not for sale"
    if ware.bundle > 1:
        return f"{coins(ware.price)} gold for {ware.bundle}"
    return f"{coins(ware.price)} gold"


def gold_award_sentence(sheets: list[Sheet], gold: Decimal, reason: str, *, split: bool) -> str:
    verb = "pay" if gold < 0 else "get"
    amount = f"{coins(abs(gold))} gold"
    if len(sheets) == 1:
        return sentence(f"{names(sheets)} {verb}s {amount}", reason)
    shared = "between them" if split else "each"
    return sentence(f"{names(sheets)} {verb} {amount} {shared}", reason)


def ware_sentence(ware: Ware, *, prepared: bool, known_before: bool) -> str:
    """For an item that a GM has added or changed."""
    if prepared:
        text = f"{ware.name} is prepared, and the players don't know of it"
    elif known_before:
        text = f"The shop's {ware.name} is changed"
    else:
        text = f"The shop now has {ware.name}"
    return sentence(text, ", ".join(filter(None, [price_tag(ware).lower(), ware.figures])))
