"""Effects that end by themselves. Each ending is a consequence, so it has a log entry of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.core.effects import ENCOUNTER_ENDS, Effect
from rules.core.outcome import Consequence, Outcome
from rules.core.sheet import Sheet, Stage
from rules.shared.effects.applying import ended_by, with_effect, without_effect
from rules.shared.effects.ticks import readers_of
from rules.shared.effects.timing import now, rounds_left
from rules.shared.effects.wording import with_fate
from rules.shared.support.scene import AnyScene


def successor(sheet: Sheet, effect: Effect, *, rested: bool) -> Effect | None:
    """What an effect leaves, as Exhausted leaves Fatigued. One that it brings does so only after rest."""
    parts = sheet.parts_of(effect if rested else effect.but(conditions=()))
    name = next((part.then for part in parts if part.then), None)
    return Effect(name=name, seen=effect.seen) if name else None


def ending(scene: AnyScene, sheet: Sheet, effect: Effect, *, rested: bool = False) -> Consequence:
    after, text = without_effect(sheet, effect.name), f"{effect.name} ends for {sheet.name}"
    if left := successor(sheet, effect, rested=rested):
        after, text = with_effect(scene, after, left), f"{text}, who is now {left.name}"
    return Consequence(with_fate(f"{text}.", sheet, after), after.settled(), visibility=readers_of(effect))


def endings(scene: AnyScene, sheet: Sheet, effects: Iterable[Effect]) -> Iterator[Consequence]:
    for effect in effects:
        consequence = ending(scene, sheet, effect)
        sheet = consequence.sheet
        yield consequence


def anchored(scene: AnyScene, sheet: Sheet) -> Sheet:
    """An effect that came in a file, or began in time that has since been undone, counts from now."""
    adrift = {
        key: effect.but(since=now(scene))
        for key, effect in sheet.effects.items()
        if effect.rounds and (effect.since is None or effect.since.round > scene.table.clock)
    }
    return sheet.but(effects=sheet.effects | adrift) if adrift else sheet


def with_endings(scene: AnyScene, outcome: Outcome) -> Outcome:
    """Add the ending of each effect that has run out, or whose encounter is over, after this outcome."""
    changed = [*outcome.sheets, *(each.sheet for each in outcome.consequences)]
    after = replace(scene.with_sheets(changed), table=outcome.table or scene.table)
    encounter_ended = scene.table.encounter is not None and after.table.encounter is None
    touched = {sheet.id for sheet in changed}
    sheets, consequences = list(outcome.sheets), list(outcome.consequences)
    for sheet in after.sheets.values():
        if sheet.stage != Stage.ACTIVE or not sheet.effects:
            continue
        if sheet.id not in touched and (timed := anchored(scene, sheet)) is not sheet:
            sheets.append(sheet := timed)
        with_encounter = ended_by(sheet, ENCOUNTER_ENDS) if encounter_ended else []
        over = [
            each for each in sheet.effects.values() if each in with_encounter or rounds_left(after, each) == 0
        ]
        consequences += endings(after, sheet, over)
    return replace(outcome, sheets=sheets, consequences=consequences)
