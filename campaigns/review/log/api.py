"""Reading the log."""

from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import TEXT, documented, next_page, query
from campaigns.log.entry_json import EntryJson, show_entry
from campaigns.log.export import export_log
from campaigns.log.reading import entries_of, see
from campaigns.models import Entry, Member
from campaigns.review.log.filters import LogQuery
from campaigns.review.log.search import access_entry, find
from campaigns.review.log.spreadsheet import log_csv
from rules.errors import Refusal

Limit = Annotated[int, Field(ge=1, le=500, description="The most entries on a page.")]


class Paging(BaseModel):
    after: Annotated[int, Field(ge=0, le=10**15, description="Only entries after this one.")] = 0
    limit: Limit = 100


class SearchQuery(LogQuery):
    limit: Limit = 100


class Entries(BaseModel):
    results: list[EntryJson]
    next: str | None = Field(description="The address of the next page, if there is one.")


def page_of(request: Request, member: Member, entries: QuerySet[Entry], paging: Paging) -> Response:
    found = list(entries.filter(seq__gt=paging.after).order_by("seq")[: paging.limit + 1])
    page = found[: paging.limit]
    last = page[-1].seq if len(found) > len(page) else None
    results = [show_entry(see(member, entry)) for entry in page]
    return Response({"results": results, "next": next_page(request, "after", last)})


class LogView(APIView):
    @documented(Entries, query=Paging)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The log, oldest first. Each entry that is hidden from the caller keeps its place."""
        member = access_campaign(request.user, campaign_id)
        for name in request.query_params.keys() & LogQuery.model_fields.keys():
            raise Refusal("This is the whole log, in order. Filters go to log/search/.", name)
        return page_of(request, member, entries_of(member), query(request, Paging))


class SearchView(APIView):
    @documented(Entries, query=SearchQuery)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Filter the log, newest first. A page may be short or empty, so go on until `next` is null."""
        member = access_campaign(request.user, campaign_id)
        wanted = query(request, SearchQuery)
        page = find(member, wanted.filters(member), before=wanted.before, size=wanted.limit)
        results = [show_entry(seen) for seen in page.entries]
        return Response({"results": results, "next": next_page(request, "before", page.before)})


class OneEntryView(APIView):
    @documented(EntryJson)
    def get(self, request: Request, campaign_id: UUID, seq: int) -> Response:
        """One entry."""
        return Response(show_entry(access_entry(access_campaign(request.user, campaign_id), seq)))


class ExportView(APIView):
    @documented(TEXT, media="application/jsonl")
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """The log as JSON Lines, for `iridium verify`."""
        member = access_campaign(request.user, campaign_id)
        return StreamingHttpResponse(export_log(member), content_type="application/jsonl")


class CsvView(APIView):
    @documented(TEXT, media="text/csv")
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """The log as a spreadsheet."""
        member = access_campaign(request.user, campaign_id)
        return StreamingHttpResponse(log_csv(member), content_type="text/csv; charset=utf-8")
