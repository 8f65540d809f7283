"""What a confused creature does with its turn."""

from typing import NamedTuple

from rules.core.action import ForCharacter
from rules.core.effects import NO_ACTIONS, NO_ATTACKS, NO_SPELLS, Effect
from rules.core.outcome import Outcome, Step
from rules.dice.expression import Face
from rules.elric.data.conditions import CONFUSED
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect, without_effect


class Behavior(NamedTuple):
    up_to: int  # on a d100
    does: str
    effect: Effect | None = None


BABBLING = Effect(name="Babbling", restrictions=(NO_ACTIONS,), rounds=1)
FLEEING = Effect(name="Fleeing", restrictions=(NO_ATTACKS, NO_SPELLS), rounds=1)
BEHAVIORS = (
    Behavior(10, "attacks whoever caused it"),
    Behavior(20, "acts normally"),
    Behavior(50, "only babbles", BABBLING),
    Behavior(70, "flees from whoever caused it", FLEEING),
    Behavior(100, "attacks the nearest creature"),
)


def roll_confusion(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Roll a d100 for what a confused character does this turn."""
    sheet = scene.sheet(inputs.character)
    if not sheet.has_effect(CONFUSED.name):
        raise Refusal(f"{sheet.name} is not confused.", "character")
    after = without_effect(sheet, BABBLING.name, FLEEING.name)
    check_room(after, BABBLING.name)
    face = scene.dice_of(sheet).roll(100, f"{sheet.name}'s confusion")
    behavior = next(each for each in BEHAVIORS if face <= each.up_to)
    if behavior.effect:
        after = with_effect(scene, after, behavior.effect)
    return Outcome(
        text=f"{sheet.name} is confused, and {behavior.does}.",
        steps=[
            Step(text=f"{sheet.name} {behavior.does}.", by=sheet.id, faces=(Face(100, face),), total=face)
        ],
        sheets=[after],
        result={"total": face},
    )
