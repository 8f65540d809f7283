"""Paying to have armor mended."""

from decimal import ROUND_UP, Decimal

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.values import Gold, name_key
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.combat.gear import ArmorPiece
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.gear.gold import paying
from rules.shared.gear.items import OneItem
from rules.shared.gear.shop import AGREED, RESALE, agreed_price
from rules.shared.support.naming import named
from rules.shared.support.wording import coins


class RepairInputs(OneItem):
    price: Gold | None = Field(default=None, title="Agreed price", description=AGREED)


def repair(scene: IridiumScene, inputs: RepairInputs) -> Outcome:
    """Pay to restore all of a piece of armor's points. Only a GM may name another `price`."""
    sheet, deal = plan_repair(scene, inputs)
    return Outcome(text=f"{sheet.name} repairs {deal}.", sheets=[sheet])


def plan_repair(scene: IridiumScene, inputs: RepairInputs) -> tuple[IridiumSheet, str]:
    """The sheet after the repair, and the deal in words."""
    sheet = scene.sheet(inputs.character)
    damaged = damaged_armor(scene, sheet)
    piece = named(damaged, inputs.item)
    if piece is None and name_key(inputs.item) not in sheet.former_items:
        piece = named({p.item.ware_key: p for p in damaged.values()}, inputs.item)
    if piece is None:
        raise Refusal(f"{sheet.name} has no damaged {inputs.item}.", "item")
    if sheet.seat and not scene.actor.gm:
        raise Refusal("In the middle of an encounter, only a GM can have armor repaired.")
    price = agreed_price(scene, piece.item.name, repair_price(piece), inputs.price)
    after = sheet.with_item(piece.item.but(wear=0)).but(gold=paying(sheet, price, "item").gold)
    return (
        after,
        f"{piece.item.label} from {piece.left} to {piece.ware.points} Armor Points, for {coins(price)} gold",
    )


def repair_price(piece: ArmorPiece) -> Decimal | None:
    """Mending a destroyed piece costs what selling it and buying another would."""
    if piece.ware.price is None:
        return None
    lost = Decimal(piece.ware.points - piece.left)
    return (piece.ware.price * (1 - RESALE) * lost / piece.ware.points).quantize(Decimal("0.01"), ROUND_UP)


def damaged_armor(scene: IridiumScene, sheet: IridiumSheet) -> dict[str, ArmorPiece]:
    return {p.item.key: p for p in gear.armor_pieces(sheet, scene.table) if p.item.wear}
