"""How long an effect has left.

An effect remembers the moment when it began, so that no sheet changes while it merely runs down. The moment
names the turn that the players were told of, and so holds no initiative and no hidden combatant.
"""

from rules.core.effects import Effect, Moment
from rules.core.sheet import Sheet
from rules.shared.encounter import turns
from rules.shared.support.scene import AnyScene


def now(scene: AnyScene) -> Moment:
    current = turns.announced_combatant(scene) if scene.table.encounter else None
    if current is None:
        return Moment(round=scene.table.clock)
    return Moment(
        round=scene.table.clock, turn=current.id, late=turns.stepped_in(scene.table, current) or None
    )


def rounds_left(scene: AnyScene, effect: Effect) -> int | None:
    """Counting a part of a round as a whole one. It is 0 once the effect is due to end."""
    if effect.rounds is None or effect.since is None:
        return effect.rounds
    return max(0, effect.rounds - scene.narrowly(_whole_rounds_since, effect.since))


def _whole_rounds_since(scene: AnyScene, moment: Moment) -> int:
    passed: int = scene.table.clock - moment.round
    if passed <= 0:
        return 0
    if scene.table.encounter and turns.rank_at(scene, now(scene)) < turns.rank_at(scene, moment):
        return passed - 1
    return passed


def resumed(then: AnyScene, scene: AnyScene, effect: Effect) -> Effect:
    """An effect that ended `then`, going on from now with the time that it had left."""
    left = rounds_left(then, effect)
    if not left or not effect.rounds or left == rounds_left(scene, effect):
        return effect
    present = now(scene)
    return effect.but(since=present.but(round=max(0, present.round - (effect.rounds - left))))


def untimed(scene: AnyScene, sheet: Sheet) -> Sheet:
    """For another campaign's clock: each effect with just the time that it has left."""
    effects = {
        key: effect.but(since=None, rounds=effect.rounds and max(1, rounds_left(scene, effect) or 0))
        for key, effect in sheet.effects.items()
    }
    return sheet.but(effects=effects)
