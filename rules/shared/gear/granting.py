"""Items that come from outside the shop: ordinary finds, the GM's gifts, and those not yet identified."""

from typing import Annotated

from pydantic import Field

from rules.core.effects import MAX_PARTS
from rules.core.items import Item
from rules.core.outcome import Outcome
from rules.core.powers import Powers
from rules.core.sheet import Sheet
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Line, Name, name_key
from rules.errors import Forbidden, Refusal
from rules.shared.effects.writing import BonusInputs, EffectInputs, written_effect
from rules.shared.gear.finding import item_called
from rules.shared.gear.gold import GEAR_STAGES
from rules.shared.gear.items import Some, wearing, with_received
from rules.shared.gear.stash import stash_of, with_stash
from rules.shared.gear.wording import item_count, particulars
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import without
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.party import chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

# A weapon's bonus to one of these counts only when the roll is made with that weapon.
ROLLS_OF_A_WEAPON = ("attack", "damage", "parry", "block")


class AddItem(Some):
    item: Name
    note: Line = ""


class Grant(AddItem):
    looks_like: Name | None = Field(
        default=None,
        title="Unidentified, and looks like",
        description="Such as Murky potion. Players get only this name until you reveal the item.",
    )
    counts_as: Name | None = Field(
        default=None, description="The shop's weapon or armor whose figures it has. Players see this."
    )
    bonuses: Annotated[list[BonusInputs], Field(max_length=MAX_PARTS - 3)] = Field(
        default=[], title="Bonuses while it is worn or wielded"
    )
    healing: DiceText = Field(default="", title="A use heals", description="Such as 1d8+1.")
    effect: EffectInputs | None = Field(default=None, title="A use gives this effect")
    charges: int | None = Field(default=None, ge=1, le=1000, description="With none, a use consumes it.")


class Identify(Frozen):
    mark: Id = Field(title="Item", description="The item's `unidentified`.")


def add_item(scene: AnyScene, inputs: AddItem) -> Outcome:
    """Add an ordinary item that was found or made, for nothing. One with powers takes `grant-item`."""
    (sheet,) = chosen_party(scene, [inputs.character], "character")
    item = item_called(scene, inputs.item).but(quantity=inputs.quantity, note=inputs.note)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    if not scene.actor.gm and (item.powers_with(ware) or (ware and ware.price is None)):
        raise Forbidden(f"{item.name} is no ordinary item, so only a GM can give it.", "item")
    text = sentence(f"{sheet.name} adds {item_count(item.quantity, item.name)}", inputs.note)
    table = scene.table.with_ware_known(item.ware_key)
    return Outcome(text=text, sheets=[with_received(scene, sheet, item)], table=table)


def grant(scene: AnyScene, inputs: Grant) -> Outcome:
    """Give a character any item for nothing, with any powers. With `looks_like` it is unidentified."""
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster. Choose a player's character.", "character")
    item = _written_item(scene, sheet, inputs)
    if inputs.looks_like:
        return _grant_unidentified(scene, sheet, item, inputs)
    text = sentence(f"{sheet.name} gets {item_count(item.quantity, item.name)}", inputs.note)
    table = scene.table.with_ware_known(item.ware_key)
    return Outcome(text=text, sheets=[with_received(scene, sheet, item)], table=table, tags=["award"])


def _written_item(scene: AnyScene, sheet: Sheet, inputs: Grant) -> Item:
    wares = scene.game.wares(scene.table)
    item = item_called(scene, inputs.item).but(quantity=inputs.quantity, note=inputs.note)
    if inputs.counts_as:
        if name_key(inputs.counts_as) not in wares:
            raise Refusal(f"The shop has no {inputs.counts_as}.", "counts_as")
        item = item.but(base=wares[name_key(inputs.counts_as)].name)
    elif item.ware_key not in wares and (seeming := wares.get(name_key(inputs.looks_like or ""))):
        item = item.but(base=seeming.name if seeming.wearable else None)
    ware = wares.get(item.ware_key)
    powers = item.powers_with(ware) or Powers()
    bonuses = written_effect(scene, EffectInputs(name=item.name, bonuses=inputs.bonuses), [sheet]).bonuses
    for bonus in bonuses:
        if ware and ware.is_weapon and bonus.to in ROLLS_OF_A_WEAPON:
            powers = powers.but(wielded=(*powers.wielded, bonus))
        else:
            powers = powers.but(worn=(*powers.worn, bonus))
    if inputs.healing:
        powers = powers.but(healing=inputs.healing)
    if effect := inputs.effect:
        named = effect if effect.condition or effect.name else effect.but(name=item.name)
        with errors_under("effect"):
            powers = powers.but(effect=written_effect(scene, named, [sheet]))
    if bonuses or inputs.healing or inputs.effect:
        item = item.but(powers=powers)
    return item.but(charges=inputs.charges)


def _grant_unidentified(scene: AnyScene, sheet: Sheet, item: Item, inputs: Grant) -> Outcome:
    """The sheet gets nothing of the true item, so no page, file or roll that is made from it can tell."""
    mark = scene.outside.new_id()
    base = item.base if inputs.counts_as else None
    seeming = Item(name=str(inputs.looks_like), quantity=item.quantity, base=base, unidentified=mark)
    table = scene.table.with_ware_known(seeming.ware_key)
    told = f"{sheet.name} gets {item_count(item.quantity, seeming.name)}, unidentified."
    return Outcome(
        text=f"{told} It is {item.name}.",
        announcement=told,
        visibility=Visibility.GM,
        sheets=[with_received(scene, sheet, seeming)],
        table=table.but(true_items={**table.true_items, mark: item.but(quantity=1)}),
        tags=["award"],
    )


def identify(scene: AnyScene, inputs: Identify) -> Outcome:
    """Reveal an unidentified item, whoever has it by now. Its powers work from then on."""
    stash, true = stash_of(scene), scene.table.true_items.get(inputs.mark)
    holders = [sheet for sheet in scene.sheets.values() if _marked(sheet, inputs.mark)]
    lines = [line for holder in (*holders, stash) for line in _marked(holder, inputs.mark)]
    if not (lines or true):
        raise Refusal("That item has already been revealed.", "mark")
    table = scene.table.but(true_items=without(scene.table.true_items, inputs.mark))
    if not lines:
        return Outcome(text="An item that nobody has is forgotten.", table=table, visibility=Visibility.GM)
    # What an item from another campaign truly is stayed there.
    true = true or lines[0].but(unidentified=None)
    ware = scene.game.wares(table).get(true.ware_key)
    return Outcome(
        text=sentence(f"{lines[0].name} is revealed as {true.name}", particulars(true, ware)),
        sheets=[_revealed(scene, sheet, inputs.mark, true) for sheet in holders],
        table=with_stash(table, _revealed(scene, stash, inputs.mark, true)).with_ware_known(true.ware_key),
    )


def _marked(holder: Sheet, mark: str) -> list[Item]:
    return [item for item in holder.items.values() if item.unidentified == mark]


def _revealed(scene: AnyScene, holder: Sheet, mark: str, true: Item) -> Sheet:
    """Each line keeps its count and its wear, and stays in use if it can."""
    facts = {name: getattr(true, name) for name in ("name", "note", "base", "powers", "charges")}
    ware = scene.game.wares(scene.table).get(true.ware_key)
    for old in _marked(holder, mark):
        holder = holder.with_item(old.but(quantity=0))
        line = holder.line_for(old.but(**facts, unidentified=None, number=None, equipped=False))
        holder = holder.with_item(line)
        if old.equipped and line.can_be_equipped(ware):
            holder = wearing(scene, holder, line)
    return holder
