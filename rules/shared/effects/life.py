"""Damage, healing and conditions."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.game import SheetUpdate
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.core.values import Line, Name, name_key
from rules.core.view import Button, Form, Row, Section
from rules.errors import Refusal
from rules.shared.support.common import AnyScene, read_dice, sentence

MAX_POINTS = 10_000
COMMON_CONDITIONS = (
    *("Blinded", "Bound", "Confused", "Deafened", "Entangled", "Exhausted", "Frightened"),
    *("Grappled", "Invisible", "Paralyzed", "Poisoned", "Prone", "Stunned"),
)


class Points(ForCharacter):
    points: Annotated[int, Field(ge=1, le=MAX_POINTS)] | None = None
    dice: Line = Field(default="", title="Or roll", description="Such as 2d6.")
    reason: Line = ""


class Condition(ForCharacter):
    condition: Name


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
        text += f" {after.name} is {'back on their feet' if after.status == Status.OK else after.status}."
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
    text = f"{sheet.name} is healed for {points}"
    # How much of it a monster needed would tell the players its wounds to the point.
    if gained < points and not sheet.monster:
        text += f", and regains {gained} to reach the maximum" if gained else ", but was unhurt"
    return _outcome(sheet, effect, sentence(text, inputs.reason), steps, points)


def points_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(more=["dice", "reason"])


def add_condition(scene: AnyScene, inputs: Condition) -> Outcome:
    """Mark a character with a condition, such as Prone. It is a reminder, and changes no roll."""
    sheet = scene.sheet(inputs.character)
    key = name_key(inputs.condition)
    if key in sheet.conditions:
        raise Refusal(f"{sheet.name} already has that condition.", "condition")
    after = sheet.but(conditions={**sheet.conditions, key: inputs.condition})
    return Outcome(text=sentence(f"{sheet.name} gains a condition", inputs.condition), sheets=[after])


def remove_condition(scene: AnyScene, inputs: Condition) -> Outcome:
    """End one of a character's conditions."""
    sheet = scene.sheet(inputs.character)
    conditions = dict(sheet.conditions)
    ended = conditions.pop(name_key(inputs.condition), None)
    if ended is None:
        raise Refusal(f"{sheet.name} doesn't have that condition.", "condition")
    text = sentence(f"{sheet.name} loses a condition", ended)
    return Outcome(text=text, sheets=[sheet.but(conditions=conditions)])


def condition_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(suggestions={"condition": COMMON_CONDITIONS})


def life_section(scene: AnyScene, sheet: Sheet) -> Section:
    own = {"character": sheet.id}
    life = Row(
        scene.game.life_name[:1].upper() + scene.game.life_name[1:],
        f"{sheet.life} / {sheet.life_max}",
        note="" if sheet.status == Status.OK else sheet.status.label,
        meter=(max(0, sheet.life), sheet.life_max),
    )
    conditions = [
        Row(name, buttons=[Button("End", "remove-condition", {**own, "condition": name})])
        for name in sheet.conditions.values()
    ]
    dead = "The dead can't be healed." if sheet.status == Status.DEAD else ""
    buttons = [
        Button("Damage", "damage", own, ask=True),
        Button("Heal", "heal", own, ask=True, closed=dead),
        Button("Condition", "add-condition", own, ask=True),
    ]
    return Section("life", "Life", [life, *conditions], tab="top", buttons=buttons)


ACTIONS: list[Action[Any]] = [
    Action(
        name="damage", title="Damage", inputs=Points, who=Who.OWNER, run=damage, form=points_form, rolls=True
    ),
    Action(name="heal", title="Heal", inputs=Points, who=Who.OWNER, run=heal, form=points_form, rolls=True),
    Action(
        name="add-condition",
        title="Add a condition",
        inputs=Condition,
        who=Who.OWNER,
        run=add_condition,
        form=condition_form,
    ),
    Action(
        name="remove-condition",
        title="End a condition",
        inputs=Condition,
        who=Who.OWNER,
        run=remove_condition,
    ),
]
