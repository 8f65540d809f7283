"""Gear as people write it on a paper sheet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from rules.core.items import Item
from rules.core.sheet import Sheet
from rules.core.table import Ware
from rules.core.values import Frozen
from rules.shared.gear.finding import Find, listed_item
from rules.shared.gear.wording import particulars
from rules.shared.support.wording import listed, sentence

AnyItem = TypeVar("AnyItem", bound=Item)

# The API takes these on a line of gear, but a form has no room for them.
UNTYPED_FIELDS = ("items.base", "items.powers", "items.charges", "items.unidentified")


EquipGear = Annotated[bool, Field(title="Wear and wield the best of it, if nothing is marked as equipped")]


def read_item(line: AnyItem, find: Find) -> AnyItem:
    """A line with the shop's name, and any count or plus in it: "50 arrows". An unknown one stays whole."""
    if line.base or line.unidentified:
        return line
    item = listed_item(line.name, find)
    if item is None:
        return line
    quantity = line.quantity * item.quantity
    return line.but(name=item.name, quantity=quantity, base=item.base, powers=line.powers or item.powers)


def starts_equipped(lines: Iterable[Frozen], *, asked: bool) -> bool:
    """Whether to equip a paper's gear: nothing is marked, and no line says that it is only carried."""
    said = [dict(line)["equipped"] for line in lines if "equipped" in line.model_fields_set]
    return not any(said) and (asked or not said)


def unknown_gear(sheet: Sheet, wares: Mapping[str, Ware]) -> Iterator[str]:
    for item in sheet.items.values():
        if item.powers:
            yield sentence(f"{item.name} has powers", particulars(item, wares.get(item.ware_key)))
    if unknown := [i.name for i in sheet.items.values() if i.ware_key not in wares and not i.powers]:
        yield f"Carried, but with no effect until the GM adds figures to the shop: {listed(unknown)}."
