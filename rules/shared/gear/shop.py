"""The shop: buying and selling."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import ROUND_DOWN, Decimal
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Item, Need, Sheet, Stage
from rules.core.table import Ware
from rules.core.values import Gold, name_key
from rules.core.view import Choice, Form
from rules.errors import Forbidden, Refusal
from rules.shared.gear.gold import paying
from rules.shared.gear.items import OneItem, Some, carried, carried_form, counted, receiving, shedding
from rules.shared.support.common import OUTFITTING, AnyScene, coins
from rules.shared.support.prepared import is_prepared

RESALE = Decimal("0.5")
AGREED = "Leave it empty for the usual price."


class Buy(OneItem):
    quantity: Annotated[int, Field(ge=1, le=1000)] = Field(
        default=1, title="How many", description="For arrows and the like, how many bundles."
    )
    price: Gold | None = Field(default=None, title="Agreed price for all", description=AGREED)


class Sell(Some):
    price: Gold | None = Field(default=None, title="Agreed price for all", description=AGREED)


def price_tag(ware: Ware) -> str:
    if ware.price is None:
        return "Not for sale"
    return f"{coins(ware.price)} gold" + (f" for {ware.bundle}" if ware.bundle > 1 else "")


def agreed_price(scene: AnyScene, name: str, usual: Decimal | None, agreed: Decimal | None) -> Decimal:
    if agreed is not None and not scene.actor.gm:
        raise Forbidden("Only a GM can set a price.", "price")
    price = usual if agreed is None else agreed
    if price is None:
        raise Refusal(f"{name} has no price. A GM can name one.", "item")
    return price


def _purchase(scene: AnyScene, inputs: Buy) -> tuple[Sheet, str]:
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    ware = scene.game.wares(scene.table).get(name_key(inputs.item))
    if ware is None or (not scene.actor.gm and is_prepared(scene, "wares", name_key(inputs.item))):
        raise Refusal(f"The shop has no {inputs.item}.", "item")
    cost = agreed_price(scene, ware.name, ware.price and ware.price * inputs.quantity, inputs.price)
    item = Item(name=ware.name).but(quantity=inputs.quantity * ware.bundle)
    after = receiving(scene, paying(sheet, cost, "item"), item)
    return after, f"{counted(item.quantity, item.name)} for {coins(cost)} gold"


def buy(scene: AnyScene, inputs: Buy) -> Outcome:
    """Buy from the shop. Only a GM may name another `price`."""
    sheet, deal = _purchase(scene, inputs)
    return Outcome(text=f"{sheet.name} buys {deal}.", sheets=[sheet])


def preview_buy(scene: AnyScene, inputs: Buy) -> list[str]:
    sheet, deal = _purchase(scene, inputs)
    return [f"{deal} leaves {coins(sheet.gold)} gold."]


def buy_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    purse = sheet.gold if sheet and scene.controls(sheet) else None
    choices = [
        Choice(
            ware.name,
            f"{ware.name}, {price_tag(ware)}",
            hint=ware.figures,
            closed="Too little gold."
            if not scene.actor.gm and purse is not None and ware.price > purse
            else "",
            group=ware.shelf,
        )
        for ware in scene.game.wares(scene.table).values()
        if ware.price is not None
    ]
    return Form(
        intro="" if purse is None else f"{coins(purse)} gold to spend.",
        submit="Buy",
        choices={"item": choices},
        hide=[] if scene.actor.gm else ["price"],
        more=["price"],
    )


def _returnable(scene: AnyScene, sheet: Sheet, item: Item) -> int:
    """Until a character is finished, a purchase can be taken back. Starting gear was never paid for."""
    if sheet.stage != Stage.CREATING:
        return 0
    free: int = scene.game.starting_gear(sheet).get(item.ware_key, 0)
    return max(0, sum(line.quantity for line in sheet.items_called(item.name)) - free)


def _sale(scene: AnyScene, inputs: Sell) -> tuple[Sheet, str]:
    sheet = scene.sheet(inputs.character, stages=OUTFITTING)
    item = carried(sheet, inputs.item)
    ware = scene.game.wares(scene.table).get(item.ware_key)
    usual = None
    if ware and ware.price is not None:
        returned = min(inputs.quantity, _returnable(scene, sheet, item))
        worth = ware.price * (returned + RESALE * (inputs.quantity - returned)) / ware.bundle
        usual = worth.quantize(Decimal("0.01"), ROUND_DOWN)
    price = agreed_price(scene, item.name, usual, inputs.price)
    after = shedding(sheet, item, inputs.quantity).but(gold=sheet.gold + price)
    return after, f"{counted(inputs.quantity, item.label)} for {coins(price)} gold"


def sell(scene: AnyScene, inputs: Sell) -> Outcome:
    """Sell an item at half the shop's price, or return it in creation. Only a GM may name another `price`."""
    sheet, deal = _sale(scene, inputs)
    return Outcome(text=f"{sheet.name} sells {deal}.", sheets=[sheet])


def preview_sell(scene: AnyScene, inputs: Sell) -> list[str]:
    sheet, deal = _sale(scene, inputs)
    return [f"Selling {deal} brings the purse to {coins(sheet.gold)}."]


def sell_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    hide = [] if scene.actor.gm else ["price"]
    sheet = scene.sheets.get(str(known.get("character")))
    intro = "The shop pays half its price."
    if sheet and sheet.stage == Stage.CREATING:
        intro = "Until the character is finished, whatever you bought goes back at its full price."
    return replace(carried_form(scene, known), intro=intro, submit="Sell", hide=hide, more=["price"])


ACTIONS: list[Action[Any]] = [
    Action(
        name="buy",
        title="Shop",
        inputs=Buy,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=buy,
        form=buy_form,
        preview=preview_buy,
        stages=OUTFITTING,
    ),
    Action(
        name="sell",
        title="Sell",
        inputs=Sell,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=sell,
        form=sell_form,
        preview=preview_sell,
        stages=OUTFITTING,
    ),
]
