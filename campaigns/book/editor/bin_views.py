"""Deleting a page, and the bin that it can be brought back from."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_campaign
from campaigns.book import access, service
from campaigns.book.reading.readership import Readerships
from campaigns.book.reading.views import PAGES_LISTED
from campaigns.pages import announcing_refusal, campaign_page


@require_safe
@login_required
def deleted(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    pages = access.deleted_pages(member).defer(*access.LONG_COLUMNS).order_by("-deleted", "pk")
    leaf = Paginator(pages, PAGES_LISTED).get_page(request.GET.get("page"))
    readerships = Readerships(member)
    return campaign_page(
        request,
        member,
        "campaigns/book/bin.html",
        leaf=leaf,
        lines=[(page, readerships.of(page)) for page in leaf],
        writes=access.may_write(member),
    )


@require_POST
@login_required
def delete(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    access_campaign(request.user, campaign_id)
    with announcing_refusal(request):
        page = service.delete_page(user=request.user, campaign_id=campaign_id, key=page_id)
        messages.success(request, f"“{page.title}” is in the bin.")
        return redirect("book-bin", campaign_id)
    return redirect("book-page", campaign_id, page_id)


@require_POST
@login_required
def restore(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    access_campaign(request.user, campaign_id)
    with announcing_refusal(request):
        page = service.restore_page(user=request.user, campaign_id=campaign_id, key=page_id)
        messages.success(request, f"“{page.title}” is back in the book.")
        return redirect("book-page", campaign_id, page_id)
    return redirect("book-bin", campaign_id)
