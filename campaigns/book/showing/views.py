"""The GM's form for showing a page, and what then opens on the players' screens."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.access import access_as_gm, access_campaign
from campaigns.book.access import NO_SUCH_PAGE, access_page
from campaigns.book.reading.text import render_text
from campaigns.book.reading.unread import mark_read
from campaigns.book.showing.service import possible_viewers, show_page, show_picture
from campaigns.log.reading import Seen
from campaigns.models import Member, Page
from campaigns.pages import announcing_refusal, campaign_page, form_page
from campaigns.review.log.search import access_entry
from rules.errors import Refusal


@form_page
@login_required
def show(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    """GET gives the form alone, which the page fetches when it is wanted."""
    gm = access_as_gm(request.user, campaign_id)
    page = access_page(gm, page_id)
    if request.method == "POST":
        with announcing_refusal(request):
            seen = _show_as_asked(request, page)
            messages.success(request, seen.body.text if seen.body else "")
        return redirect("book-page", campaign_id, page_id)
    viewers = possible_viewers(gm)
    return campaign_page(
        request, gm, "campaigns/book/showing_form.html", page=page, viewers=viewers, pictures=_pictures(page)
    )


def _pictures(page: Page) -> list[UUID]:
    held = page.held_pictures.filter(taken_out=False).order_by("pk")
    return list(dict.fromkeys(held.values_list("picture__key", flat=True)))


def _show_as_asked(request: HttpRequest, page: Page) -> Seen:
    data: dict[str, Any] = {"to": "everyone" if "everyone" in request.POST else request.POST.getlist("to")}
    picture, title = request.POST.get("picture", ""), request.POST.get("title", "").strip()
    if not picture:
        return show_page(user=request.user, campaign_id=page.campaign_id, key=page.key, data=data)
    if picture not in map(str, _pictures(page)):
        raise Refusal("That picture is no longer in this page. Nothing was shown.")
    if title:
        data["title"] = title
    return show_picture(user=request.user, campaign_id=page.campaign_id, key=UUID(picture), data=data)


@require_safe
@login_required
def shown(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    """The page that an entry showed, as it now stands, while it may be read. Never its secret part."""
    member = access_campaign(request.user, campaign_id)
    page = _page_shown(member, seq)
    mark_read(member, page)
    html = render_text(member, page, page.text)
    return campaign_page(request, member, "campaigns/book/showing_dialog.html", page=page, html=html)


def _page_shown(member: Member, seq: int) -> Page:
    body = access_entry(member, seq).body
    if body is None or body.page_shown is None:
        raise Http404(NO_SUCH_PAGE)
    return access_page(member, body.page_shown)
