"""The campaign's clock: game hours restore magic points and wake sleepers, and nights of rest heal."""

from pydantic import Field

from rules.core.outcome import Outcome, Step
from rules.core.sheet import Status
from rules.core.values import Frozen
from rules.elric.combat.wounds import healed
from rules.elric.magic.wording import clock_news, clock_text
from rules.elric.sheet import DEAD_AT, ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.wording import listed

NIGHT = 8
DAY = 24


class AdvanceClock(Frozen):
    hours: int = Field(default=1, ge=1, le=DAY * 366, title="Game hours")
    rest: bool = Field(
        default=False,
        title="The party rests",
        description=f"{NIGHT} hours heal 1 hit point a level, and so does each further day.",
    )


def advance_clock(scene: ElricScene, inputs: AdvanceClock) -> Outcome:
    """Move the clock on. Each hour restores a magic point, sleeps run out, and each night of rest heals.

    A creature that was left dying is dead by then.
    """
    pairs = sheets_changed_by(scene, inputs)
    table = scene.table.but(hour=scene.table.hour + inputs.hours)
    woken = [
        after.name for before, after in pairs if after.conscious and not before.conscious and not after.hidden
    ]
    return Outcome(
        text=clock_text(inputs.hours, table.time, woken, rest=inputs.rest),
        steps=[Step(text=line) for pair in pairs for line in clock_news(*pair)],
        sheets=[after for _, after in pairs],
        table=table,
    )


def nights_in(hours: int) -> int:
    return (hours - NIGHT) // DAY + 1


def after_hours(sheet: ElricSheet, hours: int, nights: int) -> ElricSheet:
    if sheet.status == Status.DYING:  # only a creature: the clock waits for the party
        return sheet.but(life=DEAD_AT)
    sheet = sheet.but(magic=min(sheet.magic_max, sheet.magic + hours))
    if sleep := sheet.sleep:
        if sleep.ends_in is not None and sleep.ends_in <= hours:
            sheet = sheet.but(sleep=None)
        else:
            ends_in = sleep.ends_in and sleep.ends_in - hours
            sheet = sheet.but(sleep=sleep.but(ends_in=ends_in, awake_for=max(0, sleep.awake_for - hours)))
    return healed(sheet, nights * sheet.level) if nights and not sheet.monster else sheet


def sheets_changed_by(scene: ElricScene, inputs: AdvanceClock) -> list[tuple[ElricSheet, ElricSheet]]:
    if inputs.rest and inputs.hours < NIGHT:
        raise Refusal(f"A night's rest takes at least {NIGHT} hours.", "hours")
    dying = [sheet.name for sheet in scene.party() if sheet.status == Status.DYING]
    if dying:
        remedy = f"Heal {listed(dying)} first, or roll to stabilize."
        raise Refusal(f"An hour is too long for the dying. {remedy}", "hours")
    nights = nights_in(inputs.hours) if inputs.rest else 0
    living = (sheet for sheet in (*scene.party(), *scene.monsters()) if sheet.status != Status.DEAD)
    pairs = ((sheet, after_hours(sheet, inputs.hours, nights)) for sheet in living)
    return [(before, after) for before, after in pairs if before != after]
