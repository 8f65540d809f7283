"""Campaign archives. An upload is the request's whole body."""

import shutil
from tempfile import TemporaryFile
from uuid import UUID

from django.http import StreamingHttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm
from campaigns.api.base import A_FILE_AS_BODY, TEXT, caller, documented, query, upload
from campaigns.archive import exporting
from campaigns.archive.importing import import_archive
from campaigns.manage.api import CampaignJson, show_campaign


class ImportQuery(BaseModel):
    take_seat: bool = Field(default=False, description="Take the seat of the GM who exported the archive.")


class ExportCampaignView(APIView):
    @documented(TEXT, media="application/jsonl")
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """The whole campaign as an archive. For GMs."""
        return exporting.download(access_as_gm(request.user, campaign_id))


class ImportCampaignView(APIView):
    @documented(CampaignJson, request=A_FILE_AS_BODY, query=ImportQuery, status=201)
    def post(self, request: Request) -> Response:
        """Import an archive as a new campaign, with the caller as its GM."""
        take_seat = query(request, ImportQuery).take_seat
        with TemporaryFile() as file:
            shutil.copyfileobj(upload(request), file)
            return Response(show_campaign(import_archive(caller(request), file, take_seat=take_seat)), 201)
