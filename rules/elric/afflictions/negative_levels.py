"""Negative levels, and the saves that settle them a day later."""

from typing import cast

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.effects import ROUNDS_A_DAY, Bonus, Effect
from rules.core.outcome import Outcome, Step
from rules.core.values import Line, name_key
from rules.elric.checks.rolls import roll_save
from rules.elric.combat.wording import fate_text
from rules.elric.data.conditions import ATTACK, CHECKS, HIT_POINTS, LEVEL, SAVES
from rules.elric.data.levels import Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import DC, ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect, without_effect
from rules.shared.support.wording import counted, sentence

NEGATIVE_LEVELS = "Negative levels"
LOST_LEVELS = "Lost levels"
FRESH_DRAIN = Effect(name="Freshly drained", rounds=ROUNDS_A_DAY)  # the saves are due when it ends
HIT_POINTS_A_LEVEL = 5
MOST_LEVELS = 100


class DrainLevels(ForCharacter):
    levels: int = Field(default=1, ge=1, le=20, title="Negative levels")
    reason: Line = ""


def drain_levels(scene: ElricScene, inputs: DrainLevels) -> Outcome:
    """Each negative level is −1 on attacks, saves and checks, and 5 hit points. One for each level kills."""
    sheet = scene.sheet(inputs.character)
    after = with_negative_levels(scene, sheet, inputs.levels).settled()
    text = sentence(f"{sheet.name} gains {counted(inputs.levels, 'negative level')}", inputs.reason)
    return Outcome(text=text + fate_text(sheet, after), sheets=[after])


def with_negative_levels(scene: ElricScene, sheet: ElricSheet, levels: int) -> ElricSheet:
    levels = min(MOST_LEVELS, levels + levels_in(sheet, NEGATIVE_LEVELS))
    bonuses = (*_penalties(levels), Bonus(to=HIT_POINTS, amount=-HIT_POINTS_A_LEVEL * levels))
    drained = with_effect(scene, sheet, Effect(name=NEGATIVE_LEVELS, bonuses=bonuses))
    return with_effect(scene, drained, FRESH_DRAIN)


class SaveLevels(ForCharacter):
    dc: DC = Field(
        title="DC", description="10, plus half the drainer's Hit Dice, plus its Charisma modifier."
    )


def save_levels(scene: ElricScene, inputs: SaveLevels) -> Outcome:
    """Roll a Fortitude save for each negative level. Each failure leaves a lost level, until it is ended."""
    sheet = scene.sheet(inputs.character)
    levels = levels_in(sheet, NEGATIVE_LEVELS)
    if not levels:
        raise Refusal(f"{sheet.name} has no negative levels.", "character")
    check_room(without_effect(sheet, NEGATIVE_LEVELS), LOST_LEVELS)
    steps: list[Step] = []
    gm_steps: list[Step] = []
    lost = 0
    for _ in range(levels):
        save = roll_save(scene, sheet, Save.FORTITUDE, inputs.dc)
        sheet = cast(ElricSheet, save.sheet)
        steps += save.steps
        gm_steps += save.gm_steps
        if not save.success:
            lost += 1
    after = without_effect(sheet, NEGATIVE_LEVELS, FRESH_DRAIN.name)
    text = f"{sheet.name} shakes off {levels - lost} of {counted(levels, 'negative level')}."
    if lost:
        in_all = min(MOST_LEVELS, lost + levels_in(sheet, LOST_LEVELS))
        after = with_effect(scene, after, Effect(name=LOST_LEVELS, bonuses=_penalties(in_all)))
        text += f" That leaves {counted(in_all, 'lost level')}."
    return Outcome(text=text, steps=steps, gm_steps=gm_steps, sheets=[after], result={"success": not lost})


def levels_in(sheet: ElricSheet, name: str) -> int:
    effect = sheet.effects.get(name_key(name))
    return -sum(bonus.amount for bonus in effect.bonuses if bonus.to == LEVEL) if effect else 0


def saves_due(sheet: ElricSheet) -> bool:
    return levels_in(sheet, NEGATIVE_LEVELS) > 0 and FRESH_DRAIN.key not in sheet.effects


def _penalties(levels: int) -> tuple[Bonus, ...]:
    return tuple(Bonus(to=target, amount=-levels) for target in (ATTACK, SAVES, CHECKS, LEVEL))
