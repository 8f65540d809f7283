"""The search's page, and its API."""

from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import documented, query
from campaigns.pages import ServiceForm, campaign_page
from campaigns.search.service import Findable, SearchQuery, search_campaign
from rules.core.validation import validate

HEADINGS = {
    Findable.PAGE: "In the book",
    Findable.CHARACTER: "Characters",
    Findable.ITEM: "Items",
    Findable.SPELL: "Spells",
    Findable.CREATURE: "Creatures",
    Findable.RULE: "Rules",
    Findable.ENTRY: "In the log",
}


class SearchForm(ServiceForm):
    q = forms.CharField(label="Search the campaign", required=False, widget=forms.SearchInput)


@require_safe
@login_required
def search(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    asked = {name: text for name in SearchQuery.model_fields if (text := request.GET.get(name, "").strip())}
    form, groups = SearchForm(asked), []
    form.fields["q"].widget.attrs["autofocus"] = not asked
    with form.showing_refusal():
        groups = search_campaign(member, validate(SearchQuery, asked))
    return campaign_page(
        request,
        member,
        "campaigns/search/page.html",
        status=form.status,
        form=form,
        asked=asked,
        groups=[(kind, HEADINGS[kind], found) for kind, found in groups],
    )


class HitJson(BaseModel):
    kind: Findable
    title: str
    url: str = Field(description="Of its page on the site.")
    note: str
    excerpt: str


class HitList(BaseModel):
    results: list[HitJson]
    more: list[Findable] = Field(description="The kinds of which there may be more than these.")


class CampaignSearchView(APIView):
    @documented(HitList, query=SearchQuery)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Search the book, characters, items, spells, creatures, rules and log, as far as the caller may."""
        groups = search_campaign(access_campaign(request.user, campaign_id), query(request, SearchQuery))
        hits = [
            HitJson(kind=kind, title=hit.title, url=hit.url, note=hit.note, excerpt=hit.excerpt)
            for kind, found in groups
            for hit in found.hits
        ]
        more = [kind for kind, found in groups if found.further or found.total > len(found.hits)]
        return Response(HitList(results=hits, more=more))
