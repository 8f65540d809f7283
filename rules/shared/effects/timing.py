"""How long an effect has left.

An effect remembers the moment when it began, so that no sheet changes while it merely runs down. The moment
names the turn that the players were told of, and so holds no initiative and no hidden combatant.
"""

from math import inf

from rules.core.effects import Effect, Moment
from rules.shared.encounter import turns
from rules.shared.support.scene import AnyScene

TIE = 1 / 65536  # between combatants who share a place


def now(scene: AnyScene) -> Moment:
    current = turns.announced_combatant(scene) if scene.table.encounter else None
    return Moment(round=scene.table.clock, turn=current.id if current else None)


def rounds_left(scene: AnyScene, effect: Effect) -> int | None:
    """Counting a part of a round as a whole one. It is 0 once the effect is due to end."""
    if effect.rounds is None or effect.since is None:
        return effect.rounds
    passed = scene.table.clock - effect.since.round
    if scene.table.encounter and rank_at(scene, now(scene)) < rank_at(scene, effect.since):
        passed -= 1
    return max(0, effect.rounds - max(0, passed))


def moment_key(moment: Moment) -> str:
    return f"{moment.round} {moment.turn}"


def rank_at(scene: AnyScene, moment: Moment) -> float:
    """How far down the turn order a moment was. One outside any turn is at the top."""
    former: float | None = scene.table.former_places.get(moment_key(moment))
    if former is not None:
        return former
    ahead: list[float] = []
    for sheet in turns.full_order(scene):
        place = turns.place(scene.table, sheet)
        if sheet.id == moment.turn:
            return place + TIE * ahead.count(place)
        ahead.append(place)
    return -inf
