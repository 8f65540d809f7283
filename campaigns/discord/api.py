"""A campaign's Discord channel."""

from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm
from campaigns.api.base import body, documented
from campaigns.discord import service
from campaigns.discord.posting import count_waiting
from campaigns.models import Webhook
from rules.core.validation import validate
from rules.core.values import Frozen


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


class DiscordView(APIView):
    @documented(DiscordState)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Whether public entries are posted to Discord. For GMs."""
        access_as_gm(request.user, campaign_id)
        return Response(show_discord(campaign_id))

    @documented(DiscordState, request=service.NewWebhook)
    def put(self, request: Request, campaign_id: UUID) -> Response:
        """Post public entries to a Discord webhook from now on. For GMs."""
        service.connect_discord(user=request.user, campaign_id=campaign_id, url=body(request).get("url", ""))
        return Response(show_discord(campaign_id))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID) -> Response:
        """Stop posting to Discord. For GMs."""
        service.disconnect_discord(user=request.user, campaign_id=campaign_id)
        return Response(status=204)


class ResumeDiscordView(APIView):
    @documented(DiscordState, request=Resumption)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Resume posting that a problem or a restore has held up. For GMs."""
        access_as_gm(request.user, campaign_id)
        skip = validate(Resumption, body(request)).skip
        service.resume_discord(user=request.user, campaign_id=campaign_id, skip=skip)
        return Response(show_discord(campaign_id))
