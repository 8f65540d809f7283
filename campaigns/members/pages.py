"""The group: who sits at the table, and the invites that let others in."""

from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import access_as_gm, access_campaign
from campaigns.members import invites, roles
from campaigns.models import Invite, Member, Role
from campaigns.pages import ServiceForm, announcing_refusal, campaign_page, form_page

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class InviteForm(ServiceForm):
    role = forms.ChoiceField(label="Joins as", choices=Role.choices, initial=Role.PLAYER)
    days = forms.CharField(
        label="Days it works", initial=invites.DEFAULT_DAYS, widget=forms.TextInput({"inputmode": "numeric"})
    )


class Link(NamedTuple):
    invite: Invite
    url: str
    whom: str
    once: bool


@require_safe
@login_required
def members(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _page(request, access_campaign(request.user, campaign_id), InviteForm())


@require_POST
@login_required
def create_invite(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    form = InviteForm(request.POST)
    with form.showing_refusal():
        invites.create_invite(
            user=request.user,
            campaign_id=campaign_id,
            role=request.POST.get("role", Role.PLAYER),
            days=request.POST.get("days", invites.DEFAULT_DAYS),
            seat=request.POST.get("seat"),
        )
        return redirect("members", campaign_id)
    return _page(request, gm, form)


@require_safe
@login_required
def invite_qr(request: HttpRequest, campaign_id: UUID, invite_id: UUID) -> HttpResponse:
    invite = get_object_or_404(access_as_gm(request.user, campaign_id).campaign.invites, pk=invite_id)
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(_address(request, invite)).save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response


@require_POST
@login_required
def revoke_invite(request: HttpRequest, campaign_id: UUID, invite_id: UUID) -> HttpResponse:
    access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        invites.revoke_invite(user=request.user, campaign_id=campaign_id, invite_id=invite_id)
        messages.success(request, "The invite no longer works.")
    return redirect("members", campaign_id)


@require_POST
@login_required
def change_role(request: HttpRequest, campaign_id: UUID, key: UUID) -> HttpResponse:
    access_as_gm(request.user, campaign_id)
    with announcing_refusal(request):
        role = request.POST.get("role", "")
        member = roles.change_role(user=request.user, campaign_id=campaign_id, key=key, role=role)
        messages.success(request, f"{member.name} is now {roles.A_ROLE[member.role]}.")
    return redirect("members", campaign_id)


@form_page
@login_required
def hand_over(request: HttpRequest, campaign_id: UUID, key: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    if request.method != "POST":
        name = roles.find_member(gm.campaign, key).name
        outcome = f"{name} becomes a GM and reads every secret. You become a player, and can’t take it back."
        return _confirm(request, gm, f"Hand over to {name}", outcome)
    with announcing_refusal(request):
        heir = roles.hand_over(user=request.user, campaign_id=campaign_id, key=key)
        messages.success(request, f"{heir.name} is now a GM, and you are a player.")
    return redirect("members", campaign_id)


@form_page
@login_required
def remove_member(request: HttpRequest, campaign_id: UUID, key: UUID) -> HttpResponse:
    gm = access_as_gm(request.user, campaign_id)
    if request.method != "POST":
        outcome = "Their rolls and characters stay. Open invites are revoked, since they may hold one."
        return _confirm(request, gm, f"Remove {roles.find_member(gm.campaign, key).name}", outcome)
    with announcing_refusal(request):
        roles.remove_member(user=request.user, campaign_id=campaign_id, key=key)
        messages.success(request, "Removed. Their rolls and characters stay, and open invites are revoked.")
    return redirect("members", campaign_id)


@form_page
@login_required
def leave(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    if request.method != "POST":
        outcome = "Your rolls and characters stay. Coming back takes an invite."
        return _confirm(request, member, f"Leave {member.campaign.name}", outcome)
    with announcing_refusal(request):
        roles.leave_campaign(user=request.user, campaign_id=campaign_id)
        messages.success(request, f"You have left {member.campaign.name}.")
        return redirect("home")
    return redirect("members", campaign_id)


def _confirm(request: HttpRequest, member: Member, deed: str, outcome: str) -> HttpResponse:
    return campaign_page(request, member, "campaigns/confirm.html", deed=deed, outcome=outcome)


def _address(request: HttpRequest, invite: Invite) -> str:
    return request.build_absolute_uri(settings.PUBLIC_URL + reverse("join", args=[invite.code]))


def _page(request: HttpRequest, member: Member, form: InviteForm) -> HttpResponse:
    campaign = member.campaign
    usable = Invite.objects.usable().filter(campaign=campaign).select_related("seat").order_by("-created")
    links = [
        Link(invite, _address(request, invite), invites.for_whom(invite), invites.works_once(invite))
        for invite in (usable if member.is_gm else ())
    ]
    return campaign_page(
        request,
        member,
        "campaigns/members/page.html",
        status=form.status,
        form=form,
        links=links,
        local_only=bool(links) and urlsplit(links[0].url).hostname in THIS_MACHINE,
        present=roles.present_members(campaign),
        # Someone who has gone has only its characters to offer.
        unclaimed=roles.unclaimed(campaign).exclude(active=False, characters=None),
        roles=roles.A_ROLE,
    )
