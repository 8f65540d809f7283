"""From the name that someone gives an item to the item itself."""

import re
from collections.abc import Callable

from rules.core.items import Item
from rules.core.table import Ware
from rules.core.values import name_key
from rules.shared.support.scene import AnyScene

# "Longsword +1", "Longsword (+1)" and "+1 longsword"
ENCHANTED = (
    re.compile(r"(?P<name>.+?),? ?\(?\+ ?(?P<plus>[1-5])\)?"),
    re.compile(r"\+ ?(?P<plus>[1-5]) (?P<name>.+)"),
)


def enchanted_item(name: str, find: Callable[[str], Ware | None]) -> Item | None:
    """A weapon or armor of the shop's with a plus."""
    for pattern in ENCHANTED:
        found = pattern.fullmatch(name_key(name))
        ware = find(found["name"]) if found else None
        if found and ware and (powers := ware.enchanted(int(found["plus"]))):
            return Item(name=ware.name).but(
                name=f"{ware.name} +{found['plus']}", base=ware.name, powers=powers
            )
    return None


def item_called(scene: AnyScene, name: str) -> Item:
    """The shop's item of this name, or one with a plus, or else a thing with no figures."""
    wares = scene.game.wares(scene.table)
    if ware := wares.get(name_key(name)):
        return Item(name=ware.name)
    return enchanted_item(name, wares.get) or Item(name=name)
