"""Getting ready for the next blow: the standing choice of block, and repairs."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_UP, Decimal
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.table import Visibility
from rules.core.values import Gold, Name
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.combat.gear import Piece
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.gear.gold import paying
from rules.shared.gear.items import OneItem
from rules.shared.gear.shop import AGREED, RESALE, agreed_price
from rules.shared.support.naming import named
from rules.shared.support.wording import coins

CANT_BLOCK = "A weapon that shoots can't block."


class BlockInputs(ForCharacter):
    blocks: bool = Field(default=True, title="Try to block attacks")
    weapon: Name | None = Field(default=None, title="Block with")


class RepairInputs(OneItem):
    price: Gold | None = Field(default=None, title="Agreed price", description=AGREED)


def set_block(scene: IridiumScene, inputs: BlockInputs) -> Outcome:
    """Choose the `weapon` that a character blocks with, and take it in hand; or stop blocking."""
    sheet = scene.sheet(inputs.character).but(blocks=inputs.blocks, blocks_with=None)
    if inputs.blocks and inputs.weapon:
        weapon = gear.find_weapon(sheet, scene.table, inputs.weapon)
        if weapon is None:
            raise Refusal(f"{sheet.name} has no weapon called {inputs.weapon}.", "weapon")
        if not weapon.can_block:
            raise Refusal(CANT_BLOCK, "weapon")
        sheet = gear.drawing(sheet, scene.table, weapon).but(blocks_with=weapon.name)
    guard = gear.blocking_weapon(sheet, scene.table)
    return Outcome(
        text=f"{sheet.name} will {f'block with {guard.name}' if guard else 'not block'}.",
        sheets=[sheet],
        visibility=Visibility.GM if sheet.monster else None,
    )


def _block_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    guard = gear.blocking_weapon(sheet.but(blocks=True), scene.table)
    choices = [
        Choice(w.name, w.name, f"Bonus {w.bonus:+}", "" if w.can_block else CANT_BLOCK)
        for w in gear.weapons(sheet, scene.table)
    ]
    return Form(
        intro="The block is rolled for you whenever you are hit, so that nobody waits.",
        submit="Save",
        choices={"weapon": choices},
        initial={"blocks": sheet.blocks, "weapon": guard and guard.name},
    )


def repair_price(piece: Piece) -> Decimal | None:
    """Mending a destroyed piece costs what selling it and buying another would."""
    if piece.ware.price is None:
        return None
    lost = Decimal(piece.ware.points - piece.left)
    return (piece.ware.price * (1 - RESALE) * lost / piece.ware.points).quantize(Decimal("0.01"), ROUND_UP)


def _damaged(scene: IridiumScene, sheet: IridiumSheet) -> dict[str, Piece]:
    return {p.item.key: p for p in gear.armor_pieces(sheet, scene.table) if p.item.wear}


def _repaired(scene: IridiumScene, inputs: RepairInputs) -> tuple[IridiumSheet, str]:
    sheet = scene.sheet(inputs.character)
    damaged = _damaged(scene, sheet)
    piece = named(damaged, inputs.item) or named({p.item.ware_key: p for p in damaged.values()}, inputs.item)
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


def repair(scene: IridiumScene, inputs: RepairInputs) -> Outcome:
    """Pay to restore all of a piece of armor's points. Only a GM may name another `price`."""
    sheet, deal = _repaired(scene, inputs)
    return Outcome(text=f"{sheet.name} repairs {deal}.", sheets=[sheet])


def _repair_preview(scene: IridiumScene, inputs: RepairInputs) -> Sequence[str]:
    sheet, deal = _repaired(scene, inputs)
    return [f"{deal}. That leaves {coins(sheet.gold)}."]


def _repair_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    pieces = _damaged(scene, scene.sheet(str(known.get("character")))).values()
    return Form(
        intro="" if pieces else "No armor needs repair.",
        submit="Repair",
        choices={
            "item": [Choice(p.item.label, f"{p.item.label}, {p.left} / {p.ware.points}") for p in pieces]
        },
        hide=() if scene.actor.gm else ["price"],
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="set-block",
        title="Blocking",
        inputs=BlockInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=set_block,
        form=_block_form,
    ),
    Action(
        name="repair",
        title="Repair armor",
        inputs=RepairInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=repair,
        form=_repair_form,
        preview=_repair_preview,
    ),
]
