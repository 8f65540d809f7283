"""Checks on attributes and skills, and tasks made of several."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.action import Overrulable
from rules.core.outcome import Outcome, Term
from rules.core.values import Line, Modifier, Name, name_key
from rules.errors import Refusal
from rules.iridium.checks.percentile import Target, modifier_term, roll_under, target_for
from rules.iridium.checks.step_log import StepLog
from rules.iridium.checks.wording import check_text, task_text
from rules.iridium.data.effects import CHECKS
from rules.iridium.data.names import Attribute, Difficulty
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_REMINDERS, FinishedTask, IridiumScene
from rules.shared.effects.applying import used_up
from rules.shared.support.naming import named
from rules.shared.support.wording import modifier_note

MAX_CHECKS = 12

SituationalModifier = Annotated[
    Modifier, Field(title="Modifier", description="Added to the target; more is easier.")
]


class CheckInputs(Overrulable):
    attribute: Attribute | None = Field(default=None, title="Attribute")
    skill: Name | None = Field(default=None, title="Or a skill")
    modifier: SituationalModifier = 0

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.attribute is None) == (self.skill is None):
            raise ValueError("Choose either an attribute or a skill.")
        return self


class TaskInputs(Overrulable):
    name: Line = Field(default="", title="What is attempted", description="Such as: leap the canyon.")
    attributes: list[Attribute] = Field(default=[], max_length=MAX_CHECKS, title="Attributes to check")
    skills: list[Name] = Field(default=[], max_length=MAX_CHECKS, title="Skills to check")
    difficulty: Difficulty = Field(
        default=Difficulty.AVERAGE,
        title="Difficulty",
        description="Suggests an award to the GM. It doesn’t change your odds.",
    )
    modifier: SituationalModifier = 0


def check(scene: IridiumScene, inputs: CheckInputs) -> Outcome:
    """Roll percentile dice below an attribute or a skill.

    The result has `success`, `total` and, unless a monster rolls, `target`.
    """
    sheet = scene.sheet(inputs.character)
    target = check_target(scene, inputs)
    roll = roll_under(scene, sheet, target, target.label)
    log = StepLog()
    result = {"success": log.roll(roll, target.label, target.label), "total": roll.face}
    return Outcome(
        text=check_text(roll) + modifier_note(inputs.modifier),
        steps=log.steps,
        gm_steps=log.gm_steps,
        result=result if sheet.monster else {**result, "target": target.number},
        sheets=[used_up(sheet, *target.kinds)],
    )


def task(scene: IridiumScene, inputs: TaskInputs) -> Outcome:
    """Roll several checks, attributes first, all of which must succeed. Success offers the GM an award."""
    sheet = scene.sheet(inputs.character)
    rolls = [roll_under(scene, sheet, target, target.label) for target in task_targets(scene, inputs)]
    success = all(roll.success for roll in rolls)
    table = scene.table
    if success and len(table.tasks) < MAX_REMINDERS:
        finished = FinishedTask(character=sheet.id, difficulty=inputs.difficulty)
        table = table.but(tasks={**table.tasks, scene.outside.new_id(): finished})
    return Outcome(
        text=task_text(sheet, inputs.name, inputs.difficulty, rolls) + modifier_note(inputs.modifier),
        steps=[roll.step(roll.target.label) for roll in rolls],
        result={"success": success},
        table=table,
        sheets=[used_up(sheet, *(kind for roll in rolls for kind in roll.target.kinds))],
    )


def check_target(scene: IridiumScene, inputs: CheckInputs) -> Target:
    sheet = scene.sheet(inputs.character)
    if inputs.attribute:
        return attribute_target(scene, sheet, inputs.attribute, inputs.modifier)
    return skill_target(scene, sheet, inputs.skill or "", inputs.modifier)


def task_targets(scene: IridiumScene, inputs: TaskInputs) -> list[Target]:
    sheet = scene.sheet(inputs.character)
    if sheet.monster or sheet.is_creature:
        raise Refusal("A monster earns nothing from a task. Roll its checks one by one.", "character")
    if not inputs.attributes and not inputs.skills:
        raise Refusal("Choose at least one attribute or skill.", "attributes")
    targets = []
    # An effect that lasts for one roll helps only the first check that it fits.
    for attribute in inputs.attributes:
        targets.append(attribute_target(scene, sheet, attribute, inputs.modifier))
        sheet = used_up(sheet, *targets[-1].kinds)
    for skill in inputs.skills:
        targets.append(skill_target(scene, sheet, skill, inputs.modifier, "skills"))
        sheet = used_up(sheet, *targets[-1].kinds)
    return targets


def attribute_target(
    scene: IridiumScene, sheet: IridiumSheet, attribute: Attribute, modifier: int = 0
) -> Target:
    if attribute not in sheet.scores:
        lacking = attribute.label if sheet.scores else "attributes"
        raise Refusal(f"{sheet.name} has no {lacking} to check.", "attribute")
    base = Term(attribute.label, sheet.scores[attribute])
    return target_for(sheet, scene.table.house, base, modifier_term(modifier), kinds=(CHECKS, attribute))


def skill_target(
    scene: IridiumScene, sheet: IridiumSheet, name: str, modifier: int = 0, field: str = "skill"
) -> Target:
    skill = _find_skill(sheet, name, field)
    return target_for(
        sheet,
        scene.table.house,
        Term(skill.name, skill.value),
        modifier_term(modifier),
        kinds=(CHECKS, skill.name),
    )


def _find_skill(sheet: IridiumSheet, name: str, field: str) -> IridiumSkill:
    if skill := named(sheet.skills, name):
        return skill
    # "Magic Use" will do for "Magic Use: Pyromancy", on a sheet that has no other.
    family = [skill for key, skill in sheet.skills.items() if key.startswith(f"{name_key(name)}:")]
    if len(family) == 1:
        return family[0]
    if waiting := named(sheet.proposed, name):
        raise Refusal(f"The GM has yet to set the percentage of {waiting.name}.", field)
    raise Refusal(f"{sheet.name} has no skill called {name}.", field)
