"""The log: beside the table, as a page with filters, and an entry at a time."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaigns.access import access_campaign
from campaigns.log.entry_html import render_entry
from campaigns.log.export import last_seq
from campaigns.models import Member
from campaigns.pages import campaign_page
from campaigns.review.log.filter_form import FilterForm
from campaigns.review.log.filters import LogQuery
from campaigns.review.log.search import Filters, Page, access_entry, find
from rules.core.validation import validate


def panel_context(member: Member) -> dict[str, Any]:
    """For `campaigns/log/panel.html`. `log_seq` is the newest entry in it.

    It shows no places for hidden entries, whose timing would tell of a hidden monster's turns.
    """
    return _list_context(member, find(member, Filters(readable=True)), {"readable": "true"})


@require_safe
@login_required
@vary_on_headers("HX-Request")
def log(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """htmx gets the entries alone, to add to a list."""
    member = access_campaign(request.user, campaign_id)
    asked = {name: text for name in LogQuery.model_fields if (text := request.GET.get(name, "").strip())}
    form, page = FilterForm(asked), Page([])
    with form.showing_refusal():
        query = validate(LogQuery, asked)
        page = find(member, query.filters(member), before=query.before)
    context = _list_context(member, page, asked)
    if "HX-Request" in request.headers:
        reply = render(request, "campaigns/log/entries.html", context, status=form.status)
        # A page that starts afresh goes on from here. Entries hold no hashes, which compress badly.
        reply["Iridium-Newest-Hash"] = page.entries[0].hash if page.entries else ""
        return reply
    form.offer_choices(member)
    return campaign_page(
        request, member, "campaigns/review/log/page.html", status=form.status, form=form, **context
    )


@require_safe
@login_required
def entry(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    seen = access_entry(member, seq)
    html = render_entry(seen, member, whole=True)
    return campaign_page(
        request, member, "campaigns/review/log/one.html", seen=seen, html=html, last=last_seq(member)
    )


@require_safe
@login_required
def entry_html(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    """An entry's `li` with its details, for when it is opened, undone or revealed."""
    member = access_campaign(request.user, campaign_id)
    return HttpResponse(render_entry(access_entry(member, seq), member, with_details=True))


def _list_context(member: Member, page: Page, asked: dict[str, str]) -> dict[str, Any]:
    older = urlencode({**asked, "before": page.before})
    return {
        "campaign": member.campaign,
        "log_entries": [render_entry(seen, member) for seen in page.entries],
        "log_page": page,
        "log_seq": page.entries[0].seq if page.entries else 0,
        "log_asked": asked,
        "log_older": f"{reverse('log', args=[member.campaign_id])}?{older}",
    }
