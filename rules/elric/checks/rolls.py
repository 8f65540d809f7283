"""Ability checks, skill checks, saves and initiative."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from rules.core.action import ForCharacter, Overrulable
from rules.core.checks import CheckResult
from rules.core.effects import Effect
from rules.core.numbers import read_number
from rules.core.outcome import Outcome, Term
from rules.core.values import Frozen, Modifier, Name
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import StepRecorder, chance, roll_against, roll_total
from rules.elric.checks.taking import check_may_take, take_against
from rules.elric.checks.wording import check_text, initiative_text, taking_note
from rules.elric.data.conditions import INITIATIVE
from rules.elric.data.levels import Ability, Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import DC, ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import used_up

USUAL_DCS = "5 is easy, 10 average, 15 tough, 20 challenging, 25 formidable and 30 heroic."
SituationModifier = Annotated[Modifier, Field(title="Modifier", description="For the situation, such as +2.")]


def _as_number(value: object) -> object:
    return read_number(value) if isinstance(value, str) else value


class Check(Overrulable):
    dc: DC | None = Field(default=None, title="DC", description=f"{USUAL_DCS} Empty means the table's DC.")
    modifier: SituationModifier = 0
    skill: Name | None = Field(default=None, title="Skill")
    attribute: Ability | None = Field(default=None, title="Ability")
    save: Save | None = Field(default=None, title="Save")
    take: Annotated[Literal[10, 20], BeforeValidator(_as_number)] | None = Field(
        default=None, title="Instead of rolling", description="For a check, when nothing threatens."
    )


class CheckRoll(NamedTuple):
    name: str
    terms: Sequence[Term]
    dc: int
    kinds: Sequence[str]  # what it is, to the effects that one roll uses up
    naturals: bool = False
    fails_by: Effect | None = None

    @property
    def odds(self) -> Fraction:
        if self.fails_by:
            return Fraction(0)
        return chance(bonuses.total(self.terms), self.dc, naturals=self.naturals)


def check(scene: ElricScene, inputs: Check) -> Outcome:
    """Roll d20 plus the bonus of a skill, an ability or a save. It succeeds at or above the DC.

    With `take`, a check counts as a roll of 10 or 20, and no die is drawn.
    """
    sheet = scene.sheet(inputs.character)
    return roll_planned(scene, sheet, inputs, check_roll(scene, sheet, inputs))


def roll_planned(scene: ElricScene, sheet: ElricSheet, inputs: Check, planned: CheckRoll) -> Outcome:
    name, terms, dc, kinds, naturals, fails_by = planned
    recorder = StepRecorder()
    if inputs.take:
        step = take_against(recorder, sheet, name, terms, dc, take=inputs.take, fails_by=fails_by)
    else:
        step = roll_against(scene, recorder, sheet, name, terms, dc, naturals=naturals, fails_by=fails_by)
    result: dict[str, Any] = {"success": step.success, "dc": dc}
    if not sheet.monster:
        result["total"] = step.total
    return Outcome(
        text=check_text(sheet, name, step, inputs.modifier, fails_by) + taking_note(inputs.take),
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        result=result,
        sheets=[used_up(sheet, *kinds)],
    )


def check_roll(scene: ElricScene, sheet: ElricSheet, inputs: Check, against: Sequence[str] = ()) -> CheckRoll:
    if sum(chosen is not None for chosen in (inputs.skill, inputs.attribute, inputs.save)) != 1:
        raise Refusal("Choose one thing to roll: a skill, an ability or a save.", "skill")
    dc = scene.table.dc if inputs.dc is None else inputs.dc
    if inputs.save:
        terms = bonuses.save_terms(sheet, inputs.save, against)
        roll = CheckRoll(
            f"{inputs.save.label} save", terms, dc, bonuses.save_kinds(inputs.save), naturals=True
        )
    elif inputs.attribute:
        terms = bonuses.ability_check_terms(sheet, inputs.attribute)
        roll = CheckRoll(f"{inputs.attribute.label} check", terms, dc, bonuses.ABILITY_CHECK_KINDS)
    else:
        skill = bonuses.skill_named(sheet, scene.table, inputs.skill or "")
        terms, kinds = bonuses.skill_terms(sheet, scene.table, skill), bonuses.skill_kinds(skill.name)
        roll = CheckRoll(
            f"{skill.name} check", terms, dc, kinds, fails_by=bonuses.fails_by(sheet, skill.name)
        )
    if inputs.take:
        check_may_take(scene, sheet, roll.name, inputs.take, is_save=bool(inputs.save))
    return roll._replace(terms=[*terms, *bonuses.situation_terms(inputs.modifier)])


def roll_save(scene: ElricScene, sheet: ElricSheet, save: Save, dc: int) -> CheckResult:
    """A save that something else calls for."""
    recorder, terms = StepRecorder(), bonuses.save_terms(sheet, save)
    step = roll_against(scene, recorder, sheet, f"{save.label} save", terms, dc, naturals=True)
    after = used_up(sheet, *bonuses.save_kinds(save))
    return CheckResult(after, bool(step.success), recorder.steps, recorder.gm_steps)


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
        sheets=[used_up(sheet, INITIATIVE)],
    )


class SetDc(Frozen):
    dc: DC = Field(title="DC", description=USUAL_DCS)


def set_dc(scene: ElricScene, inputs: SetDc) -> Outcome:
    """Set the DC that checks and saves are rolled against when they name none."""
    return Outcome(text=f"The table's DC is now {inputs.dc}.", table=scene.table.but(dc=inputs.dc))
