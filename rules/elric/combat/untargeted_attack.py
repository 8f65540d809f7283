"""An attack on someone who has no sheet, for the GM to weigh against a parry of their own."""

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.outcome import Outcome
from rules.core.values import Label
from rules.elric.checks.bonuses import total
from rules.elric.checks.d20 import StepRecorder, roll_total
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat.blow import roll_damage, threatens
from rules.elric.combat.bonuses import attack_terms
from rules.elric.combat.weapons import check_bow, choose_strike
from rules.elric.data.conditions import ATTACK, DAMAGE
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import used_up
from rules.shared.support.wording import modifier_note


class Swing(Overrulable):
    weapon: Label = Field(title="Weapon")
    modifier: SituationModifier = 0


def roll_attack(scene: ElricScene, inputs: Swing) -> Outcome:
    """Roll an attack and its damage with no target. It harms nobody, and rolls no miss chance."""
    sheet = scene.sheet(inputs.character)
    if sheet.monster:
        raise Refusal("A creature's attack needs a target.", "character")
    strike, recorder = choose_strike(sheet, scene.table, inputs.weapon), StepRecorder()
    overruled = check_bow(sheet, strike, overrule=inputs.overrule)
    terms = attack_terms(strike, inputs.modifier)
    result = roll_total(scene, recorder, sheet, "attack", terms)
    text = f"{sheet.name} attacks ({strike.name})"
    face = result - total(terms)
    if face == 1:
        return Outcome(
            text=f"{text}, and misses on a natural 1.{overruled}",
            steps=recorder.steps,
            result={"total": result},
            sheets=[used_up(sheet, ATTACK)],
        )
    damage = roll_damage(scene, recorder, sheet, strike, times=1).total
    text += f": {result} to hit, for {damage} damage before armor."
    if threatens(strike, face):
        text += f" The natural {face} threatens a critical hit."
    return Outcome(
        text=text + overruled + modifier_note(inputs.modifier),
        steps=recorder.steps,
        result={"total": result, "damage": damage},
        sheets=[used_up(sheet, ATTACK, DAMAGE)],
    )
