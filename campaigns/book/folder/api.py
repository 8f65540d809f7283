"""The book as a folder. An upload is the request's whole body."""

import shutil
from tempfile import TemporaryFile
from uuid import UUID

from django.http import StreamingHttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import A_FILE_AS_BODY, FILE, documented, query, upload
from campaigns.book.folder import exporting
from campaigns.book.folder.importing import import_folder
from campaigns.book.folder.report import Report


class FolderQuery(BaseModel):
    name: str = Field(default="", description="If the body is one Markdown file, its name, such as Inn.md.")
    replace: bool = Field(default=False, description="Save a file that differs as its page's next version.")


class ExportBookView(APIView):
    @documented(FILE, media=exporting.MEDIA_TYPE)
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """The pages and pictures that the caller may read, as a zip of a folder that Obsidian opens."""
        return exporting.download(access_campaign(request.user, campaign_id))


class ImportBookView(APIView):
    @documented(Report, request=A_FILE_AS_BODY, query=FolderQuery)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Add a zip of Markdown and pictures, or one Markdown file, to the book. For GMs."""
        access_as_gm(request.user, campaign_id)
        asked = query(request, FolderQuery)
        with TemporaryFile() as file:
            shutil.copyfileobj(upload(request), file)
            report = import_folder(
                user=request.user, campaign_id=campaign_id, file=file, name=asked.name, replace=asked.replace
            )
        return Response(report)
