"""Gear as people write it on a paper sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Annotated, TypeVar

from pydantic import Field

from rules.core.items import Item
from rules.core.sheet import Sheet
from rules.core.table import Ware
from rules.core.values import Frozen
from rules.shared.gear.finding import Find, enchanted_item, ware_spelled
from rules.shared.gear.wording import particulars
from rules.shared.support.wording import listed, sentence

AnyItem = TypeVar("AnyItem", bound=Item)

# The API takes these on a line of gear, but a form has no room for them.
UNTYPED_FIELDS = ("items.base", "items.powers", "items.charges", "items.unidentified")

COUNTED = (
    re.compile(r"(?P<count>[1-9]\d{0,4}) ?(?:[x×] | |×)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?(?: x|×|\() ?(?P<count>[1-9]\d{0,4})\)?", re.IGNORECASE),
)

EquipGear = Annotated[bool, Field(title="Wear and wield the best of it, if nothing is marked as equipped")]


def _ware_listed(find: Find, name: str) -> Ware | None:
    """A list of gear may also say "daggers"."""
    return ware_spelled(find, name) or find(re.sub(r"s$", "", name, flags=re.IGNORECASE))


def read_item(line: AnyItem, find: Find) -> AnyItem:
    """A line with the shop's name, and any count or plus in it: "50 arrows". An unknown one stays whole."""
    if line.base or line.unidentified:
        return line
    readings = [(line.name, line.quantity)]
    for pattern in COUNTED:
        if found := pattern.fullmatch(line.name):
            readings.append((found["name"], line.quantity * int(found["count"])))
    for name, quantity in readings:
        if ware := _ware_listed(find, name):
            return line.but(name=ware.name, quantity=quantity)
        if item := enchanted_item(name, partial(_ware_listed, find)):
            return line.but(
                name=item.name, quantity=quantity, base=item.base, powers=line.powers or item.powers
            )
    return line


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
