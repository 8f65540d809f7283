"""Typing in sheets, reading them, and private notes."""

from contextlib import suppress
from uuid import UUID

from django.http import Http404
from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import body, caller, documented, list_of
from campaigns.log.writer import write_turn
from campaigns.models import Member
from campaigns.play.actions.api import ONCE, request_token
from campaigns.play.scenes import scene_for
from campaigns.play.state import PRESENT
from campaigns.sheets.access import own_sheet, present_sheet
from campaigns.sheets.entering import enter_paper
from characters.models import Character
from characters.notes import PrivateNotes, read_notes, save_notes
from characters.sheet_json import PAPER, SHEET, show_sheet
from rules.core.validation import validate


class CharactersView(APIView):
    @documented(list_of(SHEET))
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Every character and monster that the caller can see, oldest first."""
        scene = scene_for(access_campaign(request.user, campaign_id))
        seen = filter(scene.sees, scene.sheets.values())
        return Response({"results": [show_sheet(scene, s, secrets=scene.controls(s)) for s in seen]})

    @documented(SHEET, request=PAPER, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Type in a sheet. Its numbers are taken as final, and a player's waits for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        id = enter_paper(member, body(request), request_token(request))
        return Response(present_sheet(member, id), 201)


class OneCharacterView(APIView):
    @documented(SHEET)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """A sheet."""
        return Response(present_sheet(access_campaign(request.user, campaign_id), character_id))


class AnyCharacterView(APIView):
    @documented(SHEET)
    def get(self, request: Request, character_id: UUID) -> Response:
        """A sheet from any of the caller's campaigns. The `Content-Location` header says which.

        An imported copy shares the id. Open campaigns go before archived ones, and then the oldest.
        """
        holding = Character.objects.filter(PRESENT, key=character_id).values("campaign")
        memberships = Member.objects.filter(user_id=caller(request).pk, active=True, campaign__in=holding)
        for member in memberships.select_related("campaign").order_by(
            "campaign__archived", "campaign__created"
        ):
            # A monster may be hidden from the caller in one copy and not in the next.
            with suppress(Http404):
                address = reverse("api:character", args=[member.campaign_id, character_id])
                return Response(present_sheet(member, character_id), headers={"Content-Location": address})
        raise Http404("There is no such character in any campaign of yours.")


class NotesView(APIView):
    @documented(PrivateNotes)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """The caller's private notes on a character that they control. Nobody else can read them."""
        member = access_campaign(request.user, campaign_id)
        sheet = own_sheet(member, character_id)
        return Response({"text": read_notes(member, sheet.id)})

    @documented(PrivateNotes, request=PrivateNotes)
    def put(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """Replace the caller's private notes on a character."""
        member = access_campaign(request.user, campaign_id)
        sheet = own_sheet(member, character_id)
        text = validate(PrivateNotes, body(request)).text
        with write_turn():
            return Response({"text": save_notes(member, sheet.id, text)})
