"""Conditions, such as Prone, which remind the table and change no roll."""

from rules.core.action import ForCharacter
from rules.core.effects import Effect
from rules.core.outcome import Outcome
from rules.core.values import Name, name_key
from rules.errors import Refusal
from rules.shared.effects.applying import with_effect
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence


class Condition(ForCharacter):
    condition: Name


def add_condition(scene: AnyScene, inputs: Condition) -> Outcome:
    """Mark a character with a condition, such as Prone. It is a reminder, and changes no roll."""
    sheet = scene.sheet(inputs.character)
    key = name_key(inputs.condition)
    if key in sheet.effects:
        raise Refusal(f"{sheet.name} already has that condition.", "condition")
    after = with_effect(scene, sheet, Effect(name=inputs.condition))
    return Outcome(text=sentence(f"{sheet.name} gains a condition", inputs.condition), sheets=[after])


def remove_condition(scene: AnyScene, inputs: Condition) -> Outcome:
    """End one of a character's conditions."""
    sheet = scene.sheet(inputs.character)
    conditions = dict(sheet.effects)
    ended = conditions.pop(name_key(inputs.condition), None)
    if ended is None:
        raise Refusal(f"{sheet.name} doesn't have that condition.", "condition")
    text = sentence(f"{sheet.name} loses a condition", ended.name)
    return Outcome(text=text, sheets=[sheet.but(effects=conditions)])
