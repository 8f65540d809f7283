"""Campaigns and their settings."""

from uuid import UUID

from django.db import transaction
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Results, body, caller, documented
from campaigns.discord.posting import count_waiting
from campaigns.log.writer import write_turn
from campaigns.manage import settings
from campaigns.manage.founding import NewCampaign, create_campaign
from campaigns.models import Member, Role, Webhook
from rules.core.validation import validate
from rules.core.values import Frozen, Name


class Campaign(BaseModel):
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


class DiscordState(BaseModel):
    """The address itself is never shown again."""

    connected: bool
    problem: str
    paused: bool = Field(description="Nothing is posted until a GM resumes, or gives a new webhook.")
    waiting: int = Field(description="How many public entries are not posted yet.")


class Resumption(Frozen):
    skip: bool = Field(default=False, description="Never post the entries that are waiting.")


def show_discord(campaign_id: UUID) -> DiscordState:
    webhook = Webhook.objects.filter(campaign_id=campaign_id).first()
    if webhook is None:
        return DiscordState(connected=False, problem="", paused=False, waiting=0)
    paused, waiting = webhook.due is None, count_waiting(webhook)
    return DiscordState(connected=True, problem=webhook.problem, paused=paused, waiting=waiting)


def show_campaign(member: Member) -> Campaign:
    campaign = member.campaign
    return Campaign(
        id=campaign.id,
        name=campaign.name,
        system=campaign.system,
        archived=campaign.archived,
        role=Role(member.role),
        member=member.key,
    )


class Campaigns(APIView):
    @documented(Results[Campaign])
    def get(self, request: Request) -> Response:
        """The caller's campaigns, oldest first."""
        seats = Member.objects.filter(user_id=caller(request).pk, active=True).select_related("campaign")
        return Response({"results": [show_campaign(seat) for seat in seats.order_by("campaign__created")]})

    @documented(Campaign, request=NewCampaign, status=201)
    def post(self, request: Request) -> Response:
        """Start a campaign, with the caller as its GM."""
        new = validate(NewCampaign, body(request))
        gm = create_campaign(user=caller(request), name=new.name, system=new.system)
        return Response(show_campaign(gm), 201)


class OneCampaign(APIView):
    @documented(Campaign)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """A campaign."""
        return Response(show_campaign(access_campaign(request.user, campaign_id)))

    @documented(Campaign, request=CampaignChange)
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


class Discord(APIView):
    @documented(DiscordState)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Whether public entries are posted to Discord. For GMs."""
        access_as_gm(request.user, campaign_id)
        return Response(show_discord(campaign_id))

    @documented(DiscordState, request=settings.NewWebhook)
    def put(self, request: Request, campaign_id: UUID) -> Response:
        """Post public entries to a Discord webhook from now on. For GMs."""
        settings.connect_discord(user=request.user, campaign_id=campaign_id, url=body(request).get("url", ""))
        return Response(show_discord(campaign_id))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Stop posting to Discord. For GMs."""
        settings.disconnect_discord(user=request.user, campaign_id=campaign_id)
        return Response(status=204)


class ResumeDiscord(APIView):
    @documented(DiscordState, request=Resumption)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Resume posting that a problem or a restore has held up. For GMs."""
        access_as_gm(request.user, campaign_id)
        skip = validate(Resumption, body(request)).skip
        settings.resume_discord(user=request.user, campaign_id=campaign_id, skip=skip)
        return Response(show_discord(campaign_id))
