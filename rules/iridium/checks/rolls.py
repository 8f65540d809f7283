"""Checks on attributes and skills, and tasks made of several."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.outcome import Outcome, Term
from rules.core.sheet import Need
from rules.core.values import Line, Modifier, Name, name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.percentile import Target, all_of, roll_under, situation, target_for
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Attribute, Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_REMINDERS, FinishedTask, IridiumScene
from rules.shared.support.naming import named
from rules.shared.support.wording import counted, listed, modifier_note, percent

MAX_CHECKS = 12

Situational = Annotated[Modifier, Field(title="Modifier", description="Added to the target; more is easier.")]


class CheckInputs(ForCharacter):
    attribute: Attribute | None = Field(default=None, title="Attribute")
    skill: Name | None = Field(default=None, title="Or a skill")
    modifier: Situational = 0

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.attribute is None) == (self.skill is None):
            raise ValueError("Choose either an attribute or a skill.")
        return self


class TaskInputs(ForCharacter):
    name: Line = Field(default="", title="What is attempted", description="Such as: leap the canyon.")
    attributes: list[Attribute] = Field(default=[], max_length=MAX_CHECKS, title="Attributes to check")
    skills: list[Name] = Field(default=[], max_length=MAX_CHECKS, title="Skills to check")
    difficulty: Difficulty = Field(
        default=Difficulty.AVERAGE,
        title="Difficulty",
        description="Suggests an award to the GM. It doesn’t change your odds.",
    )
    modifier: Situational = 0


def attribute_target(
    scene: IridiumScene, sheet: IridiumSheet, attribute: Attribute, modifier: int = 0
) -> Target:
    if attribute not in sheet.scores:
        raise Refusal(f"{sheet.name} has no attributes to check.", "attribute")
    base = Term(attribute.label, sheet.scores[attribute])
    return target_for(sheet, scene.table.house, base, situation(modifier))


def skill_target(
    scene: IridiumScene, sheet: IridiumSheet, name: str, modifier: int = 0, field: str = "skill"
) -> Target:
    # "Magic Use" will do for "Magic Use: Pyromancy", on a sheet that has no other.
    kin = [skill for key, skill in sheet.skills.items() if key.startswith(f"{name_key(name)}:")]
    if (skill := named(sheet.skills, name) or (kin[0] if len(kin) == 1 else None)) is None:
        if waiting := named(sheet.proposed, name):
            raise Refusal(f"The GM has yet to set the percentage of {waiting.name}.", field)
        raise Refusal(f"{sheet.name} has no skill called {name}.", field)
    return target_for(sheet, scene.table.house, Term(skill.name, skill.value), situation(modifier))


def _check_target(scene: IridiumScene, inputs: CheckInputs) -> Target:
    sheet = scene.sheet(inputs.character)
    if inputs.attribute:
        return attribute_target(scene, sheet, inputs.attribute, inputs.modifier)
    return skill_target(scene, sheet, inputs.skill or "", inputs.modifier)


def check(scene: IridiumScene, inputs: CheckInputs) -> Outcome:
    """Roll percentile dice below an attribute or a skill. The result has `success`, `target` and `total`."""
    sheet = scene.sheet(inputs.character)
    target = _check_target(scene, inputs)
    what = target.terms[0].label
    roll = roll_under(scene, sheet, target, what)
    return Outcome(
        text=f"{sheet.name} checks {what} and {'succeeds' if roll.success else 'fails'}: "
        f"{roll.face} against {target.number}.{modifier_note(inputs.modifier)}",
        steps=[roll.step(what)],
        result={"success": roll.success, "target": target.number, "total": roll.face},
    )


def _odds_line(target: Target) -> str:
    return f"{target.terms[0].label}: target {target.number}, a {percent(target.chance)} chance."


def _task_targets(scene: IridiumScene, inputs: TaskInputs) -> list[Target]:
    sheet = scene.sheet(inputs.character)
    if not inputs.attributes and not inputs.skills:
        raise Refusal("Choose at least one attribute or skill.", "attributes")
    return [
        *(attribute_target(scene, sheet, attribute, inputs.modifier) for attribute in inputs.attributes),
        *(skill_target(scene, sheet, skill, inputs.modifier, "skills") for skill in inputs.skills),
    ]


def task(scene: IridiumScene, inputs: TaskInputs) -> Outcome:
    """Roll several checks, attributes first, all of which must succeed. Success offers the GM an award."""
    sheet = scene.sheet(inputs.character)
    rolls = [roll_under(scene, sheet, t, t.terms[0].label) for t in _task_targets(scene, inputs)]
    failed = [roll.target.terms[0].label for roll in rolls if not roll.success]
    what = f"the {inputs.difficulty.label} task" + (f" “{inputs.name}”" if inputs.name else "")
    table = scene.table
    if not failed and len(table.tasks) < MAX_REMINDERS:
        finished = FinishedTask(character=sheet.id, difficulty=inputs.difficulty)
        table = table.but(tasks={**table.tasks, scene.outside.new_id(): finished})
    text = (
        f"{sheet.name} fails {what}, on {listed(failed)}."
        if failed
        else f"{sheet.name} succeeds at {what}, making {counted(len(rolls), 'check')}."
    )
    return Outcome(
        text=text + modifier_note(inputs.modifier),
        steps=[roll.step(roll.target.terms[0].label) for roll in rolls],
        result={"success": not failed},
        table=table,
    )


def _task_preview(scene: IridiumScene, inputs: TaskInputs) -> Sequence[str]:
    targets = _task_targets(scene, inputs)
    return [*map(_odds_line, targets), f"The whole task: {percent(all_of(targets))}."]


def _things_to_check(scene: IridiumScene, known: Mapping[str, Any]) -> tuple[list[Choice], list[Choice]]:
    sheet = scene.sheet(str(known.get("character")))
    return (
        [Choice(a.value, f"{a.label} {sheet.scores[a]}") for a in Attribute if a in sheet.scores],
        [Choice(skill.name, f"{skill.name} {skill.value}") for skill in sheet.skills.values()],
    )


def _check_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    attributes, skills = _things_to_check(scene, known)
    return Form(
        submit="Roll", choices={"attribute": attributes, "skill": skills}, hide=() if skills else ["skill"]
    )


def difficulty_choices(*, spell: bool = False) -> list[Choice]:
    """Each difficulty, with the experience that it earns."""
    return [
        Choice(d.value, d.label, counted(grade.spell_experience if spell else grade.task_experience, "point"))
        for d, grade in DIFFICULTIES.items()
    ]


def _task_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    attributes, skills = _things_to_check(scene, known)
    return Form(
        intro="Tick each check that the GM calls for. All of them must succeed.",
        submit="Roll the task",
        choices={"attributes": attributes, "skills": skills, "difficulty": difficulty_choices()},
        hide=() if skills else ["skills"],
        more=["modifier"],
    )


CHECK = Action(
    name="check",
    title="Make a check",
    inputs=CheckInputs,
    who=Who.OWNER,
    needs=Need.CONSCIOUS,
    run=check,
    form=_check_form,
    preview=lambda scene, inputs: [_odds_line(_check_target(scene, inputs))],
    rolls=True,
    visibilities=ANY_VISIBILITY,
)
TASK = Action(
    name="task",
    title="Attempt a task",
    inputs=TaskInputs,
    who=Who.OWNER,
    needs=Need.CONSCIOUS,
    run=task,
    form=_task_form,
    preview=_task_preview,
    rolls=True,
    visibilities=ANY_VISIBILITY,
)
