"""Game nights and their recaps."""

from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_as_gm, access_campaign
from campaigns.book.access import may_write
from campaigns.models import Member
from campaigns.pages import ServiceForm, announcing_refusal, campaign_page
from campaigns.review.log.search import END
from campaigns.review.nights import service
from campaigns.review.nights.finding import NIGHTS_LISTED, current_night, get_night, list_nights
from campaigns.review.nights.recap import recap_night
from campaigns.review.nights.story import begin_story, stories


class NightForm(ServiceForm):
    name = forms.CharField(label="Tonight’s name (optional)", max_length=60, required=False)


@require_safe
@login_required
def nights(request: HttpRequest, campaign_id: UUID, before: int = END) -> HttpResponse:
    return _page(request, access_campaign(request.user, campaign_id), NightForm(), min(before, END))


@require_safe
@login_required
def night(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    recap, markdown = recap_night(member, get_night(member, seq))
    return campaign_page(
        request,
        member,
        "campaigns/review/nights/night.html",
        night=recap.night,
        recap=recap,
        markdown=markdown,
        stories=stories(member, recap.night),
        writes=may_write(member),
    )


@require_POST
@login_required
def write_story(request: HttpRequest, campaign_id: UUID, seq: int) -> HttpResponse:
    access_campaign(request.user, campaign_id)
    with announcing_refusal(request):
        page = begin_story(user=request.user, campaign_id=campaign_id, seq=seq)
        return redirect("book-edit", campaign_id, page.key)
    return redirect("night", campaign_id, seq)


@require_POST
@login_required
def start_night(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    form = NightForm(request.POST)
    with form.showing_refusal():
        service.start_night(user=request.user, campaign_id=campaign_id, name=form["name"].data)
        return redirect("table", campaign_id)
    return _page(request, gm, form, END)


@require_POST
@login_required
def end_night(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        ended = service.end_night(user=request.user, campaign_id=campaign_id, meant=request.POST.get("night"))
        return redirect("night", campaign_id, ended.seq)
    return redirect("nights", campaign_id)


def _page(request: HttpRequest, member: Member, form: NightForm, before: int) -> HttpResponse:
    found = list_nights(member, before=before, limit=NIGHTS_LISTED + 1)
    return campaign_page(
        request,
        member,
        "campaigns/review/nights/nights.html",
        status=form.status,
        form=form,
        current=current_night(member),
        nights=[night for night in found[:NIGHTS_LISTED] if night.last],
        older=found[NIGHTS_LISTED - 1].seq if found[NIGHTS_LISTED:] else None,
    )
