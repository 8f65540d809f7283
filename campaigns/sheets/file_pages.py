"""Pages for importing, exporting and moving a character."""

import secrets
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.errors import http_status
from campaigns.models import Member, Role
from campaigns.pages import PlainForm, campaign_page, form_page
from campaigns.sheets import files, moving
from campaigns.sheets.access import own_sheet
from rules.errors import Refusal


class CharacterForm(PlainForm):
    file = forms.FileField(label="Character file", label_suffix="", help_text="Up to 1 MB.")
    person = forms.BooleanField(
        label="One of the GM's people, whom only GMs see", label_suffix="", required=False
    )


class MoveForm(PlainForm):
    campaign = forms.TypedChoiceField(label="Move to", label_suffix="", coerce=UUID)

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data)
        self.choices = [(there.campaign_id, there.campaign.name) for there in moving.destinations(member)]
        self.fields["campaign"].choices = self.choices  # type: ignore[attr-defined]


@login_required
@require_safe
def export_character(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    try:
        return files.download(access_campaign(request.user, campaign_id), character_id)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("character", campaign_id, character_id)


@login_required
@form_page
def import_character(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    if member.role == Role.SPECTATOR:
        raise PermissionDenied("Spectators can watch, but not act.")
    if request.method == "POST":
        form = CharacterForm(request.POST, request.FILES)
    else:
        form = CharacterForm(initial={"person": "person" in request.GET})
    if not (member.is_gm or "person" in request.POST):
        del form.fields["person"]
    status = 400 if form.errors else 200
    if form.is_valid():
        token, person = request.POST.get("token", ""), form.cleaned_data.get("person", False)
        try:
            id = files.import_character(member, form.cleaned_data["file"], token, person=person)
        except Refusal as refusal:
            form.add_error("file", refusal.message)
            status = http_status(refusal)
        else:
            return _arrived(request, member, id)
    return _page(request, "campaigns/sheets/import_character.html", member, status, form=form)


@login_required
@form_page
def move_character(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    sheet = own_sheet(member, character_id)
    form = MoveForm(member, request.POST if request.method == "POST" else None)
    status = 400 if form.errors else 200
    if form.is_valid():
        to, token = form.cleaned_data["campaign"], request.POST.get("token", "")
        try:
            return _arrived(request, *moving.move_character(member, character_id, to, token))
        except Refusal as refusal:
            form.add_error("campaign", refusal.message)
            status = http_status(refusal)
    return _page(request, "campaigns/sheets/move_character.html", member, status, form=form, sheet=sheet)


def _arrived(request: HttpRequest, member: Member, id: UUID) -> HttpResponse:
    waits = "" if member.is_gm else ", and waits for the GM's approval"
    messages.success(request, f"The character is now in {member.campaign}{waits}.")
    return redirect("character", member.campaign_id, id)


def _page(request: HttpRequest, template: str, member: Member, status: int, **context: Any) -> HttpResponse:
    # These actions roll nothing, so the server may choose the token that makes a second tap harmless.
    token = secrets.token_hex(16)
    if member.campaign.archived:
        template = "campaigns/sheets/archived.html"
    return campaign_page(request, member, template, status=status, token=token, **context)
