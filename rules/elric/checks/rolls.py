"""Ability checks, skill checks, saves and initiative."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.outcome import Outcome, Term
from rules.core.sheet import Need
from rules.core.values import Frozen, Modifier, Name
from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import ElricScene, Telling, chance, roll_against, roll_total
from rules.elric.data.levels import Ability, Save
from rules.elric.forms import Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.elric.table import DC
from rules.errors import Refusal
from rules.shared.support.wording import modifier_note, percent, signed

USUAL_DCS = "5 is easy, 10 average, 15 tough, 20 challenging, 25 formidable and 30 heroic."
SituationModifier = Annotated[Modifier, Field(title="Modifier", description="For the situation, such as +2.")]


class Check(ForCharacter):
    dc: DC | None = Field(default=None, title="DC", description=f"{USUAL_DCS} Empty means the table's DC.")
    modifier: SituationModifier = 0
    skill: Name | None = Field(default=None, title="Skill")
    attribute: Ability | None = Field(default=None, title="Ability")
    save: Save | None = Field(default=None, title="Save")


class Trial(NamedTuple):
    name: str
    terms: Sequence[Term]
    dc: int


def trial(scene: ElricScene, sheet: ElricSheet, inputs: Check) -> Trial:
    if sum(chosen is not None for chosen in (inputs.skill, inputs.attribute, inputs.save)) != 1:
        raise Refusal("Choose one thing to roll: a skill, an ability or a save.", "skill")
    if inputs.save:
        name, terms = f"{inputs.save.label} save", bonuses.save_terms(sheet, inputs.save)
    elif inputs.attribute:
        name, terms = f"{inputs.attribute.label} check", bonuses.ability_check_terms(sheet, inputs.attribute)
    else:
        kind = bonuses.skill_named(sheet, scene.table, inputs.skill or "")
        name, terms = f"{kind.name} check", bonuses.skill_terms(sheet, scene.table, kind)
    dc = scene.table.dc if inputs.dc is None else inputs.dc
    return Trial(name, [*terms, *bonuses.unless_zero("Situation", inputs.modifier)], dc)


def check_need(scene: ElricScene, known: Known) -> Need:
    """Anyone alive may save. Anything else takes someone conscious."""
    return Need.CONSCIOUS if known.get("skill") or known.get("attribute") else Need.ALIVE


def check(scene: ElricScene, inputs: Check) -> Outcome:
    """Roll d20 plus the bonus of a skill, an ability or a save. It succeeds at or above the DC."""
    sheet = scene.sheet(inputs.character)
    name, terms, dc = trial(scene, sheet, inputs)
    telling = Telling()
    step = roll_against(scene, telling, sheet, name, terms, dc, naturals=bool(inputs.save))
    shown = "" if sheet.monster else f": {step.total}"
    return Outcome(
        text=f"{sheet.name} {'passes' if step.success else 'fails'} the {name}{shown} against DC {dc}."
        + ("" if sheet.monster else modifier_note(inputs.modifier)),
        steps=telling.steps,
        gm_steps=telling.gm_steps,
        result={"success": step.success, "dc": dc} | ({} if sheet.monster else {"total": step.total}),
    )


@for_sheet
def check_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    skills = [
        Choice(
            kind.name, f"{kind.name} {signed(bonuses.total(bonuses.skill_terms(sheet, scene.table, kind)))}"
        )
        for kind in bonuses.skills_of(sheet, scene.table)
    ]
    unchosen = [field for field in ("skill", "attribute", "save") if not known.get(field)]
    return Form(
        submit="Roll",
        choices={"skill": skills},
        initial={"dc": scene.table.dc},
        hide=unchosen if len(unchosen) == 2 else (),
    )


def check_preview(scene: ElricScene, inputs: Check) -> list[str]:
    name, terms, dc = trial(scene, scene.sheet(inputs.character), inputs)
    bonus = bonuses.total(terms)
    odds = chance(bonus, dc, naturals=bool(inputs.save))
    return [f"{name}: d20{signed(bonus)} against DC {dc} succeeds {percent(odds)} of the time."]


def roll_initiative(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Roll initiative apart from the tracker, which rolls its own for whoever joins an encounter."""
    sheet = scene.sheet(inputs.character)
    telling = Telling()
    result = roll_total(scene, telling, sheet, "initiative", bonuses.initiative_terms(sheet))
    return Outcome(
        text=f"{sheet.name} rolls {'' if sheet.monster else f'{result} for '}initiative.",
        steps=telling.steps,
        gm_steps=telling.gm_steps,
        result={} if sheet.monster else {"total": result},
    )


class SetDc(Frozen):
    dc: DC = Field(title="DC", description=USUAL_DCS)


def set_dc(scene: ElricScene, inputs: SetDc) -> Outcome:
    """Set the DC that checks and saves are rolled against when they name none."""
    return Outcome(text=f"The table's DC is now {inputs.dc}.", table=scene.table.but(dc=inputs.dc))


ACTIONS: list[Action[Any]] = [
    Action(
        name="check",
        title="Check or save",
        inputs=Check,
        who=Who.OWNER,
        needs=check_need,
        run=check,
        form=check_form,
        preview=check_preview,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="roll-initiative",
        title="Roll initiative",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=roll_initiative,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="set-dc",
        title="Set the table's DC",
        inputs=SetDc,
        who=Who.GM,
        run=set_dc,
        form=lambda scene, known: Form(
            intro="One-tap checks and saves roll against this, and sheets show their odds against it.",
            initial={"dc": scene.table.dc},
        ),
    ),
]
