"""Pages for exporting and importing a campaign."""

from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import access_as_gm
from campaigns.archive import exporting
from campaigns.archive.importing import import_archive
from campaigns.errors import http_status
from campaigns.pages import PlainForm, form_page, signed_in
from rules.errors import Refusal


class ArchiveForm(PlainForm):
    file = forms.FileField(
        label="Campaign archive",
        label_suffix="",
        help_text=f"Up to {settings.MAX_UPLOAD_BYTES // 2**20:,} MB.",
    )
    take_seat = forms.BooleanField(
        required=False,
        label="I exported it, so give me my old seat",
        label_suffix="",
        help_text="Your private notes come with it. Otherwise you join as a new GM.",
    )


@login_required
@require_safe
def export_campaign(request: HttpRequest, campaign_id: UUID) -> StreamingHttpResponse:
    return exporting.download(access_as_gm(request.user, campaign_id))


@login_required
@form_page
def import_campaign(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    status = 400 if form.errors else 200
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            gm = import_archive(signed_in(request), chosen["file"], take_seat=chosen["take_seat"])
        except Refusal as refusal:
            form.add_error("file", refusal.message)
            status = http_status(refusal)
        else:
            messages.success(
                request, f"{gm.campaign} is imported. Invite each player to take their old seat."
            )
            return redirect("members", gm.campaign_id)
    return render(request, "campaigns/archive/import_campaign.html", {"form": form}, status=status)
