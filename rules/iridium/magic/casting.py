"""Casting a spell: tap, cast, and whatever comes of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.outcome import Outcome, Step
from rules.core.values import Id, Line
from rules.errors import Forbidden, Refusal
from rules.iridium.checks.percentile import Target, roll_dice, roll_under
from rules.iridium.checks.rolls import SituationalModifier
from rules.iridium.checks.step_log import StepLog
from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Category, Difficulty
from rules.iridium.growth.experience import earn_experience
from rules.iridium.growth.wording import advancement_news
from rules.iridium.magic.casters import (
    FADES,
    FEEDBACK,
    FEEDBACK_YARDS,
    backfire_for,
    metal_in_the_way,
    spell_targets,
    why_no_magic,
    why_spell_is_closed,
)
from rules.iridium.magic.delivery import Dose, Victims, deliver, living_victims
from rules.iridium.magic.spell_names import spell_for, spell_named, with_distinct_name
from rules.iridium.magic.spellbook import DAMAGE_HELP, new_spell, with_spell
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import MAX_REMINDERS, Feedback, IridiumScene, IridiumTable
from rules.shared.effects.applying import check_room, used_up
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import counted, modifier_note, names

UNNAMED = "a spell"


class CastInputs(Overrulable):
    spell: Line = Field(default="", title="Spell")
    targets: Victims = Field(default=[], title="Targets")
    target: Id | None = Field(default=None, exclude=True, description="The same as `targets`, for one.")
    difficulty: Difficulty | None = Field(default=None, title="Difficulty", description="Only a GM sets it.")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)
    modifier: SituationalModifier = 0


class PlannedCast(NamedTuple):
    """A spell that is ready for its dice."""

    sheet: IridiumSheet
    spell: Spell
    difficulty: Difficulty
    tap: Target
    cast: Target
    targets: list[IridiumSheet]
    table: IridiumTable


class CastResult(NamedTuple):
    outcome: str
    words: list[str]
    sheets: list[IridiumSheet]
    damage: int = 0
    feedback: Feedback | None = None
    healing: int = 0
    news: Sequence[str] = ()  # of its targets, which players hear even if the caster is hidden


def cast(scene: IridiumScene, inputs: CastInputs) -> Outcome:
    """Cast a rated `spell` on its `targets`. A GM may send its `difficulty`, and its `damage` dice, instead.

    Dice: tap, cast, a feedback's yards, damage, healing. The result has `success`, `damage`, `healing`,
    `outcome` (`untapped`, `cast`, `fades`, `backfire` or `feedback`) and, unless the caster is a monster,
    the `target` of the casting roll.
    """
    plan = plan_cast(scene, inputs)
    log = StepLog()
    result = _tap_and_cast(scene, plan, log)
    table = plan.table
    if result.feedback:
        table = table.but(feedbacks={**table.feedbacks, scene.outside.new_id(): result.feedback})
    figures: dict[str, Any] = {
        "success": result.outcome == "cast",
        "outcome": result.outcome,
        "damage": result.damage,
        "healing": result.healing,
    }
    if not plan.sheet.monster:
        figures["target"] = plan.cast.number
    unseen = plan.sheet.hidden and result.news
    return Outcome(
        text=" ".join(result.words) + modifier_note(inputs.modifier),
        steps=log.steps,
        gm_steps=log.gm_steps,
        result=figures,
        sheets=result.sheets,
        table=table,
        about=[target.id for target in plan.targets if not target.hidden],
        announcement=" ".join(["Something unseen casts a spell.", *result.news]) if unseen else "",
    )


def _tap_and_cast(scene: IridiumScene, plan: PlannedCast, log: StepLog) -> CastResult:
    sheet = plan.sheet
    tap = roll_under(scene, sheet, plan.tap, "tapping the energy")
    if not log.roll(tap, "Tap: the energy comes", "Tap: nothing comes"):
        words = f"{sheet.name} fails to tap the energy for {plan.spell.name}, and nothing happens."
        return CastResult("untapped", [words], [sheet])
    roll = roll_under(scene, sheet, plan.cast, "casting the spell")
    if log.roll(roll, "Cast: the spell works", "Cast: the spell fails"):
        return _succeed(scene, plan, log)
    return _fail(scene, plan, log, missed_by=roll.face - plan.cast.number)


def _succeed(scene: IridiumScene, plan: PlannedCast, log: StepLog) -> CastResult:
    spell, dose = plan.spell, _roll_dose(scene, plan, log)
    drained = _roll(scene, plan, log, spell.healing, "healing") if spell.damage else None
    may_end = None if spell.is_hostile else plan.sheet.id
    reached, news = deliver(scene, log, plan.targets, dose, may_end)
    sheets = {sheet.id: sheet for sheet in (plan.sheet, *reached)}
    [caster], own_news = deliver(scene, log, [sheets[plan.sheet.id]], Dose(healing=drained))
    sheets[caster.id] = _with_experience(scene, plan, log, caster)
    words = [
        f"{caster.name} casts {spell.name}{_aside(plan, dose, news)}.",
        *news,
        *own_news,
        *advancement_news(caster, sheets[caster.id]),
    ]
    healing = dose.healing or drained or 0
    return CastResult("cast", words, list(sheets.values()), dose.damage or 0, healing=healing, news=news)


def _aside(plan: PlannedCast, dose: Dose, news: Sequence[str]) -> str:
    """What the first sentence must say, where no other will."""
    if news:
        return ""
    if dose.damage is not None:
        return f", for {dose.damage} damage"
    seen = [target for target in plan.targets if not target.hidden]
    return f" on {names(seen)}" if seen else ""


def _with_experience(
    scene: IridiumScene, plan: PlannedCast, log: StepLog, sheet: IridiumSheet
) -> IridiumSheet:
    if sheet.monster or sheet.is_creature:
        return sheet
    points = DIFFICULTIES[plan.difficulty].spell_experience
    after = earn_experience(sheet, Category.SPELL, points, scene.table.house)
    log.note(sheet, f"Spell experience {sheet.points(Category.SPELL)} → {after.points(Category.SPELL)}")
    return after


def _fail(scene: IridiumScene, plan: PlannedCast, log: StepLog, missed_by: int) -> CastResult:
    sheet, spell, backfire = plan.sheet, plan.spell, backfire_for(missed_by)
    # With the die, the margin would tell a monster's target.
    margin = "" if sheet.monster else f", missing by {missed_by}"
    words = [f"{sheet.name} fails to cast {spell.name}{margin}: {backfire.words}."]
    if backfire is FADES:
        return CastResult("fades", words, [sheet])
    yards = 0
    if backfire is FEEDBACK:
        yards, step = roll_dice(scene, sheet, FEEDBACK_YARDS, "the feedback's reach in yards")
        log.steps.append(step)
        words.append(f"It reaches {yards} yards.")
    dose = _roll_dose(scene, plan, log).scaled(backfire.share)
    struck, news = deliver(scene, log, [sheet], dose)
    damage, feedback = dose.damage or 0, None
    if yards:
        feedback = Feedback(
            caster=sheet.id,
            spell=spell.name,
            yards=yards,
            damage=damage,
            healing=dose.healing,
            leaves=dose.leaves,
        )
    outcome = "feedback" if yards else "backfire"
    return CastResult(outcome, [*words, *news], struck, damage, feedback, dose.healing or 0)


def _roll_dose(scene: IridiumScene, plan: PlannedCast, log: StepLog) -> Dose:
    """Rolled once for all. The healing of a spell that deals damage is its caster's, and no part of this."""
    spell = plan.spell
    if spell.damage:
        return Dose(damage=_roll(scene, plan, log, spell.damage, "damage"), leaves=spell.leaves)
    return Dose(healing=_roll(scene, plan, log, spell.healing, "healing"), leaves=spell.leaves)


def _roll(scene: IridiumScene, plan: PlannedCast, log: StepLog, dice: str | None, what: str) -> int | None:
    if not dice:
        return None
    rolled, step = roll_dice(scene, plan.sheet, damage_dice(dice), f"the spell's {what}")
    if plan.sheet.monster:
        log.gm_steps.append(Step(text=step.text))
        step = step.but(text=what.capitalize())
    log.steps.append(step)
    return max(0, rolled)


def plan_cast(scene: IridiumScene, inputs: CastInputs) -> PlannedCast:
    """The spell that the inputs describe. Every refusal comes here, before the first die."""
    sheet = able_caster(scene, inputs.character)
    if (inputs.difficulty or inputs.damage) and not scene.actor.gm:
        raise Forbidden("Only a GM can set a spell's difficulty or damage.", "difficulty")
    in_book = spell_for(scene.table, sheet, inputs.spell)
    if not (in_book or inputs.difficulty):
        in_book = spell_named(scene.table, inputs.spell)  # another field's, so that the refusal can say so
    spell = in_book or with_distinct_name(scene.table, new_spell(sheet, inputs.spell or UNNAMED))
    difficulty = inputs.difficulty or spell.difficulty
    if difficulty is None:
        raise Refusal(f"The GM has yet to rate {spell.name}." if inputs.spell else "Choose a spell.", "spell")
    spell = spell.but(difficulty=difficulty, damage=inputs.damage or spell.damage)
    if reason := why_spell_is_closed(sheet, spell):
        raise Refusal(reason, "spell")
    if len(scene.table.feedbacks) >= MAX_REMINDERS:
        raise Refusal(f"{MAX_REMINDERS} feedbacks already wait for the GM to settle them.", "spell")
    # A GM's first figures for a spell are kept. Later ones hold for this casting only.
    rated_now = inputs.spell and not (in_book and in_book.difficulty)
    table = with_spell(scene.table, spell) if rated_now else scene.table
    tap, cast = spell_targets(scene, sheet, spell.field, difficulty, inputs.modifier)
    # The rolls use up their effects before the spell can leave a new one.
    sheet = used_up(sheet, *cast.kinds).but(last_spell=spell.name if inputs.spell else "")
    targets = _targets(scene.with_sheets([sheet]), sheet, spell, inputs)
    return PlannedCast(sheet, spell, difficulty, tap, cast, targets, table)


def _targets(
    scene: IridiumScene, caster: IridiumSheet, spell: Spell, inputs: CastInputs
) -> list[IridiumSheet]:
    ids = list(dict.fromkeys([*inputs.targets, inputs.target] if inputs.target else inputs.targets))
    if ids and not spell.takes_targets:
        raise Refusal("This spell has no damage, healing or effect, so it needs no target.", "targets")
    if spell.targets and len(ids) > spell.targets:
        most = counted(spell.targets, "target")
        raise Refusal(f"{spell.name} can have at most {most}, and you chose {len(ids)}.", "targets")
    if spell.damage and caster.id in ids:
        raise Refusal("Choose someone other than the caster.", "targets")
    if not (ids or spell.damage) and (spell.healing or spell.leaves):
        raise Refusal(f"Choose whom to cast {spell.name} on.", "targets")
    if spell.leaves:
        check_room(caster, spell.leaves.name, "character")  # for a backfire
    return living_victims(scene, ids, "targets", spell.leaves)


def able_caster(scene: IridiumScene, id: object) -> IridiumSheet:
    sheet = scene.sheet(str(id))
    if reason := why_no_magic(sheet) or metal_in_the_way(scene, sheet):
        raise Refusal(reason, "character")
    return sheet
