"""Campaigns."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import body
from campaigns.models import Member
from campaigns.services.founding import NewCampaign, create_campaign
from rules.core.validation import validate


def show_campaign(member: Member) -> dict[str, Any]:
    c = member.campaign
    return {"id": c.id, "name": c.name, "system": c.system, "archived": c.archived, "role": member.role}


class Campaigns(APIView):
    def post(self, request: Request) -> Response:
        """Start a campaign, with the caller as its GM."""
        new = validate(NewCampaign, body(request))
        return Response(
            show_campaign(create_campaign(user=request.user, name=new.name, system=new.system)), 201
        )


class OneCampaign(APIView):
    def get(self, request: Request, campaign_id: UUID) -> Response:
        return Response(show_campaign(access_campaign(request.user, campaign_id)))
