"""Looking up a game's spells, on a page and in the API."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import Results, Shown, documented, query
from campaigns.models import Member
from campaigns.pages import PlainForm, campaign_page
from campaigns.play.scenes import scene_for
from rules.core.searching import Search, fold
from rules.core.values import Line
from rules.core.view import ListedSpell

SPELLS_A_PAGE = 60
OPENED_UP_TO = 3  # so few spells are shown with their figures unfolded


def spells_for(member: Member) -> Sequence[ListedSpell]:
    scene = scene_for(member).as_known()
    spells: Sequence[ListedSpell] = scene.game.listed_spells(scene.table)
    return spells


def find_spells(spells: Sequence[ListedSpell], q: str, level: int | None, school: str) -> list[ListedSpell]:
    """Those whose names match come first."""
    search = Search(q)
    found = [
        spell
        for spell in spells
        if level in (None, spell.level)
        and (not school or fold(school) == fold(spell.school))
        and (not q or search.finds(spell.name, spell.school, spell.description, *spell.facts.values()))
    ]
    return sorted(found, key=lambda spell: not search.finds(spell.name)) if q else found


class SpellFilter(PlainForm):
    q = forms.CharField(label="Search", max_length=100, required=False, widget=forms.SearchInput)
    level = forms.TypedChoiceField(coerce=int, empty_value=None, required=False)
    school = forms.ChoiceField(required=False)

    def __init__(self, request: HttpRequest, spells: Sequence[ListedSpell]) -> None:
        super().__init__(request.GET, label_suffix="")
        offered = {
            "level": sorted({str(spell.level) for spell in spells}),
            "school": sorted({spell.school for spell in spells if spell.school}),
        }
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField):
                field.choices = [("", "Any"), *((value, value) for value in offered[name])]


@require_safe
@login_required
def spell_list(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    spells = spells_for(member)
    form = SpellFilter(request, spells)
    found = find_spells(spells, **form.cleaned_data) if form.is_valid() else []
    return campaign_page(
        request,
        member,
        "campaigns/rulebook/spells.html",
        form=form,
        page=Paginator(found, SPELLS_A_PAGE).get_page(request.GET.get("page")),
        total=len(spells),
        unfolded=len(found) <= OPENED_UP_TO,
    )


class SpellQuery(BaseModel):
    q: Line = ""
    level: int | None = Field(default=None, ge=0, le=9)
    school: Line = ""


class SpellJson(Shown):
    name: str
    level: int
    school: str
    description: str
    facts: Mapping[str, str] = Field(description="Its figures in words, each under a label.")
    resolves: bool = Field(description="Whether `cast` plays all of it.")
    learnable: bool = Field(description="Whether this campaign's characters can learn it.")


class SpellsView(APIView):
    @documented(Results[SpellJson], query=SpellQuery)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The game's spells and the GM's own. Iridium Fantasy has no list."""
        spells = spells_for(access_campaign(request.user, campaign_id))
        wanted = query(request, SpellQuery)
        found = find_spells(spells, wanted.q, wanted.level, wanted.school)
        return Response({"results": [SpellJson.model_validate(spell) for spell in found]})
