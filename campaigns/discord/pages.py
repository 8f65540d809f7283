"""The Discord buttons on a campaign's settings page."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access import access_as_gm
from campaigns.discord import service
from campaigns.discord.forms import DiscordForm
from campaigns.manage.settings_pages import back_to_settings, settings_page
from campaigns.pages import announcing_refusal


@require_POST
@login_required
def connect_discord(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    form = DiscordForm(request.POST)
    with form.showing_refusal():
        service.connect_discord(user=request.user, campaign_id=campaign_id, url=form["url"].data or "")
        return back_to_settings(
            request, gm, "Connected. A first message should reach the channel in a few seconds."
        )
    return settings_page(request, gm, form.status, discord_form=form)


@require_POST
@login_required
def resume_discord(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        service.resume_discord(user=request.user, campaign_id=campaign_id, skip="skip" in request.POST)
        return back_to_settings(request, gm, "Posting resumes in a few seconds.")
    return redirect("campaign-settings", campaign_id)


@require_POST
@login_required
def disconnect_discord(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        service.disconnect_discord(user=request.user, campaign_id=campaign_id)
        return back_to_settings(request, gm, "Nothing more goes to Discord.")
    return redirect("campaign-settings", campaign_id)
