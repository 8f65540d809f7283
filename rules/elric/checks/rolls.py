"""Ability checks, skill checks, saves and initiative."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Term
from rules.core.values import Frozen, Modifier, Name
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import StepRecorder, roll_against, roll_total
from rules.elric.checks.wording import check_text, initiative_text
from rules.elric.data.levels import Ability, Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import DC, ElricScene
from rules.errors import Refusal

USUAL_DCS = "5 is easy, 10 average, 15 tough, 20 challenging, 25 formidable and 30 heroic."
SituationModifier = Annotated[Modifier, Field(title="Modifier", description="For the situation, such as +2.")]


class Check(ForCharacter):
    dc: DC | None = Field(default=None, title="DC", description=f"{USUAL_DCS} Empty means the table's DC.")
    modifier: SituationModifier = 0
    skill: Name | None = Field(default=None, title="Skill")
    attribute: Ability | None = Field(default=None, title="Ability")
    save: Save | None = Field(default=None, title="Save")


class CheckRoll(NamedTuple):
    name: str
    terms: Sequence[Term]
    dc: int


def check(scene: ElricScene, inputs: Check) -> Outcome:
    """Roll d20 plus the bonus of a skill, an ability or a save. It succeeds at or above the DC."""
    sheet = scene.sheet(inputs.character)
    name, terms, dc = check_roll(scene, sheet, inputs)
    recorder = StepRecorder()
    step = roll_against(scene, recorder, sheet, name, terms, dc, naturals=bool(inputs.save))
    result: dict[str, Any] = {"success": step.success, "dc": dc}
    if not sheet.monster:
        result["total"] = step.total
    return Outcome(
        text=check_text(sheet, name, step, inputs.modifier),
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        result=result,
    )


def check_roll(scene: ElricScene, sheet: ElricSheet, inputs: Check) -> CheckRoll:
    if sum(chosen is not None for chosen in (inputs.skill, inputs.attribute, inputs.save)) != 1:
        raise Refusal("Choose one thing to roll: a skill, an ability or a save.", "skill")
    if inputs.save:
        name, terms = f"{inputs.save.label} save", bonuses.save_terms(sheet, inputs.save)
    elif inputs.attribute:
        name, terms = f"{inputs.attribute.label} check", bonuses.ability_check_terms(sheet, inputs.attribute)
    else:
        definition = bonuses.skill_named(sheet, scene.table, inputs.skill or "")
        name, terms = f"{definition.name} check", bonuses.skill_terms(sheet, scene.table, definition)
    dc = scene.table.dc if inputs.dc is None else inputs.dc
    return CheckRoll(name, [*terms, *bonuses.situation_terms(inputs.modifier)], dc)


def roll_initiative(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Roll initiative apart from the tracker, which rolls its own for whoever joins an encounter."""
    sheet = scene.sheet(inputs.character)
    recorder = StepRecorder()
    result = roll_total(scene, recorder, sheet, "initiative", bonuses.initiative_terms(sheet))
    return Outcome(
        text=initiative_text(sheet, result),
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        result={} if sheet.monster else {"total": result},
    )


class SetDc(Frozen):
    dc: DC = Field(title="DC", description=USUAL_DCS)


def set_dc(scene: ElricScene, inputs: SetDc) -> Outcome:
    """Set the DC that checks and saves are rolled against when they name none."""
    return Outcome(text=f"The table's DC is now {inputs.dc}.", table=scene.table.but(dc=inputs.dc))
