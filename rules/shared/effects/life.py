"""Damage and healing."""

from typing import Annotated, Any

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.game import SheetUpdate
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.core.values import Line
from rules.errors import Refusal
from rules.shared.effects.wording import healing_sentence, status_sentence, waking_sentence
from rules.shared.support.dice_text import read_dice
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

MAX_POINTS = 10_000


class Points(ForCharacter):
    points: Annotated[int, Field(ge=1, le=MAX_POINTS)] | None = None
    dice: Line = Field(default="", title="Or roll", description="Such as 2d6.")
    reason: Line = ""


def _amount(scene: AnyScene, inputs: Points, purpose: str) -> tuple[int, list[Step]]:
    if bool(inputs.points) == bool(inputs.dice):
        raise Refusal("Give either a number of points or dice to roll.", "points")
    if inputs.points:
        return inputs.points, []
    expression = read_dice(inputs.dice, "dice")
    if expression.maximum > MAX_POINTS:
        raise Refusal(f"These dice could pass the limit of {MAX_POINTS:,} points.", "dice")
    rolled = expression.roll(scene.dice, purpose)
    text = f"{purpose.capitalize()}, {expression.text}: {rolled.working}"
    return max(0, rolled.total), [Step(text=text, faces=rolled.faces, total=rolled.total)]


def _outcome(before: Sheet, effect: SheetUpdate[Any], text: str, steps: list[Step], points: int) -> Outcome:
    after = effect.sheet.settled()
    if after.status != before.status:
        text += f" {status_sentence(after)}"
    if waking := waking_sentence(before, after):
        text += f" {waking}"
    return Outcome(
        text=text,
        steps=[*steps, *effect.steps],
        gm_steps=effect.gm_steps,
        sheets=[after],
        result={"total": points},
    )


def damage(scene: AnyScene, inputs: Points) -> Outcome:
    """Take `points`, or a roll of `dice`, off a character's life. Armor stops none of it."""
    sheet = scene.sheet(inputs.character)
    points, steps = _amount(scene, inputs, "damage")
    text = sentence(f"{sheet.name} takes {points} damage", inputs.reason)
    return _outcome(sheet, scene.game.hurt(scene, sheet, points), text, steps, points)


def heal(scene: AnyScene, inputs: Points) -> Outcome:
    """Give back `points`, or a roll of `dice`, up to the maximum. The dead can't be healed."""
    sheet = scene.sheet(inputs.character)
    if sheet.status == Status.DEAD:
        raise Refusal(f"{sheet.name} is dead, and the dead can't be healed.", "character")
    points, steps = _amount(scene, inputs, "healing")
    effect = scene.game.heal(scene, sheet, points)
    gained = effect.sheet.life - sheet.life
    text = healing_sentence(sheet, points, gained, inputs.reason)
    return _outcome(sheet, effect, text, steps, points)
