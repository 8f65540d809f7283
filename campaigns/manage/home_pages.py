"""The front door: a welcome, your campaigns, and new ones."""

from django import forms
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.decorators import login_required
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.manage.founding import create_campaign
from campaigns.models import Entry, Member
from campaigns.pages import ServiceForm, announcing_refusal, signed_in
from rules.games import GAMES


class CampaignForm(ServiceForm):
    name = forms.CharField(label="Campaign name", max_length=60)
    system = forms.CharField()


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "campaigns/manage/welcome.html", {"games": GAMES.values()})
    return _home(request, request.user, CampaignForm(initial={"system": next(iter(GAMES))}))


@require_POST
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    user, form = signed_in(request), CampaignForm(request.POST)
    with form.showing_refusal():
        gm = create_campaign(user=user, name=form["name"].data or "", system=form["system"].data or "")
        return redirect("members", gm.campaign_id)
    return _home(request, user, form)


@require_POST
@login_required
def campaign_of_one(request: HttpRequest) -> HttpResponse:
    """A character needs a campaign to log its rolls in, even before its player has a group."""
    user = signed_in(request)
    with announcing_refusal(request):
        name = f"{user.get_username()}’s own table"
        gm = create_campaign(user=user, name=name, system=request.POST.get("system", ""))
        return redirect("table", gm.campaign_id)
    return redirect("home")


def _home(request: HttpRequest, user: AbstractBaseUser, form: CampaignForm) -> HttpResponse:
    # Public entries only: even the time of a hidden one is hidden.
    told = Entry.objects.filter(campaign_id=OuterRef("campaign_id"), visibility="public").order_by("-seq")
    memberships = (
        Member.objects.filter(user_id=user.pk, active=True)
        .select_related("campaign")
        .annotate(played=Subquery(told.values("at")[:1]))
        .order_by("-played")
    )
    context = {
        "memberships": [member for member in memberships if not member.campaign.archived],
        "archived": [member for member in memberships if member.campaign.archived],
        "games": GAMES.values(),
        "form": form,
    }
    return render(request, "campaigns/manage/home.html", context, status=form.status)
