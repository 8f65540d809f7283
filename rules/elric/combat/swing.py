"""An attack on someone who has no sheet, for the GM to weigh against a parry of their own."""

from typing import Any

from pydantic import Field

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.values import Name
from rules.core.view import Form
from rules.elric.checks.bonuses import total, unless_zero
from rules.elric.checks.d20 import ElricScene, Telling, roll_total
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat.attack import weapon_choices
from rules.elric.combat.blow import roll_damage
from rules.elric.combat.weapons import choose_strike
from rules.elric.forms import Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.errors import Refusal
from rules.shared.support.wording import modifier_note


class Swing(ForCharacter):
    weapon: Name = Field(title="Weapon")
    modifier: SituationModifier = 0


def roll_attack(scene: ElricScene, inputs: Swing) -> Outcome:
    """Roll an attack and its damage with no target. It changes no sheet."""
    sheet = scene.sheet(inputs.character)
    if sheet.monster:
        raise Refusal("A creature's attack needs a target.", "character")
    strike, telling = choose_strike(sheet, scene.table, inputs.weapon), Telling()
    terms = [*strike.attack, *unless_zero("Situation", inputs.modifier)]
    result = roll_total(scene, telling, sheet, "attack", terms)
    text = f"{sheet.name} attacks ({strike.name})"
    face = result - total(terms)
    if face == 1:
        return Outcome(
            text=f"{text}, and misses on a natural 1.", steps=telling.steps, result={"total": result}
        )
    damage = roll_damage(scene, telling, sheet, strike, times=1)
    text += f": {result} to hit, for {damage} damage before armor."
    if face >= strike.threat_from:
        text += f" The natural {face} threatens a critical hit."
    return Outcome(
        text=text + modifier_note(inputs.modifier),
        steps=telling.steps,
        result={"total": result, "damage": damage},
    )


@for_sheet
def swing_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(submit="Roll", choices={"weapon": weapon_choices(scene, sheet)})


ACTIONS: list[Action[Any]] = [
    Action(
        name="roll-attack",
        title="Roll an attack",
        inputs=Swing,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=roll_attack,
        form=swing_form,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    )
]
