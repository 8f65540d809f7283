"""The forms and previews of checks and tasks."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.modifiers import effect_total, modified_score
from rules.core.view import Choice, Form
from rules.iridium.checks.percentile import Target, chance_of_all
from rules.iridium.checks.rolls import CheckInputs, TaskInputs, check_target, task_targets
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Attribute
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import counted, percent


def check_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    attributes, skills = _things_to_check(scene, known)
    return Form(
        submit="Roll", choices={"attribute": attributes, "skill": skills}, hide=() if skills else ["skill"]
    )


def check_preview(scene: IridiumScene, inputs: CheckInputs) -> Sequence[str]:
    return [_odds_line(check_target(scene, inputs))]


def task_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    attributes, skills = _things_to_check(scene, known)
    return Form(
        intro="Tick each check that the GM calls for. All of them must succeed.",
        submit="Roll the task",
        choices={"attributes": attributes, "skills": skills, "difficulty": difficulty_choices()},
        hide=() if skills else ["skills"],
        more=["modifier"],
    )


def task_preview(scene: IridiumScene, inputs: TaskInputs) -> Sequence[str]:
    targets = task_targets(scene, inputs)
    return [*map(_odds_line, targets), f"The whole task: {percent(chance_of_all(targets))}."]


def difficulty_choices(*, spell: bool = False) -> list[Choice]:
    """Each difficulty, with the experience that it earns."""
    return [
        Choice(d.value, d.label, counted(grade.spell_experience if spell else grade.task_experience, "point"))
        for d, grade in DIFFICULTIES.items()
    ]


def _things_to_check(scene: IridiumScene, known: Mapping[str, Any]) -> tuple[list[Choice], list[Choice]]:
    sheet = scene.sheet(str(known.get("character")))
    return (
        [Choice(a.value, f"{a.label} {modified_score(sheet, a)}") for a in Attribute if a in sheet.scores],
        [
            Choice(skill.name, f"{skill.name} {skill.value + effect_total(sheet, skill.name)}")
            for skill in sheet.skills.values()
        ],
    )


def _odds_line(target: Target) -> str:
    return f"{target.label}: target {target.number}, a {percent(target.chance)} chance."
