"""Putting an effect on a sheet, and taking it off."""

from typing import TypeVar

from rules.core.effects import MAX_EFFECTS, Effect, effect_key
from rules.core.sheet import Sheet
from rules.core.values import name_key
from rules.errors import Refusal
from rules.shared.effects.timing import now, rounds_left
from rules.shared.support.scene import AnyScene

S = TypeVar("S", bound=Sheet)


def check_room(sheet: Sheet, name: str, field: str | None = None) -> None:
    """For a rule to call before it draws a die, if it may go on to leave this effect."""
    if name_key(name) not in sheet.effects and len(sheet.effects) >= MAX_EFFECTS:
        raise Refusal(f"{sheet.name} has {MAX_EFFECTS} effects, the most for one creature. End one.", field)


def with_effect(scene: AnyScene, sheet: S, effect: Effect) -> S:
    """Begin an effect now. It replaces any of its name, but never cuts that one's time short."""
    check_room(sheet, effect.name)
    seen = not sheet.monster or (effect.seen and not sheet.hidden)
    effect = effect.but(since=now(scene) if effect.rounds else None, seen=seen)
    earlier = sheet.effects.get(effect.key)
    if earlier and not earlier.own:
        effect = effect.but(own=None)
    if earlier and effect.rounds:
        left = rounds_left(scene, earlier)
        if left is None or left > effect.rounds:
            effect = effect.but(rounds=earlier.rounds, since=earlier.since)
    return sheet.but(effects={**sheet.effects, effect.key: effect})


def worsened(sheet: Sheet, effect: Effect) -> Effect:
    """What an effect comes to for this sheet: Fatigued is Exhausted, for one who is Fatigued already."""
    worse = {key: name for key, name in sheet.WORSENS.items() if sheet.has_effect(key)}
    brought = tuple(name_key(worse.get(key, key)) for key in effect.conditions)
    return effect.but(name=worse.get(effect.key, effect.name), conditions=brought)


def without_effect(sheet: S, *names: str) -> S:
    ended = {name_key(name) for name in names}
    return sheet.but(effects={key: effect for key, effect in sheet.effects.items() if key not in ended})


def ended_by(sheet: Sheet, *events: str) -> list[Effect]:
    """The effects that end on any of these: `HURT`, `ENCOUNTER_ENDS`, or the kinds that a roll is of."""
    happened = {effect_key(event) for event in events}
    return [
        effect
        for effect in sheet.effects.values()
        if any(happened.intersection(part.ends_on) for part in sheet.parts_of(effect))
    ]


def used_up(sheet: S, *events: str) -> S:
    """The sheet after a roll of these kinds, or after being `HURT`, without the effects that this ends."""
    ended = ended_by(sheet, *events)
    return without_effect(sheet, *(effect.name for effect in ended)) if ended else sheet
