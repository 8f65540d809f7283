"""Gear as people write it on a paper sheet."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from rules.core.sheet import Sheet
from rules.core.table import Ware
from rules.core.values import Frozen
from rules.shared.support.wording import listed

W = TypeVar("W", bound=Ware)

COUNTED = (
    re.compile(r"(?P<count>[1-9]\d{0,4}) ?(?:[x×] | |×)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?(?: x|×|\() ?(?P<count>[1-9]\d{0,4})\)?", re.IGNORECASE),
)
ARMOR = re.compile(r" armou?r$", re.IGNORECASE)

EquipGear = Annotated[bool, Field(title="Wear and wield the best of it, if nothing is marked as equipped")]


def _spellings(name: str) -> Iterator[str]:
    """The name itself, then what "Leather armor", "Crossbow, light" or "daggers" may stand for."""
    yield name
    yield ARMOR.sub("", name)
    yield " ".join(reversed(name.split(",")))
    yield re.sub(r"s$", "", name, flags=re.IGNORECASE)


def read_item(name: str, find: Callable[[str], W | None]) -> tuple[str, int]:
    """The shop's name for an item, and how many the line counts: "50 arrows". An unknown one stays whole."""
    readings = [(name, 1)]
    for pattern in COUNTED:
        if found := pattern.fullmatch(name):
            readings.append((found["name"], int(found["count"])))
    for rest, count in readings:
        for spelling in _spellings(rest):
            if ware := find(spelling):
                return ware.name, count
    return name, 1


def starts_equipped(lines: Iterable[Frozen], *, asked: bool) -> bool:
    """Whether to equip a paper's gear: nothing is marked, and no line says that it is only carried."""
    said = [dict(line)["equipped"] for line in lines if "equipped" in line.model_fields_set]
    return not any(said) and (asked or not said)


def unknown_gear(sheet: Sheet, wares: Mapping[str, Ware]) -> Iterator[str]:
    if unknown := [item.name for item in sheet.items.values() if item.ware_key not in wares]:
        yield f"Carried, but with no effect until the GM adds figures to the shop: {listed(unknown)}."
