"""A member's private notes on a character. They are no part of the sheet, so saving them can undo nothing."""

from hashlib import sha256
from typing import Annotated, Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from pydantic import BeforeValidator, StringConstraints

from campaigns.access import access_campaign
from campaigns.log.writer import locked
from campaigns.models import Member
from characters.models import Character, Notes
from characters.scenes import access_sheet, scene_for
from characters.views import replies
from rules.core.sheet import Sheet
from rules.core.validation import validate
from rules.core.values import Frozen, clean_paragraph
from rules.errors import Refusal


class Typed(Frozen):
    text: Annotated[str, StringConstraints(max_length=Notes.MAX_LENGTH), BeforeValidator(clean_paragraph)]


def _stored(member: Member, sheet: Sheet) -> QuerySet[Notes]:
    return Notes.objects.filter(author=member, character__key=sheet.id)


def _version(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def notes_form(member: Member, sheet: Sheet) -> dict[str, Any]:
    text = _stored(member, sheet).values_list("text", flat=True).first() or ""
    return {"character": sheet.id, "text": text, "seen": _version(text)}


@require_POST
@login_required
def save_notes(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_sheet(scene, character_id)
    if not scene.controls(sheet):
        raise PermissionDenied(f"{sheet.name} is not your character.")
    notes: dict[str, Any] = {"character": sheet.id, "text": request.POST.get("text", "")}
    notes["seen"] = request.POST.get("over") or request.POST.get("seen", "")
    try:
        notes |= _save(member, sheet, validate(Typed, {"text": notes["text"]}).text, notes["seen"])
    except Refusal as refusal:
        notes["error"] = refusal.message
    response = replies.page(request, member, "characters/play/notes.html", notes=notes)
    response[replies.KIND] = "notes"
    return response


def _save(member: Member, sheet: Sheet, text: str, seen: str) -> dict[str, Any]:
    with locked(member.campaign_id):
        present = notes_form(member, sheet)
        if present["seen"] not in (seen, _version(text)):
            return {"newer": present}
        character = Character.objects.get(campaign=member.campaign, key=sheet.id)
        Notes.objects.update_or_create(author=member, character=character, defaults={"text": text})
    return {"seen": _version(text), "saved": True}
