"""Losing and regaining hit points: massive damage, dying and stabilizing."""

from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.sheet import Need, Status
from rules.core.values import Id
from rules.core.view import Form
from rules.dice.expression import Face
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import ElricScene, Telling, chance, roll_against
from rules.elric.checks.rolls import SituationModifier
from rules.elric.data.levels import Save
from rules.elric.forms import Known, for_sheet, others_in_sight, sheet_choices
from rules.elric.sheet import ElricSheet
from rules.errors import Refusal
from rules.shared.support.wording import modifier_note, percent

MASSIVE_DAMAGE = 50
MASSIVE_DAMAGE_DC = 15
STABILIZE_PERCENT = 10
FIRST_AID_DC = 15

FATES = {
    Status.DISABLED: "{} is disabled.",
    Status.DYING: "{} falls, dying.",
    Status.DEAD: "{} is dead.",
    Status.UNCONSCIOUS: "{} falls unconscious.",
}


def fate(before: ElricSheet, after: ElricSheet) -> str:
    """A sentence to append if someone's state has turned worse, with its leading space."""
    worse = after.status != before.status and after.status in FATES
    return " " + FATES[after.status].format(after.name) if worse else ""


def take_blow(scene: ElricScene, telling: Telling, sheet: ElricSheet, points: int) -> ElricSheet:
    """Damage that is already past any armor."""
    if not points:
        return sheet
    sheet = sheet.but(life=sheet.life - points, stable=False)
    if points < MASSIVE_DAMAGE or sheet.status == Status.DEAD:
        return sheet
    terms = bonuses.save_terms(sheet, Save.FORTITUDE)
    what = "Fortitude save for massive damage"
    saved = roll_against(scene, telling, sheet, what, terms, MASSIVE_DAMAGE_DC, naturals=True).success
    return sheet.but(slain=not saved)


def healed(sheet: ElricSheet, points: int) -> ElricSheet:
    """Any healing stabilizes the dying."""
    return sheet.but(life=min(sheet.life_max, sheet.life + points), stable=sheet.stable or points > 0)


def strained(telling: Telling, sheet: ElricSheet) -> ElricSheet:
    """Whoever attacks or casts at exactly 0 hit points loses one more."""
    if sheet.life != 0 or sheet.slain:
        return sheet
    telling.add(Step(text=f"The effort costs the disabled {sheet.name} 1 hit point."))
    return sheet.but(life=-1, stable=False)


def bleed(scene: ElricScene, sheet: ElricSheet) -> tuple[Step, Consequence]:
    """One round of dying: the roll, and what comes of it."""
    face = scene.dice_of(sheet).roll(100, f"{sheet.name}'s chance to stabilize")
    stable = face <= STABILIZE_PERCENT
    after = sheet.but(stable=True) if stable else sheet.but(life=sheet.life - 1)
    roll = Step(
        text=f"{sheet.name} {'stabilizes' if stable else 'fails to stabilize'}.",
        by=sheet.id,
        faces=(Face(100, face),),
        target=STABILIZE_PERCENT,
        total=face,
        success=stable,
        chance=STABILIZE_PERCENT / 100,
    )
    return roll, Consequence(_bleeding_words(sheet, after), after, ground=Status.DYING.value)


def _bleeding_words(before: ElricSheet, after: ElricSheet) -> str:
    if after.stable:
        return f"{after.name} stabilizes."
    left = "" if after.monster else f", down to {after.life}"
    return f"{after.name} bleeds{left}.{fate(before, after)}"


def _dying(scene: ElricScene, id: str, field: str) -> ElricSheet:
    sheet = scene.sheet(id, field)
    if sheet.status != Status.DYING:
        raise Refusal(f"{sheet.name} is not dying.", field)
    return sheet


def stabilize(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """A dying character's roll for one round: 10% to stabilize, else lose 1. The tracker rolls its own."""
    sheet = _dying(scene, inputs.character, "character")
    if sheet.seat and not scene.actor.gm:
        raise Refusal("In an encounter this is rolled for you as each round begins.", "character")
    step, bleeding = bleed(scene, sheet)
    return Outcome(
        text=bleeding.text,
        steps=[step],
        result={"success": step.success},
        sheets=[bleeding.sheet],
        ground=bleeding.ground,
    )


class FirstAid(ForCharacter):
    target: Id = Field(title="Who is dying")
    modifier: SituationModifier = 0


def first_aid(scene: ElricScene, inputs: FirstAid) -> Outcome:
    """A Heal check, DC 15, to stabilize someone who is dying."""
    healer, patient = scene.sheet(inputs.character), _dying(scene, inputs.target, "target")
    terms = bonuses.skill_terms(healer, scene.table, scene.table.skill("Heal"))
    terms += bonuses.unless_zero("Situation", inputs.modifier)
    telling = Telling()
    success = roll_against(scene, telling, healer, "Heal check", terms, FIRST_AID_DC).success
    return Outcome(
        text=f"{healer.name} {'stabilizes' if success else 'fails to stabilize'} {patient.name}."
        + modifier_note(inputs.modifier),
        steps=telling.steps,
        gm_steps=telling.gm_steps,
        result={"success": success},
        sheets=[patient.but(stable=True)] if success else [],
        about=[patient.id],
        ground=Status.DYING.value,
    )


def heal_bonus(scene: ElricScene, healer: ElricSheet) -> int:
    return bonuses.total(bonuses.skill_terms(healer, scene.table, scene.table.skill("Heal")))


def first_aid_preview(scene: ElricScene, inputs: FirstAid) -> list[str]:
    odds = chance(heal_bonus(scene, scene.sheet(inputs.character)) + inputs.modifier, FIRST_AID_DC)
    return [f"Heal against DC {FIRST_AID_DC} succeeds {percent(odds)} of the time."]


@for_sheet
def first_aid_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    dying = [other for other in others_in_sight(scene, sheet) if other.status == Status.DYING]
    return Form(submit="Give first aid", choices={"target": sheet_choices(dying)})


ACTIONS: list[Action[Any]] = [
    Action(
        name="stabilize",
        title="Roll to stabilize",
        inputs=ForCharacter,
        who=Who.OWNER,
        run=stabilize,
        rolls=True,
    ),
    Action(
        name="first-aid",
        title="First aid",
        inputs=FirstAid,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=first_aid,
        form=first_aid_form,
        preview=first_aid_preview,
        rolls=True,
    ),
]
