"""Casting a spell: tap, cast, and whatever comes of it."""

from typing import NamedTuple

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.outcome import Outcome
from rules.core.values import Line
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
from rules.iridium.magic.damage import Victims, deal_spell_damage, living_victims
from rules.iridium.magic.spell_names import spell_for, spell_named, with_distinct_name
from rules.iridium.magic.spellbook import DAMAGE_HELP, new_spell, with_spell
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_REMINDERS, Feedback, IridiumScene, IridiumTable, Spell
from rules.shared.effects.applying import used_up
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import modifier_note

UNNAMED = "a spell"


class CastInputs(Overrulable):
    spell: Line = Field(default="", title="Spell")
    targets: Victims = Field(default=[], title="Who takes its damage")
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


def cast(scene: IridiumScene, inputs: CastInputs) -> Outcome:
    """Cast a `spell` that the GM has rated. A GM may send its `difficulty`, and its `damage` dice, instead.

    Dice: tap, cast, a feedback's yards, damage. The result has `success`, the `target` of the casting roll,
    `damage`, and `outcome`: `untapped`, `cast`, `fades`, `backfire` or `feedback`.
    """
    plan = plan_cast(scene, inputs)
    log = StepLog()
    result = _tap_and_cast(scene, plan, log)
    table = plan.table
    if result.feedback:
        table = table.but(feedbacks={**table.feedbacks, scene.outside.new_id(): result.feedback})
    return Outcome(
        text=" ".join(result.words) + modifier_note(inputs.modifier),
        steps=log.steps,
        gm_steps=log.gm_steps,
        result={
            "success": result.outcome == "cast",
            "target": plan.cast.number,
            "outcome": result.outcome,
            "damage": result.damage,
        },
        sheets=[used_up(s, *plan.cast.kinds) if s.id == plan.sheet.id else s for s in result.sheets],
        table=table,
        about=[target.id for target in plan.targets if not target.hidden],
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
    sheet, damage = plan.sheet, _roll_damage(scene, plan, log)
    hurt, news = deal_spell_damage(log, plan.targets, damage)
    after = earn_experience(
        sheet, Category.SPELL, DIFFICULTIES[plan.difficulty].spell_experience, scene.table.house
    )
    log.note(sheet, f"Spell experience {sheet.points(Category.SPELL)} → {after.points(Category.SPELL)}")
    dealt = f", for {damage} damage" if plan.spell.damage and not news else ""
    words = [f"{sheet.name} casts {plan.spell.name}{dealt}.", *news, *advancement_news(sheet, after)]
    return CastResult("cast", words, [after, *hurt], damage)


def _fail(scene: IridiumScene, plan: PlannedCast, log: StepLog, missed_by: int) -> CastResult:
    sheet, spell, backfire = plan.sheet, plan.spell, backfire_for(missed_by)
    words = [f"{sheet.name} fails to cast {spell.name}, missing by {missed_by}: {backfire.words}."]
    if backfire is FADES:
        return CastResult("fades", words, [sheet])
    yards = 0
    if backfire is FEEDBACK:
        yards, step = roll_dice(scene, sheet, FEEDBACK_YARDS, "the feedback's reach in yards")
        log.steps.append(step)
        words.append(f"It reaches {yards} yards.")
    damage = backfire.damage(_roll_damage(scene, plan, log))
    hurt, news = deal_spell_damage(log, [sheet], damage) if damage else ([sheet], [])
    feedback = Feedback(caster=sheet.id, spell=spell.name, yards=yards, damage=damage) if yards else None
    return CastResult("feedback" if yards else "backfire", [*words, *news], hurt, damage, feedback)


def _roll_damage(scene: IridiumScene, plan: PlannedCast, log: StepLog) -> int:
    if not plan.spell.damage:
        return 0
    rolled, step = roll_dice(scene, plan.sheet, damage_dice(plan.spell.damage), "the spell's damage")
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
    if inputs.targets and not spell.damage:
        raise Refusal("This spell has no damage dice, so it needs no target.", "targets")
    if len(scene.table.feedbacks) >= MAX_REMINDERS:
        raise Refusal(f"{MAX_REMINDERS} feedbacks already wait for the GM to settle them.", "spell")
    # A GM's first figures for a spell are kept. Later ones hold for this casting only.
    rated_now = inputs.spell and not (in_book and in_book.difficulty)
    table = with_spell(scene.table, spell) if rated_now else scene.table
    tap, cast = spell_targets(scene, sheet, spell.field, difficulty, inputs.modifier)
    if sheet.id in inputs.targets:
        raise Refusal("Choose someone other than the caster.", "targets")
    targets = living_victims(scene, inputs.targets, "targets")
    return PlannedCast(
        sheet.but(last_spell=spell.name if inputs.spell else ""), spell, difficulty, tap, cast, targets, table
    )


def able_caster(scene: IridiumScene, id: object) -> IridiumSheet:
    sheet = scene.sheet(str(id))
    if reason := why_no_magic(sheet) or metal_in_the_way(scene, sheet):
        raise Refusal(reason, "character")
    return sheet
