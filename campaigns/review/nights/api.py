"""Game nights and their recaps."""

from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Shown, body, documented, next_page, query
from campaigns.book.api import PageJson, page_reply
from campaigns.review.log.filters import Seq
from campaigns.review.nights.finding import NIGHTS_LISTED, get_night, list_nights
from campaigns.review.nights.recap import recap_night
from campaigns.review.nights.service import NewNight, end_night, start_night
from campaigns.review.nights.story import begin_story, stories
from rules.core.validation import validate


class NightJson(Shown):
    seq: int = Field(description="The entry that began it, which identifies it.")
    name: str
    started: datetime
    last: int | None = Field(description="The entry that ended it. Null while it is under way.")
    ended: datetime | None


class NightPage(BaseModel):
    results: list[NightJson]
    next: str | None


class Before(BaseModel):
    before: Seq | None = None


class MomentJson(Shown):
    seq: int
    text: str
    secret: bool


class StrokeJson(Shown):
    moment: MomentJson
    chance: float
    note: str


class StoryJson(BaseModel):
    id: UUID = Field(description="Of its page in the book.")
    html: str


class RecapJson(Shown):
    night: NightJson
    stories: list[StoryJson] = Field(description="The written part.")
    entries: int
    rolls: int
    players: list[str]
    moments: dict[str, list[MomentJson]]
    left_out: int
    luckiest: StrokeJson | None
    unluckiest: StrokeJson | None
    markdown: str = Field(description="Only what the whole table may read, for passing round.")


class NightsView(APIView):
    @documented(NightPage, query=Before)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Game nights, the latest first."""
        member = access_campaign(request.user, campaign_id)
        nights = list_nights(member, before=query(request, Before).before, limit=NIGHTS_LISTED + 1)
        page = [NightJson.model_validate(night) for night in nights[:NIGHTS_LISTED]]
        last = page[-1].seq if len(nights) > len(page) else None
        return Response(NightPage(results=page, next=next_page(request, "before", last)))

    @documented(NightJson, request=NewNight, status=201)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Start a game night. For GMs."""
        access_as_gm(request.user, campaign_id)
        name = validate(NewNight, body(request)).name
        night = start_night(user=request.user, campaign_id=campaign_id, name=name)
        return Response(NightJson.model_validate(night), 201)


class EndNightView(APIView):
    @documented(NightJson)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """End the game night that is under way. For GMs."""
        return Response(NightJson.model_validate(end_night(user=request.user, campaign_id=campaign_id)))


class OneNightView(APIView):
    @documented(RecapJson)
    def get(self, request: Request, campaign_id: UUID, seq: int) -> Response:
        """A game night's recap."""
        member = access_campaign(request.user, campaign_id)
        recaps = recap_night(member, get_night(member, seq))
        whole = {**vars(recaps.own), "players": list(recaps.own.players), "markdown": recaps.markdown}
        written = [StoryJson(id=each.page.key, html=each.html) for each in stories(member, recaps.own.night)]
        return Response(RecapJson.model_validate({**whole, "stories": written}))


class StoryView(APIView):
    @documented(PageJson)
    def post(self, request: Request, campaign_id: UUID, seq: int) -> Response:
        """The page for a night's written story, which is begun if there is none. Change it as any page."""
        page = begin_story(user=request.user, campaign_id=campaign_id, seq=seq)
        return page_reply(access_campaign(request.user, campaign_id), page)
