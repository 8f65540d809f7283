"""Reading the log."""

from typing import Annotated
from uuid import UUID

from django.http import StreamingHttpResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import query
from campaigns.api.entries import show_entry
from campaigns.log.reading import entries_of, export_line, see


class Paging(BaseModel):
    after: Annotated[int, Field(ge=0, le=10**15)] = 0
    limit: Annotated[int, Field(ge=1, le=500)] = 100


class Log(APIView):
    def get(self, request: Request, campaign_id: UUID) -> Response:
        member = access_campaign(request.user, campaign_id)
        paging = query(request, Paging)
        entries = list(entries_of(member).filter(seq__gt=paging.after).order_by("seq")[: paging.limit + 1])
        page = entries[: paging.limit]
        more = len(entries) > len(page)
        next = replace_query_param(request.build_absolute_uri(), "after", page[-1].seq) if more else None
        return Response({"results": [show_entry(see(member, entry)) for entry in page], "next": next})


class Export(APIView):
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        member = access_campaign(request.user, campaign_id)
        entries = entries_of(member).order_by("seq").iterator()
        lines = (to_json(export_line(member, entry)) + b"\n" for entry in entries)
        return StreamingHttpResponse(lines, content_type="application/jsonl")
