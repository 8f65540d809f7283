"""Catching up, on a page and in the API."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import documented
from campaigns.book.page_name import PageNameJson
from campaigns.pages import campaign_page
from campaigns.review.nights.absence import note_caught_up
from campaigns.review.nights.api import MomentJson, NightJson
from campaigns.review.nights.catching_up import catch_up


@require_safe
@login_required
def catch_up_page(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    note_caught_up(request, member)
    return campaign_page(request, member, "campaigns/review/nights/catch_up.html", news=catch_up(member))


class CatchUpJson(BaseModel):
    nights: list[NightJson] = Field(description="The last one, after any others that the caller missed.")
    at_the_table: list[str] = Field(description="A fight, and what waits for the caller.")
    quests: list[PageNameJson] = Field(description="Those that are open.")
    unread: list[PageNameJson] = Field(description="Pages that are new, or changed since they were opened.")
    private_entries: list[MomentJson]


class CatchUpView(APIView):
    @documented(CatchUpJson)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """What happened, what is open, and what is new to the caller."""
        news = catch_up(access_campaign(request.user, campaign_id))
        return Response(
            CatchUpJson(
                nights=[NightJson.model_validate(told.recap.night) for told in news.nights],
                at_the_table=news.at_the_table,
                quests=[PageNameJson.of(page) for page in news.quests],
                unread=[PageNameJson.of(page) for page, _ in news.unread],
                private_entries=[MomentJson.model_validate(moment) for moment in news.for_them],
            )
        )
