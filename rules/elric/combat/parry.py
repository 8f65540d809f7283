"""The choice of weapon to parry with."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.values import Label
from rules.elric.combat import weapons
from rules.elric.table import ElricScene


class ParryWith(ForCharacter):
    weapon: Label = Field(title="Weapon")


def parry_with(scene: ElricScene, inputs: ParryWith) -> Outcome:
    """Choose the weapon to parry with from now on, so that nobody waits for the defender."""
    sheet = scene.sheet(inputs.character)
    name = weapons.choose_strike(sheet, scene.table, inputs.weapon).name
    return Outcome(text=f"{sheet.name} now parries with {name}.", sheets=[sheet.but(parries_with=name)])
