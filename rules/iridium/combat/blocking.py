"""The standing choice of what to block with."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.table import Visibility
from rules.core.values import Label
from rules.errors import Refusal
from rules.iridium.combat import gear
from rules.iridium.table import IridiumScene

CANT_BLOCK = "A weapon that shoots can't block."


class BlockInputs(ForCharacter):
    blocks: bool = Field(default=True, title="Try to block attacks")
    weapon: Label | None = Field(default=None, title="Block with")


def set_block(scene: IridiumScene, inputs: BlockInputs) -> Outcome:
    """Choose the `weapon` that a character blocks with, and take it in hand; or stop blocking."""
    sheet = scene.sheet(inputs.character).but(blocks=inputs.blocks, blocks_with=None)
    if inputs.blocks and inputs.weapon:
        weapon = gear.find_weapon(sheet, scene.table, inputs.weapon)
        if weapon is None:
            raise Refusal(f"{sheet.name} has no weapon called {inputs.weapon}.", "weapon")
        if not weapon.can_block:
            raise Refusal(CANT_BLOCK, "weapon")
        sheet = gear.draw_weapon(sheet, scene.table, weapon).but(blocks_with=weapon.label)
    guard = gear.blocking_weapon(sheet, scene.table)
    choice = f"block with {guard.label}" if guard else "not block"
    return Outcome(
        text=f"{sheet.name} will {choice}.",
        sheets=[sheet],
        visibility=Visibility.GM if sheet.monster else None,
    )
