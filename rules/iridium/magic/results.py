"""What a spell does when it works, and when it fails."""

from typing import NamedTuple

from rules.iridium.checks.percentile import Target, roll_dice
from rules.iridium.checks.step_log import StepLog
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Category, Difficulty
from rules.iridium.growth.experience import earn_experience
from rules.iridium.growth.wording import advancement_news
from rules.iridium.magic import casters
from rules.iridium.magic.casters import FADES, FEEDBACK, FEEDBACK_YARDS
from rules.iridium.magic.harm import harm
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import Feedback, IridiumScene, IridiumTable, Spell


class Casting(NamedTuple):
    """A spell that is ready for its dice."""

    sheet: IridiumSheet
    spell: Spell
    difficulty: Difficulty
    tap: Target
    cast: Target
    targets: list[IridiumSheet]
    table: IridiumTable


class Effect(NamedTuple):
    outcome: str
    words: list[str]
    sheets: list[IridiumSheet]
    damage: int = 0
    feedback: Feedback | None = None


def _roll_damage(scene: IridiumScene, casting: Casting, log: StepLog) -> int:
    if not casting.spell.damage:
        return 0
    rolled, step = roll_dice(scene, casting.sheet, casting.spell.damage, "the spell's damage")
    log.steps.append(step)
    return max(0, rolled)


def succeed(scene: IridiumScene, casting: Casting, log: StepLog) -> Effect:
    sheet, damage = casting.sheet, _roll_damage(scene, casting, log)
    hurt, news = harm(log, casting.targets, damage)
    after = earn_experience(
        sheet, Category.SPELL, DIFFICULTIES[casting.difficulty].spell_experience, scene.table.house
    )
    log.note(sheet, f"Spell experience {sheet.points(Category.SPELL)} → {after.points(Category.SPELL)}")
    dealt = f", for {damage} damage" if casting.spell.damage and not news else ""
    words = [f"{sheet.name} casts {casting.spell.name}{dealt}.", *news, *advancement_news(sheet, after)]
    return Effect("cast", words, [after, *hurt], damage)


def fail(scene: IridiumScene, casting: Casting, log: StepLog, missed_by: int) -> Effect:
    sheet, spell, backfire = casting.sheet, casting.spell, casters.failure_effect(missed_by)
    words = [f"{sheet.name} fails to cast {spell.name}, missing by {missed_by}: {backfire.words}."]
    if backfire is FADES:
        return Effect("fades", words, [sheet])
    yards = 0
    if backfire is FEEDBACK:
        yards, step = roll_dice(scene, sheet, FEEDBACK_YARDS, "the feedback's reach in yards")
        log.steps.append(step)
        words.append(f"It reaches {yards} yards.")
    damage = backfire.damage(_roll_damage(scene, casting, log))
    hurt, news = harm(log, [sheet], damage) if damage else ([sheet], [])
    feedback = Feedback(caster=sheet.id, spell=spell.name, yards=yards, damage=damage) if yards else None
    return Effect("feedback" if yards else "backfire", [*words, *news], hurt, damage, feedback)
