"""Each attack or block is a use of its weapon, and enough uses raise its bonus."""

from rules.iridium.checks.percentile import roll_dice
from rules.iridium.checks.step_log import StepLog
from rules.iridium.combat.gear import Weapon
from rules.iridium.combat.wording import level_purpose
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import MAX_BONUS, MAX_LEVEL, USES_PER_LEVEL
from rules.iridium.table import IridiumScene

LEVEL_BONUS = "1d20"


def count_use(
    scene: IridiumScene, sheet: IridiumSheet, weapon: Weapon, log: StepLog
) -> tuple[IridiumSheet, list[str]]:
    """Each use earns a point, hit or miss. Returns the sheet, and the news of any new level."""
    if sheet.monster or sheet.is_creature:  # its bonus is the GM's to set
        return sheet, []
    record = sheet.experience_with(weapon.name)
    if not next_use_levels_up(sheet, weapon):
        return sheet.with_weapons(record.but(points=record.points + 1)), []
    gain, step = roll_dice(scene, sheet, LEVEL_BONUS, level_purpose(sheet, weapon))
    log.steps.append(step)
    record = record.but(
        points=0, level=min(record.level + 1, MAX_LEVEL), bonus=min(record.bonus + gain, MAX_BONUS)
    )
    news = f"{sheet.name} reaches level {record.level} with {weapon.name}: bonus +{record.bonus}!"
    return sheet.with_weapons(record), [news]


def next_use_levels_up(sheet: IridiumSheet, weapon: Weapon) -> bool:
    return sheet.experience_with(weapon.name).points + 1 >= USES_PER_LEVEL
