"""The host's page: everyone's accounts, and password links in place of e-mail."""

from typing import Any, cast

from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.members import succession
from campaigns.pages import announcing_refusal, form_page
from iridium_site.accounts.forms import ConfirmForm, SearchForm
from iridium_site.accounts.links import LIFETIME, Purpose, make_link
from iridium_site.accounts.models import User
from rules.core.searching import Search

PAGE_SIZE = 50


def access_host(request: HttpRequest) -> None:
    if not cast(User, request.user).is_host:
        raise PermissionDenied("Only the site's host can manage other people's accounts.")


def _page(request: HttpRequest, **context: Any) -> HttpResponse:
    search = SearchForm(request.GET)
    people = list(User.objects.order_by(Lower("username")))
    if search.is_valid():
        wanted = Search(search.cleaned_data["name"])
        people = [person for person in people if wanted.finds(person.username)]
    page = Paginator(people, PAGE_SIZE).get_page(request.GET.get("page"))
    context.update(page=page, search=search, open_signup=settings.OPEN_SIGNUP)
    context["without_gm"] = succession.campaigns_without_gm()
    return render(request, "account/host.html", context)


@login_required
@require_safe
def accounts(request: HttpRequest) -> HttpResponse:
    access_host(request)
    return _page(request)


@login_required
@require_POST
@never_cache
def password_link(request: HttpRequest, user_id: int) -> HttpResponse:
    access_host(request)
    person = get_object_or_404(User, pk=user_id)
    path = make_link(Purpose.PASSWORD, person)
    link = request.build_absolute_uri(settings.PUBLIC_URL + path)
    return _page(request, person=person, link=link, days=LIFETIME.days)


@login_required
@form_page
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def make_host(request: HttpRequest, user_id: int) -> HttpResponse:
    access_host(request)
    person = get_object_or_404(User, pk=user_id)
    form = ConfirmForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/make_host.html", {"person": person, "form": form})
    User.objects.filter(pk=person.pk).update(is_host=True)
    messages.success(request, f"{person} is now a host.")
    return redirect("host")


@login_required
@require_POST
def appoint_gm(request: HttpRequest) -> HttpResponse:
    access_host(request)
    with announcing_refusal(request):
        gm = succession.appoint_gm(
            host_name=request.user.get_username(), member_id=request.POST.get("member")
        )
        messages.success(request, f"{gm.name} is now the GM of {gm.campaign}, and can reopen it.")
    return redirect("host")
