"""Where a reply to a form or a button goes on the page. `Iridium-Reply` tells the page's script its kind."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget

from campaigns.errors import TooFast, http_status
from campaigns.models import Member
from campaigns.pages import campaign_page
from rules.dice.source import NeedDie
from rules.errors import Refusal

KIND = "Iridium-Reply"
OUT_OF_DATE = "This page is out of date. Reload it and try again."


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def as_toast(response: HttpResponse, kind: str) -> HttpResponse:
    response[KIND] = kind
    return reswap(retarget(response, "#toast"), "innerHTML")


def _with_status(request: HttpRequest, response: HttpResponse, refusal: Refusal | None) -> HttpResponse:
    if refusal and not isinstance(refusal, NeedDie):
        status = http_status(refusal)
        # A browser logs every 400 as an error, and a message beside a field is an ordinary answer.
        response.status_code = 200 if status == 400 and is_htmx(request) else status
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response


def refused(request: HttpRequest, member: Member, refusal: Refusal) -> HttpResponse:
    """A refusal with no form to show it in."""
    if is_htmx(request):
        response = as_toast(
            render(request, "campaigns/play/table/refusal.html", {"refusal": refusal}), "refused"
        )
    else:
        response = campaign_page(request, member, "campaigns/play/forms/page.html", refusal=refusal)
    return _with_status(request, response, refusal)


def form_opened(request: HttpRequest, member: Member, form: dict[str, Any]) -> HttpResponse:
    if not is_htmx(request):
        return campaign_page(request, member, "campaigns/play/forms/page.html", form=form)
    response = render(request, "campaigns/play/forms/dialog.html", {"form": form})
    response[KIND] = "dialog"
    return reswap(retarget(response, "#dialog"), "innerHTML")


def form_again(
    request: HttpRequest, member: Member, form: dict[str, Any], refusal: Refusal | None = None
) -> HttpResponse:
    response = campaign_page(
        request, member, f"campaigns/play/forms/{'form' if is_htmx(request) else 'page'}.html", form=form
    )
    response[KIND] = "form"
    return _with_status(request, response, refusal)
