"""The words for an arrival, and for a turn that has passed or is held."""

from collections.abc import Sequence

from rules.core.sheet import Sheet
from rules.core.table import Holding
from rules.shared.encounter import turns
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names


def arrival_text(seen: Sequence[Sheet]) -> str:
    return f"{names(seen)} {'appears' if len(seen) == 1 else 'appear'}." if seen else ""


def turn_sentences(scene: AnyScene, turn: turns.Turn, lead: str) -> str:
    """After `lead`: any new round, what it did to those in sight, and whose turn it is."""
    sentences = [lead] if lead else []
    if turn.encounter.round != turns.running_encounter(scene).round:
        sentences.append(f"Round {turn.encounter.round} begins.")
    for sheet in turn.sheets:
        if not sheet.hidden and sheet.status != scene.sheets[sheet.id].status:
            sentences.append(f"{sheet.name} is {sheet.status}.")
    up = scene.sheets.get(turn.encounter.turn or "")
    sentences.append(f"It is {up.name}'s turn." if up else "Nobody is able to act.")
    return " ".join(sentences)


def holding_label(holding: Holding, *, with_plan: bool) -> str:
    if not holding.readied:
        return "Delaying"
    return f"Ready: {holding.plan}" if with_plan and holding.plan else "Ready"
