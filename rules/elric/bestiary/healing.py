"""Regeneration and fast healing."""

from rules.core.outcome import Consequence
from rules.core.sheet import Status
from rules.elric.combat.wounds import healed
from rules.elric.sheet import ElricSheet


def mended(sheet: ElricSheet, rounds: int = 1) -> ElricSheet:
    block = sheet.statblock
    if block is None or sheet.status == Status.DEAD:
        return sheet
    regenerable = max(0, sheet.life_max - block.lasting_damage - sheet.life)
    points = min(regenerable, block.regeneration * rounds) + block.fast_healing * rounds
    return healed(sheet, points) if points else sheet


def mending(sheet: ElricSheet) -> Consequence | None:
    """One round of it. The players see that it heals, and not by how much."""
    after = mended(sheet)
    if after.life == sheet.life:
        return None
    rises = " It stirs again." if after.conscious and not sheet.conscious else ""
    return Consequence(f"{sheet.name}'s wounds close.{rises}", after)
