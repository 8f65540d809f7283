"""Losing and regaining hit points: massive damage, dying and stabilizing."""

from pydantic import Field

from rules.core.action import ForCharacter, Overrulable
from rules.core.effects import HURT
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.sheet import Status
from rules.core.values import Id
from rules.dice.expression import Face
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import StepRecorder, roll_against
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat.resistance import immune
from rules.elric.combat.temporary_hit_points import cushioned
from rules.elric.combat.wording import bleeding_text
from rules.elric.data.immunities import CRITICAL_HITS
from rules.elric.data.levels import Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import used_up
from rules.shared.support.wording import modifier_note

MASSIVE_DAMAGE = 50
MASSIVE_DAMAGE_DC = 15
STABILIZE_PERCENT = 10
FIRST_AID_DC = 15


def take_blow(
    scene: ElricScene, recorder: StepRecorder, sheet: ElricSheet, points: int, lasting: int = 0
) -> ElricSheet:
    """Damage that is already past any armor. `lasting` is as much of it as regeneration can't heal."""
    if not points:
        return sheet
    sheet, through = cushioned(used_up(sheet, HURT), points)
    sheet = sheet.but(life=sheet.life - through, stable=sheet.stable and not through)
    if lasting and (block := sheet.statblock):
        sheet = sheet.but(statblock=block.but(lasting_damage=block.lasting_damage + min(lasting, through)))
    if points < MASSIVE_DAMAGE or not can_be_slain(sheet, lasting) or sheet.status == Status.DEAD:
        return sheet
    terms = bonuses.save_terms(sheet, Save.FORTITUDE)
    what = "Fortitude save for massive damage"
    saved = roll_against(scene, recorder, sheet, what, terms, MASSIVE_DAMAGE_DC, naturals=True).success
    return used_up(sheet, *bonuses.save_kinds(Save.FORTITUDE)).but(slain=not saved)


def can_be_slain(sheet: ElricSheet, lasting: int) -> bool:
    """Outright, by massive damage or a coup de grace. Regeneration must have been overcome."""
    regenerates = sheet.statblock is not None and sheet.statblock.regeneration > 0
    return not immune(sheet, CRITICAL_HITS) and (lasting > 0 or not regenerates)


def healed(sheet: ElricSheet, points: int) -> ElricSheet:
    """Any healing stabilizes the dying."""
    life, block = min(sheet.life_max, sheet.life + points), sheet.statblock
    if block and block.lasting_damage > sheet.life_max - life:
        sheet = sheet.but(statblock=block.but(lasting_damage=sheet.life_max - life))
    return sheet.but(life=life, stable=sheet.stable or points > 0)


def strained(recorder: StepRecorder, sheet: ElricSheet) -> ElricSheet:
    """Whoever attacks or casts at exactly 0 hit points loses one more."""
    if sheet.life != 0 or sheet.slain:
        return sheet
    recorder.add(Step(text=f"The effort costs the disabled {sheet.name} 1 hit point."))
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
    return roll, Consequence(bleeding_text(sheet, after), after, ground=Status.DYING.value)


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


class FirstAid(Overrulable):
    target: Id = Field(title="Who is dying")
    modifier: SituationModifier = 0


def first_aid(scene: ElricScene, inputs: FirstAid) -> Outcome:
    """A Heal check, DC 15, to stabilize someone who is dying."""
    healer, patient = scene.sheet(inputs.character), _dying(scene, inputs.target, "target")
    terms = bonuses.skill_terms(healer, scene.table, scene.table.skill("Heal"))
    terms += bonuses.situation_terms(inputs.modifier)
    recorder = StepRecorder()
    success = roll_against(scene, recorder, healer, "Heal check", terms, FIRST_AID_DC).success
    return Outcome(
        text=f"{healer.name} {'stabilizes' if success else 'fails to stabilize'} {patient.name}."
        + modifier_note(inputs.modifier),
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        result={"success": success},
        sheets=[used_up(healer, *bonuses.skill_kinds("Heal")), patient.but(stable=success)],
        about=[patient.id],
        ground=Status.DYING.value,
    )
