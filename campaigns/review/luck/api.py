"""Each player's and character's luck."""

from typing import Literal
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import Results, Shown, documented
from campaigns.review.luck.ledger import Tally
from campaigns.review.luck.statistics import statistics


class FindingJson(Shown):
    question: str
    p: float


class VerdictJson(Shown):
    kind: Literal["too_few", "fair", "odd"]
    headline: str
    explanation: str
    findings: list[FindingJson]


class LuckJson(Shown):
    id: str
    kind: Literal["player", "character", "monsters"]
    name: str
    tally: Tally
    verdict: VerdictJson


class StatisticsView(APIView):
    @documented(Results[LuckJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Each player's and character's luck. Typed dice and hidden rolls don't count."""
        member = access_campaign(request.user, campaign_id)
        return Response({"results": [LuckJson.model_validate(luck) for luck in statistics(member)]})
