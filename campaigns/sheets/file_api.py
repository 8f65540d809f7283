"""Character files, and moving a character. An upload is the request's whole body."""

from uuid import UUID

from django.http import HttpResponse
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import body, documented, query, upload
from campaigns.play.actions.api import ONCE, request_token
from campaigns.sheets import files, moving
from campaigns.sheets.access import own_sheet, present_sheet
from characters.files.character_file import CharacterFile
from characters.sheet_json import SHEET
from rules.core.validation import validate
from rules.core.values import Frozen


class Destination(Frozen):
    campaign: UUID = Field(description="Another campaign of the same game, in which the caller plays.")


class Importing(Frozen):
    person: bool = Field(default=False, description="Make it one of the GM's people.")


class ExportCharacterView(APIView):
    @documented(CharacterFile)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> HttpResponse:
        """A character file. For the character's player and GMs."""
        return files.download(access_campaign(request.user, campaign_id), character_id)


class ImportCharacterView(APIView):
    @documented(SHEET, request=CharacterFile, query=Importing, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Import a character file as a new character. A player's waits for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        person = query(request, Importing).person
        id = files.import_character(member, upload(request), request_token(request), person=person)
        return Response(present_sheet(member, id), 201)


class MoveCharacterView(APIView):
    @documented(SHEET, request=Destination, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """Move a character to another campaign. It retires here, and waits there for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        own_sheet(member, character_id)
        to = validate(Destination, body(request)).campaign
        there, id = moving.move_character(member, character_id, to, request_token(request))
        return Response(present_sheet(there, id), 201)
