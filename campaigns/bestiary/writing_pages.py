"""Writing a creature: new, copied, pasted or changed."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import access_as_gm
from campaigns.bestiary.browsing import access_built_in
from campaigns.log.writer import write_turn
from campaigns.models import Member
from campaigns.pages import campaign_page, form_page
from campaigns.play.actions import replies
from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.filling import Filling, flat_fields
from campaigns.play.forms.values import Reading
from characters.bestiary import (
    access_creature,
    change_creature,
    details_of,
    edit_type,
    save_creature,
)
from characters.models import Creature
from rules.core.validation import field_errors
from rules.core.view import Form
from rules.errors import Refusal
from rules.shared.support.stale_edits import page_fields, texts_of

FORM_ID = "creature"
NEW = "A new creature"


class CreatureForm:
    """The form that changes `creature`, or that adds one if there is none."""

    def __init__(self, gm: Member, title: str, creature: Creature | None = None, intro: str = "") -> None:
        self.gm, self.title, self.creature, self.intro = gm, title, creature, intro
        self.address = [gm.campaign_id, creature.id] if creature else [gm.campaign_id]
        kind = gm.campaign.game.creature_type
        self.spec = spec_of(edit_type(kind) if creature else kind)

    def opened(self, start: Mapping[str, Any]) -> dict[str, Any]:
        return self.context(Filling.opened(self.spec, self.describe, start), {})

    def describe(self, known: Mapping[str, Any]) -> Form:
        if self.creature is None:
            return Form(intro=self.intro)
        stored = texts_of(details_of(self.gm, self.creature), str(self.creature.id))
        initial, hide = page_fields(known, stored)
        return Form(initial=initial, hide=hide)

    def context(self, filling: Filling, errors: Mapping[str, str]) -> dict[str, Any]:
        fields, problems = filling.draw(FORM_ID, errors)
        return {
            "id": FORM_ID,
            "url": reverse("creature-change" if self.creature else "creature-add", args=self.address),
            "title": self.title,
            "intro": filling.form.intro,
            "submit": "Save",
            "back": reverse("bestiary", args=[self.gm.campaign_id]),
            # Saving leaves the page, so the browser sends it, and a second tap is caught as any form's is.
            "plain": True,
            "redraw_url": reverse(
                "creature-change-redraw" if self.creature else "creature-add-redraw", args=self.address
            ),
            "fields": fields,
            "problems": problems,
        }

    def save(self, inputs: Mapping[str, Any]) -> Creature:
        if self.creature is None:
            return save_creature(gm=self.gm, data=inputs)
        with write_turn():
            return change_creature(gm=self.gm, creature_id=self.creature.id, data={"name": "", **inputs})


@form_page
@login_required
def add(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    if "from" not in request.GET:
        return _open_or_save(request, CreatureForm(gm, NEW), {})
    original = access_built_in(gm, request.GET["from"])
    intro = "If you keep its name, your copy is used in place of the built-in one."
    return _open_or_save(
        request, CreatureForm(gm, f"A copy of {original.name}", intro=intro), original.tree()
    )


@form_page
@login_required
def paste(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """What was read opens in the form for a new creature, so nothing is saved yet."""
    gm = access_as_gm(request.user, campaign_id)
    if request.method != "POST":
        return campaign_page(request, gm, "campaigns/bestiary/paste.html")
    text = request.POST.get("text", "")
    try:
        reading = gm.campaign.game.read_creature(text)
    except Refusal as refusal:
        return campaign_page(
            request, gm, "campaigns/bestiary/paste.html", status=400, text=text, problem=refusal.message
        )
    form = CreatureForm(gm, "Check what was read", intro=_reading_intro(reading.not_understood))
    return replies.form_opened(request, gm, form.opened(reading.fields))


def _reading_intro(not_understood: Sequence[str]) -> str:
    if not not_understood:
        return "All of it was understood. Correct anything, and then save it."
    lead = "These were not understood in full. They are in the notes too, as far as there is room:"
    return "\n".join([lead, *(f"• {part}" for part in not_understood)])


@form_page
@login_required
def change(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    creature = access_creature(gm, creature_id)
    details = details_of(gm, creature)
    return _open_or_save(request, CreatureForm(gm, details.name, creature), details.tree())


@form_page
@login_required
def copy(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    details = details_of(gm, access_creature(gm, creature_id))
    form = CreatureForm(gm, f"A copy of {details.name}")
    return _open_or_save(request, form, {**details.tree(), "name": None})


@require_POST
@login_required
def redraw(request: HttpRequest, campaign_id: UUID, creature_id: UUID | None = None) -> HttpResponse:
    """The form again, for what it now holds. Nothing is saved."""
    gm = access_as_gm(request.user, campaign_id)
    creature = access_creature(gm, creature_id) if creature_id else None
    form = CreatureForm(gm, details_of(gm, creature).name if creature else NEW, creature)
    try:
        filling = Filling.sent(form.spec, form.describe, flat_fields(request.POST))
    except Refusal as damaged:
        return replies.refused(request, gm, damaged)
    return replies.form_again(request, gm, form.context(filling, {}))


def _open_or_save(request: HttpRequest, form: CreatureForm, start: Mapping[str, Any]) -> HttpResponse:
    if request.method == "POST":
        return _save(request, form)
    return replies.form_opened(request, form.gm, form.opened(start))


def _save(request: HttpRequest, form: CreatureForm) -> HttpResponse:
    gm = form.gm
    # A page left open since 0.1.0 sends its redraws here, and they must not be saved.
    if "_redraw" in request.POST:
        return replies.refused(request, gm, Refusal(replies.OUT_OF_DATE))
    flat = flat_fields(request.POST)
    try:
        inputs = Reading(form.spec, flat).inputs
        filling = Filling.sent(form.spec, form.describe, flat)
    except Refusal as damaged:
        return replies.refused(request, gm, damaged)
    try:
        saved = form.save(inputs)
    except Refusal as refusal:
        return replies.form_again(request, gm, form.context(filling, field_errors(refusal)), refusal)
    messages.success(request, f"{details_of(gm, saved).name} is in your bestiary.")
    back = reverse("bestiary", args=[gm.campaign_id])
    return HttpResponseClientRedirect(back) if replies.is_htmx(request) else redirect(back)
