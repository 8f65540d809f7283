"""Free rolls. They take any visibility, and change no sheet."""

from itertools import groupby
from typing import Any

from pydantic import Field

from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Reason
from rules.dice.line import DiceLine, Wanted, parse_line
from rules.errors import Forbidden, Refusal
from rules.shared.support.scene import AnyScene
from rules.shared.talk.wording import roll_text


class Roll(Frozen):
    expression: Reason = Field(title="Dice", description="Such as 2d6 + 3, or 4d6kh3 # strength.")
    character: Id | None = Field(default=None, title="Roll as")


def speaking_sheet(scene: AnyScene, character: str | None) -> Sheet | None:
    if character is None:
        return None
    sheet: Sheet = scene.sheet(character)
    if not scene.controls(sheet):
        raise Forbidden(f"{sheet.name} is not your character.", "character")
    return sheet


def read_line(inputs: Roll) -> DiceLine:
    try:
        return parse_line(inputs.expression)
    except Refusal as refusal:
        raise Refusal(refusal.message, "expression") from None


def _roll_once(scene: AnyScene, wanted: Wanted, by: str | None) -> Step:
    expression = wanted.expression
    rolled = expression.roll(scene.dice, expression.label or expression.text)
    # Percentile dice are rolled over in some games and under in others, so the table judges those.
    percentile = any(face.sides == 100 for face in rolled.faces)
    return Step(
        text=f"{expression.text}: {rolled.working}",
        by=by,
        faces=rolled.faces,
        target=wanted.against,
        total=rolled.total,
        success=None if wanted.against is None or percentile else rolled.total >= wanted.against,
    )


def roll(scene: AnyScene, inputs: Roll) -> Outcome:
    """Roll any dice, such as `2d6 + 3 # damage`. The result has `total`, or for several rolls `totals`."""
    sheet, line = speaking_sheet(scene, inputs.character), read_line(inputs)
    steps = [_roll_once(scene, wanted, inputs.character) for wanted in line.rolls]
    runs = groupby(zip(line.rolls, steps, strict=True), key=lambda pair: pair[0])
    told = "; ".join(roll_text(wanted, [step for _, step in run]) for wanted, run in runs)
    result: dict[str, Any] = {"totals": [step.total for step in steps]}
    if len(steps) == 1:
        result = {"total": steps[0].total}
        if steps[0].success is not None:
            result["success"] = steps[0].success
    to_gm = Visibility.GM if scene.actor.gm else Visibility.PRIVATE
    return Outcome(
        text=f"{(sheet or scene.actor).name} rolls {told}.",
        steps=steps,
        result=result,
        about=[sheet.id] if sheet else [],
        visibility=to_gm if line.to_gm else None,
    )
