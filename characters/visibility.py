"""How much of a sheet a reader may see."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.log.replay import sheet_at, table_at
from campaigns.models import Member
from campaigns.play.scenes import access_sheet
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage
from rules.core.sheet_check import check_displayable
from rules.core.view import Section
from rules.errors import Refusal


def access_numbers(scene: Scene[Any, Any], id: UUID) -> Sheet:
    sheet = access_sheet(scene, id)
    if sheet.monster and not scene.controls(sheet):
        raise PermissionDenied("Only a GM can see a monster's numbers.")
    if sheet.stage == Stage.CREATING and not scene.controls(sheet):
        raise PermissionDenied(f"{sheet.name} is not finished yet.")
    return sheet


def scene_then(reader: Member, scene: Scene[Any, Any], id: str, seq: int) -> Scene[Any, Any]:
    """With one sheet and the table as they stood after an entry. That sheet may be gone."""
    then = sheet_at(reader, id, seq)
    # The past can only be watched, and a spectator is offered no buttons.
    watcher = scene.actor._replace(spectator=True)
    past = replace(scene.with_sheets([then]), table=table_at(reader, seq), actor=watcher).as_known()
    try:
        if then.stage != Stage.GONE:
            check_displayable(past, then)
    except Refusal as refusal:
        raise Http404(f"At entry {seq}, {refusal.message}") from None
    return past


def veiled(sheet: Sheet) -> Sheet:
    """With no boon, and no more of its alignment than the table has heard, so nothing derived tells."""
    return sheet.but(alignment=type(sheet.alignment)(announced=sheet.alignment.announced), boon="")


def readable_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    sections = scene.game.sections(scene, sheet if secrets else veiled(sheet))
    return [section for section in sections if secrets or not section.secret]


def filled_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    """Those that have rows, for a page with no buttons."""
    return [section for section in readable_sections(scene, sheet, secrets=secrets) if section.rows]
