"""Deeds that a game counts from the sheet, and how many of each are still owed."""

from typing import NamedTuple

from rules.core.sheet import Sheet
from rules.shared.support.scene import AnyScene
from rules.shared.support.waiting import key_from


def owed(scene: AnyScene, sheet: Sheet) -> dict[str, int]:
    """For each deed that is counted from the sheet, how many times it is earned and not yet awarded."""
    earned = scene.game.counted_deeds(sheet, scene.table)
    return {key: max(0, times - sheet.alignment.counted.get(key, 0)) for key, times in earned.items()}


class Earned(NamedTuple):
    """A deed that is counted from a sheet, and how many times it is still owed."""

    sheet: Sheet
    deed: str
    times: int


def earned_deeds(scene: AnyScene) -> dict[str, Earned]:
    """By the key that an award or a dismissal gives as its `offer`."""
    return {
        key_from(sheet.id, deed, sheet.alignment.counted.get(deed, 0), times): Earned(sheet, deed, times)
        for sheet in scene.heroes()
        for deed, times in scene.reuse(owed, sheet).items()
        if times
    }


def mark_awarded(sheet: Sheet, deed: str, times: int) -> Sheet:
    """With a counted deed owed so many times less."""
    counted = {**sheet.alignment.counted, deed: sheet.alignment.counted.get(deed, 0) + times}
    return sheet.but(alignment=sheet.alignment.but(counted=counted))
