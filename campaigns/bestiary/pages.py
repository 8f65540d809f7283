"""The GM's bestiary."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import access_as_gm
from campaigns.bestiary.browsing import CreatureSearch, access_built_in
from campaigns.log.writer import write_turn
from campaigns.models import Member
from campaigns.pages import campaign_page, form_page
from campaigns.play.actions import replies
from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.filling import Filling, flat_fields
from campaigns.play.forms.values import Reading
from campaigns.play.scenes import scene_for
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
from rules.core import game
from rules.core.numbers import fraction_text
from rules.core.validation import field_errors
from rules.core.view import Form
from rules.errors import Refusal
from rules.shared.support.stale_edits import page_fields, texts_of

FORM_ID = "creature"
# A list that fits on one screen needs no search box.
SEARCH_FROM = 10
PAGE_SIZE = 30


@require_safe
@login_required
def bestiary(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    search = CreatureSearch.model_validate(request.GET.dict())
    own = {creature.id: details_of(gm, creature) for creature in creatures_of(gm)}
    built_in = gm.campaign.game.built_in_creatures().values()
    everything = [*own.values(), *built_in]
    try:
        found_own, found, problem = search.among(own.values()), search.among(built_in), ""
    except Refusal as refusal:
        found_own, found, problem = [], [], refusal.message
    ids = {creature.name: id for id, creature in own.items()}
    searching = search != CreatureSearch()
    ratings = sorted({creature.rating for creature in everything if creature.rating is not None})
    return campaign_page(
        request,
        gm,
        "campaigns/bestiary/page.html",
        creatures=[(ids[creature.name], creature) for creature in found_own],
        built_in=Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
        search=search,
        problem=problem,
        searching=searching,
        searchable=searching or len(everything) >= SEARCH_FROM,
        kinds=sorted({creature.kind for creature in everything if creature.kind}),
        ratings=list(dict.fromkeys(map(fraction_text, ratings))),
        limit=MAX_CREATURES,
    )


@require_safe
@login_required
def show(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    return _stat_block(request, gm, details_of(gm, access_creature(gm, creature_id)), creature_id)


@require_safe
@login_required
def show_built_in(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    return _stat_block(request, gm, access_built_in(gm, request.GET.get("name", "")))


def _stat_block(
    request: HttpRequest, gm: Member, creature: game.Creature, id: UUID | None = None
) -> HttpResponse:
    rows = creature.stat_block(scene_for(gm).table)
    return campaign_page(
        request, gm, "campaigns/bestiary/stat_block.html", creature=creature, rows=rows, id=id
    )


@form_page
@login_required
def add(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    if "from" not in request.GET:
        return _write(request, gm, "A new creature", {})
    original = access_built_in(gm, request.GET["from"])
    intro = "If you keep its name, your copy is used in place of the built-in one."
    return _write(request, gm, f"A copy of {original.name}", original.tree(), intro=intro)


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
        page = campaign_page(request, gm, "campaigns/bestiary/paste.html", text=text, problem=refusal.message)
        page.status_code = 400
        return page
    form = Form(intro=_reading_intro(reading.not_understood))
    filling = Filling.opened(spec_of(gm.campaign.game.creature_type), lambda known: form, reading.fields)
    url = reverse("creature-add", args=[campaign_id])
    return replies.form_opened(request, gm, _drawn(gm, filling, {}, "Check what was read", url))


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
    request: HttpRequest,
    gm: Member,
    title: str,
    start: Mapping[str, Any],
    creature: Creature | None = None,
    intro: str = "",
) -> HttpResponse:
    kind = gm.campaign.game.creature_type
    spec = spec_of(edit_type(kind) if creature else kind)
    back = reverse("bestiary", args=[gm.campaign_id])

    def describe(known: Mapping[str, Any]) -> Form:
        if creature is None:
            return Form(intro=intro)
        initial, hide = page_fields(known, texts_of(details_of(gm, creature), str(creature.id)))
        return Form(initial=initial, hide=hide)

    def drawn(filling: Filling, errors: Mapping[str, str]) -> dict[str, Any]:
        return _drawn(gm, filling, errors, title, request.path)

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


def _drawn(gm: Member, filling: Filling, errors: Mapping[str, str], title: str, url: str) -> dict[str, Any]:
    fields, problems = filling.draw(FORM_ID, errors)
    return {
        "id": FORM_ID,
        "url": url,
        "title": title,
        "intro": filling.form.intro,
        "submit": "Save",
        "back": reverse("bestiary", args=[gm.campaign_id]),
        # Saving leaves the page, so the browser sends it, and a second tap is caught like any plain form's.
        "plain": True,
        "redraw_url": f"{url}?_redraw",
        "fields": fields,
        "problems": problems,
    }
