"""The choice of weapon to parry with."""

from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.values import Name
from rules.core.view import Choice, Form
from rules.elric.checks.bonuses import total
from rules.elric.checks.d20 import ElricScene
from rules.elric.combat import weapons
from rules.elric.forms import Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import signed


class ParryWith(ForCharacter):
    weapon: Name = Field(title="Weapon")


def parry_with(scene: ElricScene, inputs: ParryWith) -> Outcome:
    """Choose the weapon to parry with from now on, so that nobody waits for the defender."""
    sheet = scene.sheet(inputs.character)
    name = weapons.choose_strike(sheet, scene.table, inputs.weapon).name
    return Outcome(text=f"{sheet.name} now parries with {name}.", sheets=[sheet.but(parries_with=name)])


@for_sheet
def parry_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    choices = [
        Choice(
            strike.name,
            strike.name,
            f"Parry {signed(total(weapons.parry_terms(sheet, scene.table, strike)))}",
        )
        for strike in weapons.strikes(sheet, scene.table).values()
    ]
    return Form(
        choices={"weapon": choices}, initial={"weapon": weapons.parrying_strike(sheet, scene.table).name}
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="parry-with",
        title="Parry with",
        inputs=ParryWith,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=parry_with,
        form=parry_form,
    ),
]
