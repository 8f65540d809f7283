"""How much of a sheet a reader may see."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404

from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.core.view import Section


def access_sheet(scene: Scene[Any, Any], id: UUID) -> Sheet:
    """A sheet that this member may know of. What they may see of it is `scene.controls`'s to say."""
    sheet: Sheet | None = scene.sheets.get(str(id))
    if sheet is None or not scene.sees(sheet):
        raise Http404("There is no such character in this campaign.")
    return sheet


def may_read_numbers(scene: Scene[Any, Any], sheet: Sheet) -> bool:
    return scene.controls(sheet) or (
        scene.sees(sheet) and not sheet.monster and sheet.stage != Stage.CREATING
    )


def access_numbers(scene: Scene[Any, Any], id: UUID) -> Sheet:
    sheet = access_sheet(scene, id)
    if may_read_numbers(scene, sheet):
        return sheet
    if sheet.monster:
        raise PermissionDenied("Only a GM can see a monster's numbers.")
    raise PermissionDenied(f"{sheet.name} is not finished yet.")


def veiled(sheet: Sheet) -> Sheet:
    """With no boon, and no more of its alignment than the table has heard, so nothing derived tells."""
    return sheet.but(alignment=type(sheet.alignment)(announced=sheet.alignment.announced), boon="")


def readable_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    sections = scene.game.sections(scene, sheet if secrets else veiled(sheet))
    return [section for section in sections if secrets or not section.secret]


def filled_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    """Those that have rows, for a page with no buttons."""
    return [section for section in readable_sections(scene, sheet, secrets=secrets) if section.rows]
