"""The GM's settings for a campaign."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_as_gm
from campaigns.discord.forms import DiscordForm
from campaigns.discord.posting import count_waiting
from campaigns.manage import settings
from campaigns.models import Member, Webhook
from campaigns.pages import ServiceForm, announcing_refusal, campaign_page


class NameForm(ServiceForm):
    name = forms.CharField(label="Campaign name", max_length=60)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)


@require_safe
@login_required
def campaign_settings(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return settings_page(request, access_as_gm(request.user, campaign_id))


@require_POST
@login_required
def rename(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    name, seen = request.POST.get("name", ""), request.POST.get("seen", "")
    # A refusal tells of the present name, so that is the one seen from then on.
    form = NameForm({"name": name, "seen": gm.campaign.name})
    with form.showing_refusal():
        settings.rename_campaign(user=request.user, campaign_id=campaign_id, name=name, seen=seen)
        return back_to_settings(request, gm, "The name is saved.")
    return settings_page(request, gm, form.status, name_form=form)


@require_POST
@login_required
def archive(request: HttpRequest, campaign_id: UUID, archived: bool) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        settings.set_archived(user=request.user, campaign_id=campaign_id, archived=archived)
        return back_to_settings(
            request, gm, "The campaign is archived." if archived else "The campaign is open again."
        )
    return redirect("campaign-settings", campaign_id)


def back_to_settings(request: HttpRequest, gm: Member, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect("campaign-settings", gm.campaign_id)


def settings_page(
    request: HttpRequest, gm: Member, status: int = 200, **refused: ServiceForm
) -> HttpResponse:
    name = gm.campaign.name
    blank = {"name_form": NameForm(initial={"name": name, "seen": name}), "discord_form": DiscordForm()}
    webhook = Webhook.objects.filter(campaign_id=gm.campaign_id).first()
    waiting = count_waiting(webhook) if webhook else 0
    shown = blank | refused
    return campaign_page(
        request,
        gm,
        "campaigns/manage/settings.html",
        status=status,
        webhook=webhook,
        waiting=waiting,
        **shown,
    )
