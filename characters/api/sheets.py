"""A sheet as the API shows it: as on paper, less what the caller may not know."""

from typing import Any

from rules.core.scene import Scene
from rules.core.sheet import Sheet

# What the API adds to a game's paper sheet. They may be sent back with it, and are then ignored.
ADDED = ("id", "stage", "monster", "hidden", "summary", "state")


def show_sheet(scene: Scene[Any, Any], sheet: Sheet) -> dict[str, Any]:
    game = scene.game
    frame = {"id": sheet.id, "name": sheet.name, "monster": sheet.monster, "state": sheet.rough_state}
    if scene.controls(sheet):
        paper = game.to_paper(sheet, scene.table)
    elif sheet.monster:
        return frame
    else:
        # The game is given no alignment at all, so nothing that it derives can tell of it.
        paper = game.to_paper(sheet.but(alignment=type(sheet.alignment)()), scene.table)
        paper |= {"alignment_points": None, "champion": sheet.alignment.announced}
    owner = scene.outside.players().get(sheet.owner) if sheet.owner else None
    return {**paper, **frame, "stage": sheet.stage, "hidden": sheet.hidden, "owner": owner}
