"""The shop: buying and selling."""

from decimal import ROUND_DOWN, Decimal
from typing import Annotated

from pydantic import Field

from rules.core.items import Item
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage
from rules.core.values import Gold, name_key
from rules.errors import Forbidden, Refusal
from rules.shared.gear.gold import GEAR_STAGES, paying
from rules.shared.gear.items import OneItem, Some, carried, with_received, without_worn_first
from rules.shared.gear.wording import item_count
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import coins

RESALE = Decimal("0.5")
AGREED = "Leave it empty for the usual price."


class Buy(OneItem):
    quantity: Annotated[int, Field(ge=1, le=1000)] = Field(
        default=1, title="How many", description="For arrows and the like, how many bundles."
    )
    price: Gold | None = Field(default=None, title="Agreed price for all", description=AGREED)


class Sell(Some):
    price: Gold | None = Field(default=None, title="Agreed price for all", description=AGREED)


def agreed_price(scene: AnyScene, name: str, usual: Decimal | None, agreed: Decimal | None) -> Decimal:
    if agreed is not None and not scene.actor.gm:
        raise Forbidden("Only a GM can set a price.", "price")
    price = usual if agreed is None else agreed
    if price is None:
        raise Refusal(f"{name} has no price. A GM can name one.", "item")
    return price


def purchase(scene: AnyScene, inputs: Buy) -> tuple[Sheet, str]:
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    ware = scene.game.wares(scene.table).get(name_key(inputs.item))
    if ware is None:
        raise Refusal(f"The shop has no {inputs.item}.", "item")
    usual = None if ware.price is None else ware.price * inputs.quantity
    cost = agreed_price(scene, ware.name, usual, inputs.price)
    item = Item(name=ware.name).but(quantity=inputs.quantity * ware.bundle)
    after = with_received(scene, paying(sheet, cost, "item"), item)
    return after, f"{item_count(item.quantity, item.name)} for {coins(cost)} gold"


def buy(scene: AnyScene, inputs: Buy) -> Outcome:
    """Buy from the shop. Only a GM may name another `price`."""
    sheet, deal = purchase(scene, inputs)
    table = scene.table.with_ware_known(name_key(inputs.item))
    return Outcome(text=f"{sheet.name} buys {deal}.", sheets=[sheet], table=table)


def _returnable(scene: AnyScene, sheet: Sheet, item: Item) -> int:
    """Until a character is finished, a purchase can be taken back. Starting gear was never paid for."""
    if sheet.stage != Stage.CREATING:
        return 0
    free: int = scene.game.starting_gear(sheet).get(item.ware_key, 0)
    return max(0, sum(line.quantity for line in sheet.items_called(item.name)) - free)


def sale(scene: AnyScene, inputs: Sell) -> tuple[Sheet, str]:
    sheet = scene.sheet(inputs.character, stages=GEAR_STAGES)
    item = carried(sheet, inputs.item)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    usual = None
    # The shop's price is that of an ordinary one.
    if ware and ware.price is not None and not (item.powers or item.unidentified or item.charges is not None):
        returned = min(inputs.quantity, _returnable(scene, sheet, item))
        worth = ware.price * (returned + RESALE * (inputs.quantity - returned)) / ware.bundle
        usual = worth.quantize(Decimal("0.01"), ROUND_DOWN)
    price = agreed_price(scene, item.name, usual, inputs.price)
    after = without_worn_first(sheet, item, inputs.quantity).but(gold=sheet.gold + price)
    return after, f"{item_count(inputs.quantity, item.label)} for {coins(price)} gold"


def sell(scene: AnyScene, inputs: Sell) -> Outcome:
    """Sell an item at half the shop's price, or return it in creation. Only a GM may name another `price`."""
    sheet, deal = sale(scene, inputs)
    return Outcome(text=f"{sheet.name} sells {deal}.", sheets=[sheet])
