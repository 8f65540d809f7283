"""Typing in sheets, and reading them."""

from uuid import UUID

from django.http import Http404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import body
from campaigns.models import Member
from characters.api.actions import request_token
from characters.api.sheets import ADDED, show_sheet
from characters.models import Character
from characters.scenes import access_sheet, scene_for
from characters.service import perform
from characters.store import PRESENT
from rules.core.validation import BadInput, field_errors
from rules.errors import Refusal


class Characters(APIView):
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Every character and monster that the caller can see, oldest first."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        return Response({"results": [show_sheet(scene, s) for s in scene.sheets.values() if scene.sees(s)]})

    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Type in a sheet. Its numbers are taken as final, and a player's waits for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        paper = {key: value for key, value in body(request).items() if key not in ADDED and value is not None}
        inputs = {"owner": paper.pop("owner")} if "owner" in paper else {}
        try:
            entered = perform(
                user=request.user,
                campaign_id=campaign_id,
                action="enter-character",
                inputs={**inputs, "sheet": paper},
                token=request_token(request),
            )
        except Refusal as refusal:
            if (refusal.field or "").startswith("sheet."):
                errors = field_errors(refusal).items()
                raise BadInput({field.removeprefix("sheet."): text for field, text in errors}) from None
            raise
        assert entered.body is not None
        return _sheet(member, UUID(entered.body.result["character"]), status=201)


class OneCharacter(APIView):
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """A sheet."""
        return _sheet(access_campaign(request.user, campaign_id), character_id)


class AnyCharacter(APIView):
    def get(self, request: Request, character_id: UUID) -> Response:
        """A sheet from any of the caller's campaigns. Where an imported copy shares its id, the oldest."""
        holding = Character.objects.filter(PRESENT, key=character_id).values("campaign")
        seats = Member.objects.filter(user_id=request.user.pk, active=True, campaign__in=holding)
        member = seats.select_related("campaign").order_by("campaign__created").first()
        if member is None:
            raise Http404("There is no such character in this campaign.")
        return _sheet(member, character_id)


def _sheet(member: Member, id: UUID, status: int = 200) -> Response:
    scene = scene_for(member)
    return Response(show_sheet(scene, access_sheet(scene, id)), status)
