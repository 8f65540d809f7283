"""How the log tells attacks and wounds."""

from collections.abc import Sequence

from rules.core.sheet import Status
from rules.elric.data.tactics import Tactic
from rules.elric.sheet import ElricSheet
from rules.shared.effects.wording import waking_sentence

FATES = {
    Status.DISABLED: "is disabled",
    Status.DYING: "falls, dying",
    Status.DEAD: "is dead",
    Status.UNCONSCIOUS: "falls unconscious",
}


def fate(before: ElricSheet, after: ElricSheet) -> str:
    """How someone's state has turned worse, if it has, in words that follow their name."""
    return FATES.get(after.status, "") if after.status != before.status else ""


def fate_text(before: ElricSheet, after: ElricSheet) -> str:
    """A sentence to append if someone's state has turned worse, or they woke, with its leading space."""
    if worse := fate(before, after):
        return f" {after.name} {worse}."
    waking = waking_sentence(before, after)
    return f" {waking}" if waking else ""


def tactics_text(tactics: Sequence[Tactic]) -> str:
    return ", ".join(tactic.label.lower() for tactic in dict.fromkeys(tactics))


def tactics_note(tactics: Sequence[Tactic]) -> str:
    """A sentence to append. The roller chooses them, so the table sees them without opening the entry."""
    return f" Tactics: {tactics_text(tactics)}." if tactics else ""


def bleeding_text(before: ElricSheet, after: ElricSheet) -> str:
    if after.stable:
        return f"{after.name} stabilizes."
    left = "" if after.monster else f", down to {after.life}"
    return f"{after.name} bleeds{left}.{fate_text(before, after)}"


def attack_text(
    attacker: ElricSheet,
    defender: ElricSheet,
    weapon_names: Sequence[str],
    *,
    blows: int,
    hits: int,
    criticals: int,
    damage: int,
) -> str:
    target = defender.name
    if len(set(weapon_names)) == 1:
        target += f" ({weapon_names[0]})"
    if not hits:
        misses = "misses every time" if blows > 1 else "misses"
        return f"{attacker.name} attacks {target}, and {misses}."
    harm = f" for {damage} damage." if damage else ", but armor stops it all."
    if blows == 1:
        verb = "critically hits" if criticals else "hits"
        return f"{attacker.name} {verb} {target}{harm}"
    critically = f", {criticals} of them critical," if criticals and damage else ""
    return f"{attacker.name} hits {target} with {hits} of {blows} attacks{critically}{harm}"
