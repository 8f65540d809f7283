"""The log: beside the table, as a page with filters, and an entry at a time."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.log.reading import Seen, entries_of, see
from campaigns.models import Member
from campaigns.review.search import END, Filters, Page, find
from campaigns.views.entries import render_entry

__all__ = ["entry_html", "panel_context", "render_entry"]


def panel_context(member: Member) -> dict[str, Any]:
    """For `campaigns/log/panel.html`. `log_seq` is the newest entry in it."""
    page = find(member, Filters())
    return {**_list_context(member, page, QueryDict()), "log_seq": page.entries[0].seq if page.entries else 0}


@require_safe
@login_required
def log(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    before = request.GET.get("before", "")
    page = find(member, Filters(), before=int(before[:15]) if before.isdecimal() else None)
    return render(request, "campaigns/log/entries.html", _list_context(member, page, request.GET))


@require_safe
@login_required
def entry(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    return entry_html(request, campaign_id, seq)


@require_safe
@login_required
def entry_html(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    """An entry's `li` as it now stands, after an undo or a reveal."""
    member = access_campaign(request.user, campaign_id)
    return HttpResponse(render_entry(_seen(member, seq), member))


def _seen(member: Member, seq: int) -> Seen:
    for row in entries_of(member).filter(seq=min(seq, END)):
        return see(member, row)
    raise Http404("The log has no such entry.")


def _list_context(member: Member, page: Page, query: QueryDict) -> dict[str, Any]:
    older = query.copy()
    older["before"] = str(page.before)
    return {
        "campaign": member.campaign,
        "log_entries": [render_entry(seen, member) for seen in page.entries],
        "log_page": page,
        "log_older": f"{reverse('log', args=[member.campaign_id])}?{older.urlencode()}",
    }
