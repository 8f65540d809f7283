"""Uploading and seeing pictures and portraits, and the list from which a member deletes theirs."""

from typing import IO, cast
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_campaign
from campaigns.book.access import may_write
from campaigns.book.pictures import portraits, service
from campaigns.book.pictures.access import NO_SUCH_PICTURE, access_picture, own_pictures
from campaigns.book.pictures.listing import describe_picture, describe_pictures
from campaigns.book.pictures.serving import picture_reply
from campaigns.book.quota import bytes_used
from campaigns.errors import http_status
from campaigns.pages import announcing_refusal, campaign_page, form_page
from campaigns.sheets.access import own_sheet
from rules.errors import Refusal

PICTURES_A_PAGE = 48


@require_safe
@login_required
def picture(request: HttpRequest, campaign_id: UUID, picture_id: UUID) -> HttpResponse:
    return picture_reply(request, access_picture(access_campaign(request.user, campaign_id), picture_id))


@require_POST
@login_required
def upload_picture(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """For a script. It answers as the API does."""
    member = access_campaign(request.user, campaign_id)
    try:
        file = _chosen_file(request)
        added = service.add_picture(
            user=request.user, campaign_id=campaign_id, file=cast(IO[bytes], file), name=file.name or ""
        )
    except Refusal as refusal:
        return _refused(refusal)
    return JsonResponse(describe_picture(member, added).model_dump(mode="json"), status=201)


@require_safe
@login_required
def picture_list(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    newest_first = own_pictures(member).select_related("uploader").order_by("-pk")
    part = Paginator(newest_first, PICTURES_A_PAGE).get_page(request.GET.get("page"))
    return campaign_page(
        request,
        member,
        "campaigns/book/pictures/list.html",
        pictures=describe_pictures(member, list(part)),
        part=part,
        writes=may_write(member),
        used=bytes_used(member),
        allowed=settings.BOOK_QUOTA_BYTES,
    )


@form_page
@login_required
def delete_picture(request: HttpRequest, campaign_id: UUID, picture_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    own = own_pictures(member).filter(key=picture_id).first()
    if own is None:
        raise Http404(NO_SUCH_PICTURE)
    if request.method != "POST":
        template = "campaigns/book/pictures/delete.html"
        return campaign_page(request, member, template, picture=describe_picture(member, own))
    with announcing_refusal(request):
        service.delete_picture(user=request.user, campaign_id=campaign_id, key=picture_id)
        messages.success(request, f"“{own}” is deleted.")
    return redirect("pictures", campaign_id)


@require_safe
@login_required
def portrait(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    return picture_reply(request, portraits.access_portrait(member, character_id))


@require_POST
@login_required
def set_portrait(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    """For a script. The page's stream brings the new portrait."""
    own_sheet(access_campaign(request.user, campaign_id), character_id)
    try:
        file = cast(IO[bytes], _chosen_file(request))
        portraits.set_portrait(
            user=request.user, campaign_id=campaign_id, character_id=character_id, file=file
        )
    except Refusal as refusal:
        return _refused(refusal)
    return HttpResponse(status=204)


@require_POST
@login_required
def remove_portrait(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    """For a script."""
    try:
        portraits.remove_portrait(user=request.user, campaign_id=campaign_id, character_id=character_id)
    except Refusal as refusal:
        return _refused(refusal)
    return HttpResponse(status=204)


def _refused(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"detail": refusal.message}, status=http_status(refusal))


def _chosen_file(request: HttpRequest) -> UploadedFile:
    file = request.FILES.get("file")
    if file is None:
        raise Refusal("Choose a picture.", "file")
    return file
