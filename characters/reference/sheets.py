"""How much of a sheet a reader may see."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied

from characters.scenes import access_sheet
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.core.view import Section


def access_numbers(scene: Scene[Any, Any], id: UUID) -> Sheet:
    sheet = access_sheet(scene, id)
    if sheet.monster and not scene.controls(sheet):
        raise PermissionDenied("Only a GM can see a monster's numbers.")
    if sheet.stage == Stage.CREATING and not scene.controls(sheet):
        raise PermissionDenied(f"{sheet.name} is not finished yet.")
    return sheet


def veiled(sheet: Sheet) -> Sheet:
    """With no more of its alignment than the table has heard, so that nothing derived tells of the rest."""
    return sheet.but(alignment=type(sheet.alignment)(announced=sheet.alignment.announced))


def readable_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    """Those that have rows."""
    sections = scene.game.sections(scene, sheet if secrets else veiled(sheet))
    return [section for section in sections if section.rows and (secrets or not section.secret)]
