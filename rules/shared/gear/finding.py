"""From the name that someone gives an item to the item itself."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from rules.core.items import Item
from rules.core.table import Ware
from rules.core.values import name_key
from rules.shared.support.naming import named
from rules.shared.support.scene import AnyScene

Find = Callable[[str], Ware | None]

# "Longsword +1", "Longsword (+1)" and "+1 longsword"
ENCHANTED = (
    re.compile(r"(?P<name>.+?),? ?\(?\+ ?(?P<plus>[1-5])\)?"),
    re.compile(r"\+ ?(?P<plus>[1-5]) (?P<name>.+)"),
)
ARMOR = re.compile(r" armou?r$", re.IGNORECASE)


def ware_spelled(find: Find, name: str) -> Ware | None:
    """The ware of this name, or else the one that "Leather armor" or "Crossbow, light" stands for."""
    spellings = (name, ARMOR.sub("", name), " ".join(reversed(name.split(","))))
    return next(filter(None, map(find, spellings)), None)


def ware_called(scene: AnyScene, name: str) -> Ware | None:
    return ware_spelled(partial(named, scene.game.wares(scene.table)), name)


def pluses(name: str) -> Iterator[tuple[str, int]]:
    """Each way to read a name as a plainer one with a plus."""
    for pattern in ENCHANTED:
        if found := pattern.fullmatch(name_key(name)):
            yield found["name"], int(found["plus"])


def enchanted_item(name: str, find: Find) -> Item | None:
    """A weapon or armor of the shop's with a plus."""
    for plain, plus in pluses(name):
        if (ware := find(plain)) and (powers := ware.enchanted(plus)):
            return Item(name=ware.name).but(name=f"{ware.name} +{plus}", base=ware.name, powers=powers)
    return None


def counting_as(item: Item, ware: Ware) -> Item:
    """With the ware's figures, and what any plus in its own name gives such a thing."""
    powers = next((ware.enchanted(plus) for _, plus in pluses(item.name)), None)
    return item.but(base=ware.name, powers=powers)


def item_called(scene: AnyScene, name: str) -> Item:
    """The shop's item of this name, or one with a plus, or else a thing with no figures."""
    if ware := ware_called(scene, name):
        return Item(name=ware.name)
    return enchanted_item(name, partial(ware_called, scene)) or Item(name=name)
