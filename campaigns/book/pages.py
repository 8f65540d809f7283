"""Reading the book."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.book.access import LONG_COLUMNS, access_page, readable_pages
from campaigns.book.links import pages_linking_to
from campaigns.book.reading import render_text
from campaigns.pages import campaign_page


@require_safe
@login_required
def contents(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    pages = readable_pages(member).defer(*LONG_COLUMNS).order_by("title_key", "pk")
    return campaign_page(request, member, "campaigns/book/contents.html", pages=pages)


@require_safe
@login_required
def read(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    page = access_page(member, page_id)
    return campaign_page(
        request,
        member,
        "campaigns/book/page.html",
        page=page,
        html=render_text(member, page, page.text),
        secret_html=render_text(member, page, page.secret) if member.is_gm else "",
        linked_from=pages_linking_to(member, page),
    )
