"""Character files, campaign archives, and moving a character. An upload is the request's whole body."""

import shutil
from tempfile import TemporaryFile
from typing import IO, cast
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import TEXT, body, caller, documented, query
from campaigns.archive import exporting as archive
from campaigns.archive.importing import import_archive
from campaigns.manage.api import Campaign, show_campaign
from campaigns.play.actions.api import ONCE, request_token
from campaigns.sheets import moving as character
from characters.sheet_json import SHEET, present_sheet
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal

FILE = {**TEXT, "format": "binary"}


class Destination(Frozen):
    campaign: UUID = Field(description="Another campaign of the same game, in which the caller plays.")


class Seat(BaseModel):
    take_seat: bool = Field(default=False, description="Take the seat of the GM who exported the archive.")


def _upload(request: Request) -> IO[bytes]:
    if request.content_type.startswith("multipart/"):
        raise Refusal("Send the file itself as the body, not a form. With curl, use --data-binary.", "file")
    return cast(IO[bytes], request._request)


class ExportCharacter(APIView):
    @documented(character.CharacterFile)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> HttpResponse:
        """A character file. For the character's player and GMs."""
        return character.download(access_campaign(request.user, campaign_id), character_id)


class ImportCharacter(APIView):
    @documented(SHEET, request=character.CharacterFile, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Import a character file as a new character. A player's waits for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        id = character.import_character(member, _upload(request), request_token(request))
        return Response(present_sheet(member, id), 201)


class MoveCharacter(APIView):
    @documented(SHEET, request=Destination, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """Move a character to another campaign. It retires here, and waits there for the GM's `approve`."""
        member = access_campaign(request.user, campaign_id)
        character.own_sheet(member, character_id)
        to = validate(Destination, body(request)).campaign
        there, id = character.move_character(member, character_id, to, request_token(request))
        return Response(present_sheet(there, id), 201)


class ExportCampaign(APIView):
    @documented(TEXT, media="application/jsonl")
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """The whole campaign as an archive. For GMs."""
        return archive.download(access_as_gm(request.user, campaign_id))


class ImportCampaign(APIView):
    @documented(Campaign, request={"application/octet-stream": FILE}, query=Seat, status=201)
    def post(self, request: Request) -> Response:
        """Import an archive as a new campaign, with the caller as its GM."""
        take_seat = query(request, Seat).take_seat
        with TemporaryFile() as file:
            shutil.copyfileobj(_upload(request), file)
            return Response(show_campaign(import_archive(caller(request), file, take_seat=take_seat)), 201)
