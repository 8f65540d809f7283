"""Items that come from outside the shop: ordinary finds, the GM's gifts, and those not yet identified."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from rules.core.effects import MAX_PARTS
from rules.core.items import MAX_ITEMS, Item, TrueItem
from rules.core.outcome import Outcome
from rules.core.powers import Powers
from rules.core.sheet import Sheet
from rules.core.table import Table, Visibility, Ware
from rules.core.validation import validate
from rules.core.values import Frozen, Id, Line, Name, name_key
from rules.errors import Forbidden, Refusal
from rules.shared.effects.writing import BonusInputs, EffectInputs, written_effect
from rules.shared.gear.finding import counting_as, item_called, ware_called
from rules.shared.gear.gold import GEAR_STAGES
from rules.shared.gear.items import Some, wearing, with_received
from rules.shared.gear.stash import stash_of, with_stash
from rules.shared.gear.wording import item_count, particulars
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import without
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.party import chosen_holder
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
    sheet = chosen_holder(scene, inputs.character)
    item = item_called(scene, inputs.item, inputs.quantity).but(note=inputs.note)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    if not scene.actor.gm and (item.powers_with(ware) or (ware and ware.price is None)):
        raise Forbidden(f"{item.name} is no ordinary item, so only a GM can give it.", "item")
    text = sentence(f"{sheet.name} adds {item_count(item.quantity, item.name)}", inputs.note)
    table = scene.table.with_ware_known(item.ware_key)
    return Outcome(text=text, sheets=[with_received(scene, sheet, item)], table=table)


def grant(scene: AnyScene, inputs: Grant) -> Outcome:
    """Give a character any item for nothing, with any powers. With `looks_like` it is unidentified."""
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    if sheet.monster and sheet.is_creature:
        raise Refusal(f"{sheet.name} is a monster. Choose a player's character.", "character")
    item = written_item(scene, sheet, inputs)
    if inputs.looks_like:
        return _grant_unidentified(scene, sheet, item, inputs)
    text = sentence(f"{sheet.name} gets {item_count(item.quantity, item.name)}", inputs.note)
    table = scene.table.with_ware_known(item.ware_key)
    return Outcome(text=text, sheets=[with_received(scene, sheet, item)], table=table, tags=["award"])


def _seeming_ware(scene: AnyScene, inputs: Grant) -> Ware | None:
    """The shop's item whose figures the players see, if the item's own name is not to decide that."""
    if inputs.counts_as:
        ware = ware_called(scene, inputs.counts_as)
        if ware is None:
            raise Refusal(f"The shop has no {inputs.counts_as}.", "counts_as")
        return ware
    ware = ware_called(scene, inputs.looks_like) if inputs.looks_like else None
    return ware if ware and ware.wearable else None


def seeming_item(scene: AnyScene, inputs: Grant) -> Item:
    """What the players get of an unidentified item. Nothing in it comes from the true one."""
    item, ware = Item(name=str(inputs.looks_like)), _seeming_ware(scene, inputs)
    return item.but(base=ware.name) if ware and name_key(ware.name) != item.ware_key else item


def written_item(scene: AnyScene, sheet: Sheet, inputs: Grant) -> Item:
    """What the item truly is. A disguise gives it figures only if it has none of its own."""
    wares = scene.game.wares(scene.table)
    item = item_called(scene, inputs.item, inputs.quantity).but(note=inputs.note)
    seeming = _seeming_ware(scene, inputs)
    if seeming and not (inputs.looks_like and item.ware_key in wares):
        item = counting_as(item, seeming)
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


def disguised(scene: AnyScene, item: Item, inputs: Grant) -> tuple[Item, Table]:
    """Its holder gets nothing of the true item, so no page, file or roll that is made from it can tell."""
    mark = scene.outside.new_id()
    seeming = seeming_item(scene, inputs).but(quantity=item.quantity, unidentified=mark)
    true_items = {**_with_room(scene), mark: validate(TrueItem, item.but(quantity=1).tree())}
    return seeming, scene.table.with_ware_known(seeming.ware_key).but(true_items=true_items)


def _grant_unidentified(scene: AnyScene, sheet: Sheet, item: Item, inputs: Grant) -> Outcome:
    seeming, table = disguised(scene, item, inputs)
    told = f"{sheet.name} gets {item_count(item.quantity, seeming.name)}, unidentified."
    return Outcome(
        text=f"{told} It is {item.name}.",
        announcement=told,
        visibility=Visibility.GM,
        sheets=[with_received(scene, sheet, seeming)],
        table=table,
        tags=["award"],
    )


def still_unidentified(scene: AnyScene) -> dict[str, TrueItem]:
    """The true items that someone holds in disguise, by their marks."""
    holders = (*scene.sheets.values(), stash_of(scene))
    held = {item.unidentified for holder in holders for item in holder.items.values()}
    return {mark: true for mark, true in scene.table.true_items.items() if mark in held}


def _with_room(scene: AnyScene) -> dict[str, TrueItem]:
    """A truth is kept until its room is needed, as an undo or a character file may bring its item back."""
    kept: dict[str, TrueItem] = scene.table.true_items
    if len(kept) < MAX_ITEMS:
        return kept
    held = still_unidentified(scene)
    spare = next((mark for mark in kept if mark not in held), None)
    if spare is None:
        raise Refusal(f"{MAX_ITEMS} items are unidentified already. Reveal one first.", "looks_like")
    return without(kept, spare)


def identify(scene: AnyScene, inputs: Identify) -> Outcome:
    """Reveal an unidentified item, whoever has it by now. Its powers work from then on."""
    table, stash = scene.table, stash_of(scene)
    holders = [sheet for sheet in scene.sheets.values() if _marked(sheet, inputs.mark)]
    lines = [line for holder in (*holders, stash) for line in _marked(holder, inputs.mark)]
    if not lines:
        raise Refusal("That item has already been revealed, or nobody has it any more.", "mark")
    # A player's own character file has no truths.
    true = table.true_items.get(inputs.mark) or lines[0].but(unidentified=None)
    if isinstance(true, TrueItem) and true.ware and true.ware_key not in scene.game.wares(table):
        table = table.but(
            wares=table.wares | validate(type(table), {"wares": {true.ware_key: true.ware}}).wares
        )
        scene = replace(scene, table=table)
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
