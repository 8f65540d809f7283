"""Pages for downloading the book and importing a folder."""

from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_as_gm, access_campaign
from campaigns.book.folder import exporting
from campaigns.book.folder.importing import import_folder
from campaigns.errors import http_status
from campaigns.pages import PlainForm, campaign_page, form_page
from rules.errors import Refusal


class FolderForm(PlainForm):
    file = forms.FileField(
        label="A zip of a folder, or one Markdown file",
        label_suffix="",
        widget=forms.FileInput(attrs={"accept": ".zip,.md,.markdown"}),
    )
    replace = forms.BooleanField(
        required=False,
        label="Replace pages that differ",
        label_suffix="",
        help_text="Their text stays in their versions. Otherwise they are left alone, and listed.",
    )


@login_required
@require_safe
def export_book(request: HttpRequest, campaign_id: UUID) -> StreamingHttpResponse:
    return exporting.download(access_campaign(request.user, campaign_id))


@login_required
@form_page
def import_book(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    form = FolderForm(request.POST, request.FILES) if request.method == "POST" else FolderForm()
    status = 400 if form.errors else 200
    report = None
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            report = import_folder(
                user=request.user,
                campaign_id=campaign_id,
                file=chosen["file"],
                name=chosen["file"].name,
                replace=chosen["replace"],
            )
        except Refusal as refusal:
            form.add_error("file", f"{refusal.message} Nothing was imported.")
            status = http_status(refusal)
    template = "campaigns/book/folder/import.html"
    return campaign_page(request, gm, template, status=status, form=form, report=report)
