"""Looking through the bestiary, and deleting from it."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.access import access_as_gm
from campaigns.bestiary.browsing import CreatureSearch, access_built_in
from campaigns.models import Member
from campaigns.pages import campaign_page, form_page
from campaigns.play.scenes import scene_for
from characters.bestiary import (
    MAX_CREATURES,
    access_creature,
    creatures_of,
    details_of,
)
from rules.core import game
from rules.core.numbers import fraction_text
from rules.errors import Refusal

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
def delete(request: HttpRequest, campaign_id: UUID, creature_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    creature = access_creature(gm, creature_id)
    details = details_of(gm, creature)
    if request.method != "POST":
        return campaign_page(request, gm, "campaigns/bestiary/delete_creature.html", creature=details)
    creature.delete()
    messages.success(request, f"{details.name} is gone from your bestiary.")
    return redirect("bestiary", campaign_id)
