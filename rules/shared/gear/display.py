"""Gear as a sheet shows it, and the GM's own items and prices."""

from rules.core.items import Item
from rules.core.sheet import Sheet, Stage
from rules.core.table import Ware
from rules.core.view import Button, Row, Section
from rules.shared.gear.finding import with_its_plus
from rules.shared.gear.granting import still_unidentified
from rules.shared.gear.using import usable_items, why_unusable
from rules.shared.gear.wording import item_count, particulars, price_tag, use_verb
from rules.shared.support.prepared import is_prepared
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins


def item_row(sheet: Sheet, item: Item, ware: Ware | None) -> Row:
    own = {"character": sheet.id, "item": item.label}
    buttons = []
    if not why_unusable(item, item.powers_with(ware)):
        buttons += [
            Button(use_verb(item), "use-item", own),
            Button("Use on…", "use-item", own, ask=True),
        ]
    if item.unidentified:
        buttons.append(Button("Reveal", "identify-item", {"mark": item.unidentified}))
    if action := item.wear_on(ware).mended_by:
        buttons.append(Button("Repair", action, own, ask=True))
    if item.equipped:
        buttons.append(Button("Put away", "unequip", own))
    elif item.can_be_equipped(ware):
        buttons.append(Button("Equip", "equip", own))
    buttons.append(Button("Give", "give", own, ask=True))
    if ware and ware.price:
        buttons.append(Button("Sell", "sell", own, ask=True))
    buttons.append(Button("Drop", "drop", own, ask=True))
    notes = ["Equipped" if item.equipped else "", ware.figures if ware else "", particulars(item, ware)]
    value = f"× {item.quantity:,}" if item.quantity > 1 else ""
    return Row(item.label, value, note=" · ".join(filter(None, notes)), buttons=buttons)


def use_buttons(scene: AnyScene, sheet: Sheet) -> list[Button]:
    """For the turn banner, while the sheet has anything to drink or use."""
    items = usable_items(scene, sheet)
    if not items:
        return []
    only = {"item": items[0].label} if len(items) == 1 else {}
    return [Button("Use item", "use-item", {"character": sheet.id, **only}, ask=True)]


def gear_section(scene: AnyScene, sheet: Sheet) -> Section:
    own, wares = {"character": sheet.id}, scene.game.wares(scene.table)
    money = [
        Button("Spend", "spend-gold", own, ask=True),
        Button("Receive", "receive-gold", own, ask=True),
        Button("Give", "give-gold", own, ask=True),
    ]
    purse = Row("Gold", coins(sheet.gold), buttons=money)
    items = [with_its_plus(wares, item) for item in sheet.items.values()]
    rows = [purse, *(item_row(sheet, item, wares.get(item.ware_key)) for item in items)]
    buttons = [
        Button("Shop", "buy", own, ask=True),
        Button("Add an item", "add-item", own, ask=True),
    ]
    if not sheet.monster:
        buttons.append(Button("Put in the stash", "put-in-stash", own, ask=True))
    buttons.append(Button("Grant an item", "grant-item", own, ask=True))
    return Section("gear", "Gold and gear", rows, tab="gear", buttons=buttons)


def stash_sections(scene: AnyScene, sheet: Sheet) -> list[Section]:
    """The party's stash, while there is anything in it."""
    own, table, rows = {"character": sheet.id}, scene.table, []
    if table.stash_gold:
        buttons = [Button("Take", "take-from-stash", own, ask=True), Button("Split", "share-stash", ask=True)]
        rows.append(Row("Gold", coins(table.stash_gold), buttons=buttons))
    for item in table.stash.values():
        take = Button("Take", "take-from-stash", {**own, "item": item.label}, ask=item.quantity > 1)
        note = particulars(item, scene.game.wares(table).get(item.ware_key))
        rows.append(Row(item_count(item.quantity, item.label), note=note, buttons=[take]))
    if not rows or sheet.stage != Stage.ACTIVE or sheet.monster:
        return []
    return [Section("stash", "The party's stash", rows, tab="gear")]


def unidentified_sections(scene: AnyScene) -> list[Section]:
    """For the GM screen: what each unidentified item really is, and who has it."""
    rows = []
    for mark, true in still_unidentified(scene).items():
        holders = [(s.name, s.items) for s in scene.everyone()] + [("the stash", scene.table.stash)]
        seen = [
            f"{i.name} ({who})" for who, items in holders for i in items.values() if i.unidentified == mark
        ]
        facts = particulars(true, scene.game.wares(scene.table).get(true.ware_key))
        note = " · ".join(filter(None, [", ".join(seen) or "Not with the party", facts]))
        rows.append(Row(true.name, note=note, buttons=[Button("Reveal", "identify-item", {"mark": mark})]))
    return [Section("unidentified", "Unidentified items", rows, tab="gear")] if rows else []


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
