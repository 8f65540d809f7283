"""What a character carries: equipping, giving and dropping it."""

from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.items import Item
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.values import Id, Label, name_key
from rules.errors import Refusal
from rules.shared.gear.finding import with_its_plus
from rules.shared.gear.gold import GEAR_STAGES, receiver
from rules.shared.gear.wording import item_count
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

Quantity = Annotated[int, Field(ge=1, le=100_000, title="How many")]


class OneItem(ForCharacter):
    item: Label


class Some(OneItem):
    quantity: Quantity = 1


class Give(Some):
    to: Id = Field(title="Give to")


def carried(sheet: Sheet, label: str) -> Item:
    """The line with this label, or the only one of this name. A line that has gone stands for no other."""
    if item := sheet.items.get(name_key(label)):
        return item
    lines = sheet.items_called(label)
    if not lines:
        raise Refusal(f"{sheet.name} carries no {label}.", "item")
    labels = listed([line.label for line in lines], "or")
    if len(lines) > 1:
        raise Refusal(f"Say which: {labels}.", "item")
    if name_key(label) in sheet.former_items:
        raise Refusal(f"That {label} has gone. Do you mean {labels}?", "item")
    return lines[0]


def without_quantity(sheet: Sheet, item: Item, quantity: int) -> Sheet:
    if quantity > item.quantity:
        raise Refusal(f"{sheet.name} has only {item.quantity:,}.", "quantity")
    return sheet.with_item(item.but(quantity=item.quantity - quantity))


def without_worn_first(sheet: Sheet, item: Item, quantity: int) -> Sheet:
    """What is dropped or sold starts with the worn one, so that a spare can take its place."""
    return without_quantity(sheet, item.unused(), quantity)


def with_received(scene: AnyScene, sheet: Sheet, item: Item) -> Sheet:
    """It goes into the pack, unless it can take the place of a ruined one of its name."""
    line = sheet.line_for(item.but(equipped=False, number=None))
    after = sheet.with_item(line)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    replaces = any(own.equipped and own.wear_on(ware).ruined for own in sheet.items_called(item.name))
    if replaces and not line.wear_on(ware).ruined:
        equipped: Sheet = scene.game.equip(scene, after, line.key)
        return equipped
    return after


def wearing(scene: AnyScene, sheet: Sheet, item: Item) -> Sheet:
    """Weapons and armor go by the game's rules. A ring or the like takes the place of nothing."""
    ware = scene.game.wares(scene.table).get(item.ware_key)
    if ware is None or not ware.wearable:
        return sheet.with_item(item.but(equipped=True))
    equipped: Sheet = scene.game.equip(scene, sheet, item.key)
    return equipped


def handed_over(item: Item, quantity: int) -> Item:
    """The one in use, with any wear, is the last to go."""
    return item.spares(quantity) if quantity < item.quantity else item


def equip(scene: AnyScene, inputs: OneItem) -> Outcome:
    """Wear or wield a carried item, taking off whatever it replaces."""
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    item = with_its_plus(scene.game.wares(scene.table), carried(sheet, inputs.item))
    sheet = sheet.with_item(item)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    if item.equipped:
        raise Refusal(f"{item.label} is already equipped.", "item")
    if not item.can_be_equipped(ware):
        raise Refusal(f"{item.name} can't be worn or wielded. A GM can give it figures in the shop.", "item")
    after = wearing(scene, sheet, item)
    off = [old.label for key, old in sheet.items.items() if old.equipped and not after.items[key].equipped]
    instead = f" in place of {' and '.join(off)}" if off else ""
    return Outcome(text=f"{sheet.name} equips {item.label}{instead}.", sheets=[after])


def unequip(scene: AnyScene, inputs: OneItem) -> Outcome:
    """Take off or put away an item, and go on carrying it."""
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    item = carried(sheet, inputs.item)
    if not item.equipped:
        raise Refusal(f"{item.label} is not equipped.", "item")
    return Outcome(
        text=f"{sheet.name} puts away {item.label}.", sheets=[sheet.with_item(item.but(equipped=False))]
    )


def drop(scene: AnyScene, inputs: Some) -> Outcome:
    """Drop, lose or use up some of an item."""
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    item = carried(sheet, inputs.item)
    text = f"{sheet.name} parts with {item_count(inputs.quantity, item.label)}."
    return Outcome(text=text, sheets=[without_worn_first(sheet, item, inputs.quantity)])


def give(scene: AnyScene, inputs: Give) -> Outcome:
    """Hand some of an item to another member of the party."""
    giver = scene.sheet(inputs.character, stages=GEAR_STAGES)
    taker, item = receiver(scene, giver, inputs.to), carried(giver, inputs.item)
    handed = handed_over(item, inputs.quantity)
    return Outcome(
        text=f"{giver.name} gives {item_count(inputs.quantity, item.name)} to {taker.name}.",
        sheets=[without_quantity(giver, item, inputs.quantity), with_received(scene, taker, handed)],
        table=scene.table.with_ware_known(item.ware_key) if giver.monster else None,
    )
