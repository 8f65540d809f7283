"""Game nights, their recaps, and statistics."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Results, Shown, body, documented, next_page, query
from campaigns.review.log.filters import Seq
from campaigns.review.luck.ledger import Tally
from campaigns.review.luck.statistics import statistics
from campaigns.review.nights.finding import NIGHTS_LISTED, get_night, list_nights
from campaigns.review.nights.recap import recap_night
from campaigns.review.nights.service import NewNight, end_night, start_night
from rules.core.validation import validate


class Night(Shown):
    seq: int = Field(description="The entry that began it, which identifies it.")
    name: str
    started: datetime
    last: int | None = Field(description="The entry that ended it. Null while it is under way.")
    ended: datetime | None


class NightPage(BaseModel):
    results: list[Night]
    next: str | None


class Before(BaseModel):
    before: Seq | None = None


class Moment(Shown):
    seq: int
    text: str
    secret: bool


class Stroke(Shown):
    moment: Moment
    chance: float
    note: str


class Recap(Shown):
    night: Night
    entries: int
    rolls: int
    players: list[str]
    moments: dict[str, list[Moment]]
    left_out: int
    luckiest: Stroke | None
    unluckiest: Stroke | None
    markdown: str = Field(description="Only what the whole table may read, for passing round.")


class Finding(Shown):
    question: str
    p: float


class Verdict(Shown):
    kind: Literal["too_few", "fair", "odd"]
    headline: str
    explanation: str
    findings: list[Finding]


class Luck(Shown):
    id: str
    kind: Literal["player", "character", "monsters"]
    name: str
    tally: Tally
    verdict: Verdict


class Nights(APIView):
    @documented(NightPage, query=Before)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Game nights, the latest first."""
        member = access_campaign(request.user, campaign_id)
        nights = list_nights(member, before=query(request, Before).before, limit=NIGHTS_LISTED + 1)
        page = [Night.model_validate(night) for night in nights[:NIGHTS_LISTED]]
        last = page[-1].seq if len(nights) > len(page) else None
        return Response(NightPage(results=page, next=next_page(request, "before", last)))

    @documented(Night, request=NewNight, status=201)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Start a game night. For GMs."""
        access_as_gm(request.user, campaign_id)
        name = validate(NewNight, body(request)).name
        night = start_night(user=request.user, campaign_id=campaign_id, name=name)
        return Response(Night.model_validate(night), 201)


class EndNight(APIView):
    @documented(Night)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """End the game night that is under way. For GMs."""
        return Response(Night.model_validate(end_night(user=request.user, campaign_id=campaign_id)))


class OneNight(APIView):
    @documented(Recap)
    def get(self, request: Request, campaign_id: UUID, seq: int) -> Response:
        """A game night's recap."""
        member = access_campaign(request.user, campaign_id)
        recaps = recap_night(member, get_night(member, seq))
        whole = {**vars(recaps.own), "players": list(recaps.own.players), "markdown": recaps.markdown}
        return Response(Recap.model_validate(whole))


class Statistics(APIView):
    @documented(Results[Luck])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Each player's and character's luck. Typed dice and hidden rolls don't count."""
        member = access_campaign(request.user, campaign_id)
        return Response({"results": [Luck.model_validate(luck) for luck in statistics(member)]})
