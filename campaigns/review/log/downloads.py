"""The log to take away, and what a browser needs to check it."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse, StreamingHttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.downloads import as_download
from campaigns.log.export import export_log
from campaigns.review.log.search import END
from campaigns.review.log.spreadsheet import log_csv


@require_safe
@login_required
def export(request: HttpRequest, campaign_id: UUID) -> StreamingHttpResponse:
    member = access_campaign(request.user, campaign_id)
    response = StreamingHttpResponse(export_log(member), content_type="application/jsonl")
    as_download(response, member.campaign.name, " log.jsonl")
    return response


@require_safe
@login_required
def spreadsheet(request: HttpRequest, campaign_id: UUID) -> StreamingHttpResponse:
    member = access_campaign(request.user, campaign_id)
    response = StreamingHttpResponse(log_csv(member), content_type="text/csv; charset=utf-8")
    as_download(response, member.campaign.name, " log.csv")
    return response


@require_safe
@login_required
def entry_hash(request: HttpRequest, campaign_id: UUID, seq: int) -> JsonResponse:
    """Null if the log ends before that entry. Every member may know every hash."""
    entries = access_campaign(request.user, campaign_id).campaign.entries
    return JsonResponse({"hash": entries.filter(seq=min(seq, END)).values_list("hash", flat=True).first()})
