"""The GM's bestiary."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import access_as_gm
from campaigns.log.writer import write_turn
from campaigns.models import Member
from campaigns.pages import campaign_page, form_page
from campaigns.play.actions import replies
from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.filling import Filling, flat_fields
from campaigns.play.forms.values import Reading
from characters.bestiary import (
    MAX_CREATURES,
    access_creature,
    change_creature,
    creatures_of,
    details_of,
    edit_type,
    save_creature,
)
from characters.models import Creature
from rules.core.searching import Search
from rules.core.validation import field_errors
from rules.core.view import Form
from rules.errors import Refusal
from rules.shared.support.stale_edits import page_fields, texts_of

FORM_ID = "creature"
# A list that fits on one screen needs no search box.
SEARCH_FROM = 10
LONGEST_SEARCH = 200


@require_safe
@login_required
def bestiary(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    query = request.GET.get("q", "").strip()
    search = Search(query[:LONGEST_SEARCH])
    creatures = list(creatures_of(gm))
    return campaign_page(
        request,
        gm,
        "campaigns/bestiary/page.html",
        creatures=[(c.id, details_of(gm, c)) for c in creatures if search.finds(c.key)],
        query=query,
        searchable=query or len(creatures) >= SEARCH_FROM,
        limit=MAX_CREATURES,
    )


@form_page
@login_required
def add(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _write(request, access_as_gm(request.user, campaign_id), "A new creature", {})


@form_page
@login_required
def change(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    creature = access_creature(gm, creature_id)
    details = details_of(gm, creature)
    return _write(request, gm, details.name, details.tree(), creature)


@form_page
@login_required
def copy(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    details = details_of(gm, access_creature(gm, creature_id))
    return _write(request, gm, f"A copy of {details.name}", {**details.tree(), "name": None})


@form_page
@login_required
def delete(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    creature = access_creature(gm, creature_id)
    details = details_of(gm, creature)
    if request.method != "POST":
        return campaign_page(request, gm, "campaigns/bestiary/delete_creature.html", creature=details)
    creature.delete()
    messages.success(request, f"{details.name} is gone from your bestiary.")
    return redirect("bestiary", campaign_id)


def _write(
    request: HttpRequest, gm: Member, title: str, start: Mapping[str, Any], creature: Creature | None = None
) -> HttpResponse:
    kind = gm.campaign.game.creature_type
    spec = spec_of(edit_type(kind) if creature else kind)
    back = reverse("bestiary", args=[gm.campaign_id])

    def describe(known: Mapping[str, Any]) -> Form:
        if creature is None:
            return Form()
        initial, hide = page_fields(known, texts_of(details_of(gm, creature), str(creature.id)))
        return Form(initial=initial, hide=hide)

    def drawn(filling: Filling, errors: Mapping[str, str]) -> dict[str, Any]:
        fields, problems = filling.draw(FORM_ID, errors)
        frame = {"id": FORM_ID, "url": request.path, "title": title, "submit": "Save", "back": back}
        # Saving leaves the page, so the browser sends it, and a second tap is caught like any plain form's.
        return {
            **frame,
            "plain": True,
            "redraw_url": f"{request.path}?_redraw",
            "fields": fields,
            "problems": problems,
        }

    if request.method != "POST":
        return replies.form_opened(request, gm, drawn(Filling.opened(spec, describe, start), {}))
    flat = flat_fields(request.POST)
    try:
        inputs = Reading(spec, flat).inputs
        filling = Filling.sent(spec, describe, flat)
    except Refusal as damaged:
        return replies.refused(request, gm, damaged)
    if "_redraw" in flat_fields(request.GET) | flat:
        return replies.form_again(request, gm, drawn(filling, {}))
    try:
        if creature:
            with write_turn():
                saved = change_creature(gm=gm, creature_id=creature.id, data={"name": "", **inputs})
        else:
            saved = save_creature(gm=gm, data=inputs)
    except Refusal as refusal:
        return replies.form_again(request, gm, drawn(filling, field_errors(refusal)), refusal)
    messages.success(request, f"{details_of(gm, saved).name} is in your bestiary.")
    return HttpResponseClientRedirect(back) if replies.is_htmx(request) else redirect(back)
