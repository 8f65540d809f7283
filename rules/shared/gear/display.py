"""Gear as a sheet shows it, and the GM's own items and prices."""

from rules.core.sheet import Item, Sheet
from rules.core.table import Ware
from rules.core.view import Button, Row, Section
from rules.shared.gear.wording import particulars, price_tag
from rules.shared.support.prepared import is_prepared
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins


def item_row(sheet: Sheet, item: Item, ware: Ware | None) -> Row:
    own = {"character": sheet.id, "item": item.label}
    buttons = []
    if action := item.wear_on(ware).mended_by:
        buttons.append(Button("Repair", action, own, ask=True))
    if item.equipped:
        buttons.append(Button("Put away", "unequip", own))
    elif ware and ware.wearable:
        buttons.append(Button("Equip", "equip", own))
    buttons.append(Button("Give", "give", own, ask=True))
    if ware and ware.price:
        buttons.append(Button("Sell", "sell", own, ask=True))
    buttons.append(Button("Drop", "drop", own, ask=True))
    notes = ["Equipped" if item.equipped else "", ware.figures if ware else "", particulars(item, ware)]
    value = f"× {item.quantity:,}" if item.quantity > 1 else ""
    return Row(item.label, value, note=" · ".join(filter(None, notes)), buttons=buttons)


def gear_section(scene: AnyScene, sheet: Sheet) -> Section:
    own, wares = {"character": sheet.id}, scene.game.wares(scene.table)
    purse = Row("Gold", coins(sheet.gold), buttons=[Button("Give", "give-gold", own, ask=True)])
    rows = [purse, *(item_row(sheet, item, wares.get(item.ware_key)) for item in sheet.items.values())]
    buttons = [Button("Shop", "buy", own, ask=True), Button("Grant an item", "grant-item", own, ask=True)]
    return Section("gear", "Gold and gear", rows, tab="gear", buttons=buttons)


def shop_section(scene: AnyScene) -> Section:
    """For the GM screen."""
    rows = [
        Row(
            ware.name,
            "Only GMs know of it" if is_prepared(scene, "wares", key) else price_tag(ware),
            note=ware.figures,
            buttons=[
                Button("Change", "set-ware", {"like": ware.name}, ask=True),
                Button("Remove", "remove-ware", {"item": ware.name}),
            ],
        )
        for key, ware in scene.table.wares.items()
    ]
    return Section(
        "shop",
        "Your items and prices",
        rows,
        tab="gear",
        buttons=[Button("Add or change an item", "set-ware", ask=True)],
        empty="The shop has the game's items and prices. You can add items and change any figure.",
    )
