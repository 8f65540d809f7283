"""Equipping weapons, armor and shields, and which of them need the same hand."""

from rules.core.items import Item
from rules.core.values import name_key
from rules.elric.checks.bonuses import worn
from rules.elric.data.equipment import ElricWare, Group, Kind, Use
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable


def equip(sheet: ElricSheet, table: ElricTable, key: str) -> ElricSheet:
    """Put on or take up an item. It replaces another of its kind, and whatever needs the same hand."""
    ware = table.ware(sheet.items[key].ware_key)
    items = {
        other: item.but(equipped=False) if ware and clash(ware, table.ware(item.ware_key)) else item
        for other, item in sheet.items.items()
    }
    return sheet.but(items={**items, key: sheet.items[key].but(equipped=True)})


def with_gear_equipped(sheet: ElricSheet, table: ElricTable) -> ElricSheet:
    """With each item equipped that replaces nothing, the dearest first."""
    wares = {}
    for key, item in sheet.items.items():
        ware = table.ware(item.ware_key)
        if ware and ware.wearable:
            wares[key] = ware
    for key in sorted(wares, key=lambda key: -(wares[key].price or 0)):
        if not any(sheet.items[other].equipped and clash(wares[key], wares[other]) for other in wares):
            sheet = equip(sheet, table, key)
    return sheet


def shield_in_the_way(sheet: ElricSheet, table: ElricTable, weapon: str) -> Item | None:
    """The shield that must be put away to attack with the weapon of this label."""
    line = sheet.items.get(name_key(weapon))
    ware = table.ware(line.ware_key) if line else None
    shield = shield_in_use(sheet, table)
    if ware and shield and clash(ware, shield):
        return sheet.items_called(shield.name)[0]
    return None


def clash(one: ElricWare, other: ElricWare | None) -> bool:
    """Whether the two can't be equipped together."""
    if other is None:
        return False
    if {one.kind, other.kind} == {Kind.WEAPON, Kind.SHIELD}:
        weapon, shield = (one, other) if one.kind == Kind.WEAPON else (other, one)
        return needs_both_hands(weapon) and not is_buckler(shield)
    return one.kind == other.kind != Kind.GOODS


def needs_both_hands(weapon: ElricWare) -> bool:
    return weapon.use == Use.TWO_HANDED or weapon.group in (Group.BOWS, Group.CROSSBOWS)


def why_not_two_hands(sheet: ElricSheet, table: ElricTable, ware: ElricWare, *, thrown: bool = False) -> str:
    if thrown or ware.use not in (Use.ONE_HANDED, Use.TWO_HANDED) or ware.name == "Rapier":
        return f"{ware.name} gains nothing from a second hand here."
    shield = shield_in_use(sheet, table)
    if shield and not is_buckler(shield):
        return "One hand holds a shield."
    return ""


def shield_in_use(sheet: ElricSheet, table: ElricTable) -> ElricWare | None:
    return next((piece for piece in worn(sheet, table) if piece.kind == Kind.SHIELD), None)


def is_buckler(shield: ElricWare) -> bool:
    return "buckler" in name_key(shield.name)
