"""Campaigns and their settings."""

from uuid import UUID

from django.db import transaction
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Results, body, caller, documented
from campaigns.log.writer import write_turn
from campaigns.manage import settings
from campaigns.manage.founding import NewCampaign, create_campaign
from campaigns.models import Member, Role
from rules.core.validation import validate
from rules.core.values import Frozen, Name


class CampaignJson(BaseModel):
    """A campaign, with the caller's own `role` and `member` key in it."""

    id: UUID
    name: str
    system: str
    archived: bool
    role: Role
    member: UUID


class CampaignChange(Frozen):
    name: Name | None = None
    archived: bool | None = None


def show_campaign(member: Member) -> CampaignJson:
    campaign = member.campaign
    return CampaignJson(
        id=campaign.id,
        name=campaign.name,
        system=campaign.system,
        archived=campaign.archived,
        role=Role(member.role),
        member=member.key,
    )


class CampaignsView(APIView):
    @documented(Results[CampaignJson])
    def get(self, request: Request) -> Response:
        """The caller's campaigns, oldest first."""
        memberships = Member.objects.filter(user_id=caller(request).pk, active=True).select_related(
            "campaign"
        )
        return Response(
            {"results": [show_campaign(member) for member in memberships.order_by("campaign__created")]}
        )

    @documented(CampaignJson, request=NewCampaign, status=201)
    def post(self, request: Request) -> Response:
        """Start a campaign, with the caller as its GM."""
        new = validate(NewCampaign, body(request))
        gm = create_campaign(user=caller(request), name=new.name, system=new.system)
        return Response(show_campaign(gm), 201)


class OneCampaignView(APIView):
    @documented(CampaignJson)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """A campaign."""
        return Response(show_campaign(access_campaign(request.user, campaign_id)))

    @documented(CampaignJson, request=CampaignChange)
    def patch(self, request: Request, campaign_id: UUID) -> Response:
        """Rename, archive or reopen a campaign. For GMs."""
        user = request.user
        access_as_gm(user, campaign_id)
        change = validate(CampaignChange, body(request))
        with write_turn(), transaction.atomic():
            if change.name is not None:
                settings.rename_campaign(user=user, campaign_id=campaign_id, name=change.name)
            if change.archived is not None:
                settings.set_archived(user=user, campaign_id=campaign_id, archived=change.archived)
            return Response(show_campaign(access_campaign(user, campaign_id)))
