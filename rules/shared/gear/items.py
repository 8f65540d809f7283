"""What a character carries: equipping, giving and dropping it, and the GM's gifts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Item, Need, Sheet
from rules.core.table import Ware
from rules.core.values import Id, Line, Name, clean_line, name_key
from rules.core.view import Button, Choice, Form, Row, Section
from rules.errors import Refusal
from rules.shared.gear import gold
from rules.shared.support.common import OUTFITTING, AnyScene, coins, listed, sentence

Quantity = Annotated[int, Field(ge=1, le=100_000, title="How many")]
# A name, with room for the number of its line.
Label = Annotated[str, StringConstraints(min_length=1, max_length=65), BeforeValidator(clean_line)]


class OneItem(ForCharacter):
    item: Label


class Some(OneItem):
    quantity: Quantity = 1


class Give(Some):
    to: Id = Field(title="Give to")


class Grant(Some):
    item: Name
    note: Line = ""


def counted(quantity: int, name: str) -> str:
    return name if quantity == 1 else f"{quantity:,} × {name}"


def carried(sheet: Sheet, label: str) -> Item:
    """The line with this label, or the only one of this name."""
    if item := sheet.items.get(name_key(label)):
        return item
    lines = sheet.items_called(label)
    if not lines:
        raise Refusal(f"{sheet.name} carries no {label}.", "item")
    if len(lines) > 1:
        raise Refusal(f"Say which: {listed([line.label for line in lines], 'or')}.", "item")
    return lines[0]


def parting(sheet: Sheet, item: Item, quantity: int) -> Sheet:
    if quantity > item.quantity:
        raise Refusal(f"{sheet.name} has only {item.quantity:,}.", "quantity")
    return sheet.with_item(item.but(quantity=item.quantity - quantity))


def shedding(sheet: Sheet, item: Item, quantity: int) -> Sheet:
    """What is dropped or sold starts with the worn one, so that a spare can take its place."""
    return parting(sheet, item.unused(), quantity)


def receiving(scene: AnyScene, sheet: Sheet, item: Item) -> Sheet:
    """It goes into the pack, unless it can take the place of a ruined one of its name."""
    line = sheet.line_for(item.but(equipped=False, number=None))
    after = sheet.with_item(line)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    replaces = any(own.equipped and own.wear_on(ware).ruined for own in sheet.items_called(item.name))
    if replaces and not line.wear_on(ware).ruined:
        equipped: Sheet = scene.game.equip(scene, after, line.key)
        return equipped
    return after


def equip(scene: AnyScene, inputs: OneItem) -> Outcome:
    """Wear or wield a carried item, taking off whatever it replaces."""
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    item = carried(sheet, inputs.item)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    if item.equipped:
        raise Refusal(f"{item.label} is already equipped.", "item")
    if ware is None or not ware.wearable:
        raise Refusal(f"{item.name} can't be worn or wielded. A GM can give it figures in the shop.", "item")
    after = scene.game.equip(scene, sheet, item.key)
    off = [old.label for key, old in sheet.items.items() if old.equipped and not after.items[key].equipped]
    instead = f" in place of {' and '.join(off)}" if off else ""
    return Outcome(text=f"{sheet.name} equips {item.label}{instead}.", sheets=[after])


def unequip(scene: AnyScene, inputs: OneItem) -> Outcome:
    """Take off or put away an item, and go on carrying it."""
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    item = carried(sheet, inputs.item)
    if not item.equipped:
        raise Refusal(f"{item.label} is not equipped.", "item")
    return Outcome(
        text=f"{sheet.name} puts away {item.label}.", sheets=[sheet.with_item(item.but(equipped=False))]
    )


def drop(scene: AnyScene, inputs: Some) -> Outcome:
    """Drop, lose or use up some of an item."""
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    item = carried(sheet, inputs.item)
    text = f"{sheet.name} parts with {counted(inputs.quantity, item.label)}."
    return Outcome(text=text, sheets=[shedding(sheet, item, inputs.quantity)])


def give(scene: AnyScene, inputs: Give) -> Outcome:
    """Hand some of an item to another member of the party."""
    giver = scene.sheet(inputs.character, stages=OUTFITTING)
    taker, item = gold.receiver(scene, giver, inputs.to), carried(giver, inputs.item)
    # The one in use, with any wear, is the last to go.
    handed = item.spares(inputs.quantity) if inputs.quantity < item.quantity else item
    return Outcome(
        text=f"{giver.name} gives {counted(inputs.quantity, item.name)} to {taker.name}.",
        sheets=[parting(giver, item, inputs.quantity), receiving(scene, taker, handed)],
    )


def grant(scene: AnyScene, inputs: Grant) -> Outcome:
    """Give a character any item for nothing, whether or not the shop has it."""
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster. Choose a player's character.", "character")
    ware = scene.game.wares(scene.table).get(name_key(inputs.item))
    item = Item(name=ware.name if ware else inputs.item, quantity=inputs.quantity, note=inputs.note)
    text = sentence(f"{sheet.name} gets {counted(item.quantity, item.name)}", inputs.note)
    return Outcome(text=text, sheets=[receiving(scene, sheet, item)], tags=["award"])


def _particulars(item: Item, ware: Ware | None) -> str:
    """What tells it from another of its name."""
    return " · ".join(filter(None, [item.wear_on(ware).text, item.note]))


def carried_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    items = sheet.items.values() if sheet and scene.controls(sheet) else ()
    wares = scene.game.wares(scene.table)
    choices = [
        Choice(item.label, counted(item.quantity, item.label), _particulars(item, wares.get(item.ware_key)))
        for item in items
    ]
    return Form(choices={"item": choices})


def give_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    form = gold.give_form(scene, known)
    return replace(form, choices={**form.choices, **carried_form(scene, known).choices})


def grant_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Give", suggestions={"item": [w.name for w in scene.game.wares(scene.table).values()]})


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
    notes = ["Equipped" if item.equipped else "", ware.figures if ware else "", _particulars(item, ware)]
    value = f"× {item.quantity:,}" if item.quantity > 1 else ""
    return Row(item.label, value, note=" · ".join(filter(None, notes)), buttons=buttons)


def gear_section(scene: AnyScene, sheet: Sheet) -> Section:
    own, wares = {"character": sheet.id}, scene.game.wares(scene.table)
    purse = Row("Gold", coins(sheet.gold), buttons=[Button("Give", "give-gold", own, ask=True)])
    rows = [purse, *(item_row(sheet, item, wares.get(item.ware_key)) for item in sheet.items.values())]
    buttons = [Button("Shop", "buy", own, ask=True), Button("Grant an item", "grant-item", own, ask=True)]
    return Section("gear", "Gold and gear", rows, tab="gear", buttons=buttons)


ACTIONS: list[Action[Any]] = [
    Action(
        name="equip",
        title="Equip",
        inputs=OneItem,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=equip,
        form=carried_form,
        stages=OUTFITTING,
    ),
    Action(
        name="unequip",
        title="Put away",
        inputs=OneItem,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=unequip,
        form=carried_form,
        stages=OUTFITTING,
    ),
    Action(
        name="drop",
        title="Drop or use up",
        inputs=Some,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=drop,
        form=carried_form,
    ),
    Action(
        name="give",
        title="Give an item",
        inputs=Give,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=give,
        form=give_form,
    ),
    Action(
        name="grant-item",
        title="Grant an item",
        inputs=Grant,
        who=Who.GM,
        run=grant,
        form=grant_form,
        stages=OUTFITTING,
    ),
]
