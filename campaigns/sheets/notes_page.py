"""A member's private notes on a character. They are no part of the sheet, so saving them can undo nothing."""

from hashlib import sha256
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import access_campaign
from campaigns.log.writer import locked
from campaigns.models import Member
from campaigns.pages import campaign_page
from campaigns.play.actions import replies
from campaigns.play.scenes import scene_for
from characters.notes import read_notes, save_notes
from characters.visibility import access_sheet
from rules.core.sheet import Sheet
from rules.errors import Refusal


def _version(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def notes_form(member: Member, id: str) -> dict[str, Any]:
    text = read_notes(member, id)
    return {"character": id, "text": text, "seen": _version(text)}


@require_POST
@login_required
def private_notes(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_sheet(scene, character_id)
    if not scene.controls(sheet):
        raise PermissionDenied(f"{sheet.name} is not your character.")
    notes: dict[str, Any] = {"character": sheet.id, "text": request.POST.get("text", "")}
    notes["seen"] = request.POST.get("over") or request.POST.get("seen", "")
    try:
        notes |= _save(member, sheet, notes["text"], notes["seen"])
    except Refusal as refusal:
        notes["error"] = refusal.message
    response = campaign_page(request, member, "campaigns/play/table/notes.html", notes=notes)
    response[replies.KIND] = "notes"
    return response


def _save(member: Member, sheet: Sheet, text: str, seen: str) -> dict[str, Any]:
    with locked(member.campaign_id):
        present = notes_form(member, sheet.id)
        # A save whose answer was lost comes again with an old version and the same words.
        if present["seen"] != seen and present["text"].split() != text.split():
            return {"newer": present}
        return {"seen": _version(save_notes(member, sheet.id, text)), "saved": True}
