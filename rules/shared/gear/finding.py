"""From the name that someone gives an item to the item itself."""

import re
from collections.abc import Callable, Iterator, Mapping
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
COUNTED = (
    re.compile(r"(?P<count>[1-9]\d{0,4}) ?(?:[x×] | |×)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) ?(?: x|×|\() ?(?P<count>[1-9]\d{0,4})\)?", re.IGNORECASE),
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


def _singular_too(find: Find, name: str) -> Ware | None:
    return ware_spelled(find, name) or find(re.sub(r"s$", "", name, flags=re.IGNORECASE))


def _shop_item(name: str, find: Find) -> Item | None:
    ware = find(name)
    return Item(name=ware.name) if ware else enchanted_item(name, find)


def _counted_item(name: str, find: Find) -> Item | None:
    """Such as "50 arrows" or "Dagger x3"."""
    for pattern in COUNTED:
        found = pattern.fullmatch(name)
        if found and (item := _shop_item(found["name"], partial(_singular_too, find))):
            return item.but(quantity=int(found["count"]))
    return None


def listed_item(name: str, find: Find) -> Item | None:
    """What a line in a list of gear stands for in the shop, where "daggers" needs no count."""
    return _shop_item(name, partial(_singular_too, find)) or _counted_item(name, find)


def item_called(scene: AnyScene, name: str, quantity: int) -> Item:
    """The shop's item of this name, with any plus or count in it, or else a thing with no figures."""
    find = partial(named, scene.game.wares(scene.table))
    item = _shop_item(name, partial(ware_spelled, find)) or _counted_item(name, find) or Item(name=name)
    return item.but(quantity=item.quantity * quantity)


def with_its_plus(wares: Mapping[str, Ware], item: Item) -> Item:
    """A stored `Longsword +1` may be a bare name. It has the figures that it would be granted with."""
    if item.base or item.powers or item.unidentified or item.ware_key in wares:
        return item
    granted = enchanted_item(item.name, partial(ware_spelled, partial(named, wares)))
    return item.but(base=granted.base, powers=granted.powers, equipped=False) if granted else item
