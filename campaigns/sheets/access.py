"""Finding a sheet for a member of its campaign."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied

from campaigns.access import Visitor, access_campaign
from campaigns.models import Member
from campaigns.play.scenes import scene_for
from characters.sheet_json import show_sheet
from characters.visibility import access_numbers, access_sheet
from rules.core.scene import Scene
from rules.core.sheet import Sheet


def open_sheet(user: Visitor, campaign_id: UUID, id: UUID) -> tuple[Member, Scene[Any, Any], Sheet]:
    """A sheet whose numbers the user may read."""
    member = access_campaign(user, campaign_id)
    scene = scene_for(member)
    return member, scene, access_numbers(scene, id)


def present_sheet(member: Member, id: UUID) -> dict[str, Any]:
    scene = scene_for(member)
    sheet = access_sheet(scene, id)
    return show_sheet(scene, sheet, secrets=scene.controls(sheet))


def own_sheet(member: Member, id: UUID) -> Sheet:
    scene = scene_for(member)
    sheet = access_sheet(scene, id)
    if not scene.controls(sheet):
        raise PermissionDenied("Only a character's own player or a GM can do this.")
    return sheet
