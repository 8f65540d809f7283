"""The words for gold, items and prices."""

from decimal import Decimal

from rules.core.effects import Bonus
from rules.core.items import Item
from rules.core.powers import Powers
from rules.core.sheet import Sheet
from rules.core.table import Ware
from rules.shared.effects.wording import ends_text, figures_text
from rules.shared.support.wording import coins, counted, names, sentence, signed


def item_count(quantity: int, name: str) -> str:
    return name if quantity == 1 else f"{quantity:,} × {name}"


def particulars(item: Item, ware: Ware | None) -> str:
    """What tells it from another of its name."""
    parts = [item.wear_on(ware).text, *_powers_text(item.powers_with(ware) or Powers())]
    if item.unidentified:
        parts.append("Unidentified")
    if item.charges is not None:
        parts.append(counted(item.charges, "charge"))
    return " · ".join(filter(None, [*parts, item.note]))


def _powers_text(powers: Powers) -> list[str]:
    parts = []
    if powers.wielded:
        parts.append(f"{_bonuses_text(powers.wielded)} with it")
    if powers.worn:
        parts.append(f"{_bonuses_text(powers.worn)} while equipped")
    if powers.healing:
        parts.append(f"heals {powers.healing}")
    if effect := powers.effect:
        parts.append(f"{figures_text(effect) or effect.name} {ends_text(effect)}".strip())
    return parts


def _bonuses_text(bonuses: tuple[Bonus, ...]) -> str:
    return ", ".join(f"{bonus.to} {signed(bonus.amount)}" for bonus in bonuses)


def use_verb(item: Item) -> str:
    return "Drink" if "potion" in item.key and item.charges is None else "Use"


def use_sentence(user: Sheet, item: Item, target: Sheet) -> str:
    text = f"{user.name} {use_verb(item).lower()}s {item.name}"
    if target.id != user.id:
        text = f"{user.name} uses {item.name} on {target.name}"
    if item.charges:
        text += f", leaving {counted(item.charges - 1, 'charge')}"
    return f"{text}."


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
