"""What the clock does here: hours restore magic points and wake sleepers, and nights of rest heal."""

from rules.core.game import SheetUpdate, TimePassed
from rules.core.outcome import Step
from rules.core.sheet import Status
from rules.elric.combat.wounds import healed
from rules.elric.magic.wording import clock_news
from rules.elric.sheet import DEAD_AT, ElricSheet
from rules.errors import Refusal


def time_passes(sheet: ElricSheet, passed: TimePassed) -> SheetUpdate[ElricSheet]:
    after = _after(sheet, passed)
    return SheetUpdate(after, [Step(text=line) for line in clock_news(sheet, after)])


def _after(sheet: ElricSheet, passed: TimePassed) -> ElricSheet:
    if sheet.status == Status.DYING:
        if not sheet.monster:
            remedy = f"Heal {sheet.name} first, or roll to stabilize."
            raise Refusal(f"Any step of the clock is too long for the dying. {remedy}", "hours")
        return sheet.but(life=max(DEAD_AT, sheet.life - passed.rounds))
    hours = passed.hours
    sheet = sheet.but(magic=min(sheet.magic_max, sheet.magic + hours))
    if sleep := sheet.sleep:
        if sleep.ends_in is not None and sleep.ends_in <= hours:
            sheet = sheet.but(sleep=None)
        else:
            ends_in = sleep.ends_in and sleep.ends_in - hours
            sheet = sheet.but(sleep=sleep.but(ends_in=ends_in, awake_for=max(0, sleep.awake_for - hours)))
    return healed(sheet, passed.nights * sheet.level) if passed.nights else sheet
