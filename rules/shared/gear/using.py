"""Using an item: drinking a potion, or spending a charge."""

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.items import Item
from rules.core.outcome import Outcome, Step
from rules.core.powers import Powers
from rules.core.sheet import Sheet, Status
from rules.core.values import Id, Label
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect, worsened
from rules.shared.effects.wording import gain_text, healing_sentence, status_sentence
from rules.shared.gear.items import carried, without_quantity
from rules.shared.gear.wording import use_sentence
from rules.shared.support.party import chosen_holder
from rules.shared.support.scene import AnyScene


class UseItem(Overrulable):
    item: Label
    target: Id | None = Field(default=None, title="On", description="Leave it empty to use it on yourself.")


def why_unusable(item: Item, powers: Powers | None) -> str:
    if item.unidentified:
        return f"{item.label} is unidentified. Tell the GM that you try it, and they can reveal it."
    if item.charges == 0:
        return f"{item.label} has no charges left."
    if item.charges is None and not (powers and powers.usable):
        return f"{item.label} has no use that the rules know. Drop it to use it up."
    return ""


def usable_items(scene: AnyScene, sheet: Sheet) -> list[Item]:
    wares = scene.game.wares(scene.table)
    items = sheet.items.values()
    return [item for item in items if not why_unusable(item, item.powers_with(wares.get(item.ware_key)))]


def _spent(sheet: Sheet, item: Item) -> Sheet:
    if item.charges is None:
        return without_quantity(sheet, item, 1)
    if item.quantity == 1:
        return sheet.with_item(item.but(charges=item.charges - 1))
    return without_quantity(sheet, item, 1).plus_item(item.spares(1).but(charges=item.charges - 1))


def use_item(scene: AnyScene, inputs: UseItem) -> Outcome:
    """Use an `item` on its owner, or on a `target` in the party. That takes a charge, or else the item."""
    user = scene.sheet(inputs.character)
    item = carried(user, inputs.item)
    powers = item.powers_with(scene.game.wares(scene.table).get(item.ware_key)) or Powers()
    if reason := why_unusable(item, powers):
        raise Refusal(reason, "item")
    user = _spent(user, item)
    before = chosen_holder(scene.with_sheets([user]), inputs.target or user.id, "target")
    if powers.usable and before.status == Status.DEAD:
        raise Refusal(f"{before.name} is dead.", "target")
    effect = worsened(before, powers.effect) if powers.effect else None
    if effect:
        check_room(before, effect.name, "item")

    target, steps, said = before, [], [use_sentence(user, item, before)]
    if powers.healing:
        dice = parse(powers.healing)
        rolled = dice.roll(scene.dice, "healing")
        points = max(0, rolled.total)
        healed = scene.game.heal(scene, target, points)
        working = f"Healing, {dice.text}: {rolled.working}"
        steps = [Step(text=working, faces=rolled.faces, total=rolled.total), *healed.steps]
        target = healed.sheet
        said.append(healing_sentence(before, points, target.life - before.life, ""))
    if effect:
        target = with_effect(scene, target, effect)
        said.append(gain_text([target], effect))
    if target.settled().status != before.status:
        said.append(status_sentence(target.settled()))
    sheets = [target] if target.id == user.id else [user, target]
    return Outcome(text=" ".join(said), steps=steps, sheets=sheets)
