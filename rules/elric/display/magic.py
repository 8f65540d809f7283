"""The sheet's magic points, grimoire and sleepers."""

from collections.abc import Iterator

from rules.core.values import name_key
from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.elric.data.spells import FORTRESS, GROMES_CALL, cost
from rules.elric.display.buttons import ask, tap
from rules.elric.magic.casters import caster_level, known_spells
from rules.elric.magic.casting import spell_of, why_not_cast
from rules.elric.magic.grimoire import why_no_learning
from rules.elric.magic.wording import spell_hint
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, others_in_sight
from rules.shared.support.wording import counted


def magic_points_row(sheet: ElricSheet) -> Row:
    returning = "+1 each game hour" if sheet.magic < sheet.magic_max else ""
    note = "Unconscious for an hour" if sheet.fainted else returning
    return Row(
        "Magic points", f"{sheet.magic} / {sheet.magic_max}", note, meter=(sheet.magic, sheet.magic_max)
    )


def _spell_rows(scene: ElricScene, sheet: ElricSheet) -> list[Row]:
    """A tap opens the spell's form, and never casts it."""
    rows = []
    entries = known_spells(sheet, scene.table).values()
    for known in sorted(entries, key=lambda known: (known.level, name_key(known.name))):
        spell = spell_of(known, scene.table)
        least = 1 if spell == FORTRESS else known.level
        roll = ask(sheet, f"Cast {spell.name}", "cast", why_not_cast(sheet, spell, least), spell=spell.name)
        price = f"{cost(known.level)}" if least == known.level else f"{least}–{known.level}"
        rows.append(Row(spell.name, "" if sheet.is_creature else f"{price} MP", spell_hint(spell), roll=roll))
    return rows


def grimoire_section(scene: ElricScene, sheet: ElricSheet) -> Section:
    rows = _spell_rows(scene, sheet)
    closed = why_no_learning(sheet)
    empty = closed or "No spells yet. Learn one with Chaos benefits or skill points."
    buttons = [] if closed else [ask(sheet, "Learn a spell", "learn-spell")]
    return Section("grimoire", "Grimoire", rows, tab="magic", buttons=buttons, empty=empty)


def sleep_row(sleeper: ElricSheet, buttons: list[Button]) -> Row:
    sleep, notes = sleeper.sleep, []
    if sleep and sleep.awake_for:
        notes.append(f"Awake for {counted(sleep.awake_for, 'hour')} more.")
    if sleep and sleep.ends_in:
        notes.append(f"The sleep ends in {counted(sleep.ends_in, 'hour')}.")
    return Row(
        sleeper.name, note=" ".join(notes) or "Sleeps until the caster or a spell ends it.", buttons=buttons
    )


def magic_sections(scene: ElricScene, sheet: ElricSheet) -> Iterator[Section]:
    if not sheet.is_creature:
        matters = sheet.grimoire or sheet.fainted
        yield Section("magic", "Magic", [magic_points_row(sheet)], tab="top" if matters else "magic")
        yield grimoire_section(scene, sheet)
    elif rows := _spell_rows(scene, sheet):
        yield Section("grimoire", f"Spells, at caster level {caster_level(sheet)}", rows, tab="magic")
    if sheet.sleep:
        yield Section(
            "asleep", "In a magical sleep", [sleep_row(sheet, [ask(sheet, "Wake", "wake")])], tab="top"
        )
    if victims := scene.narrowly(_put_to_sleep_by, sheet.id):
        rows = [sleep_row(v, [tap(sheet, "End the sleep", "end-runesleep", target=v.id)]) for v in victims]
        yield Section("sleepers", "Under your Runesleep", rows, tab="magic")


def _put_to_sleep_by(scene: ElricScene, id: str) -> list[ElricSheet]:
    others = others_in_sight(scene, scene.sheets[id]) if id in scene.sheets else []
    return [other for other in others if other.sleep and other.sleep.caster == id]


def judgements_waiting(scene: ElricScene) -> Iterator[Waiting]:
    encounter = scene.table.encounter
    for key, judgement in scene.table.judgements.items():
        urgency = Urgency.NOW
        if judgement.spell != GROMES_CALL.name:
            when = "may blind someone"
        elif encounter and judgement.due_round and encounter.round < judgement.due_round:
            when, urgency = f"takes hold in round {judgement.due_round}", Urgency.SOON
        elif encounter and judgement.due_round:
            when = "takes hold now"
        else:
            when = f"takes hold after {counted(judgement.rounds, 'round')}"
        buttons = [
            Button("Judge it", "judge-spell", {"casting": key}, ask=True),
            Button("It catches nobody", "judge-spell", {"casting": key}),
        ]
        yield Waiting(f"{judgement.spell} {when}.", buttons, for_gm=True, urgency=urgency)
