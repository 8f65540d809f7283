"""A user's own account: password, API tokens and closing it."""

from typing import Any, cast
from uuid import UUID

from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.pages import form_page
from iridium_site.accounts.closing import close_account, closing_warnings
from iridium_site.accounts.forms import ChangePasswordForm, ConfirmForm, TokenForm
from iridium_site.accounts.models import ApiToken, User
from iridium_site.accounts.views.host import access_host

TOKEN_LIMIT = 20


def _page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = cast(User, request.user)
    blank = {
        "password_form": ChangePasswordForm(user),
        "token_form": TokenForm(),
        "tokens": user.api_tokens.order_by("created"),
    }
    return render(request, "account/account.html", blank | context)


@login_required
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return _page(request)


@login_required
@require_POST
@rate_limit(action="change_password")  # type: ignore[untyped-decorator]
def change_password(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ChangePasswordForm(user, request.POST)
    if not form.is_valid():
        return _page(request, password_form=form)
    user.change_password(form.cleaned_data["password1"])
    update_session_auth_hash(request, user)
    messages.success(request, "Your password is changed, and your other devices are signed out.")
    return redirect("account")


@login_required
@require_POST
@never_cache
def make_token(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = TokenForm(request.POST)
    if user.api_tokens.count() >= TOKEN_LIMIT:
        form.add_error(None, f"You can have {TOKEN_LIMIT} tokens. Revoke one first.")
    if not form.is_valid():
        return _page(request, token_form=form)
    return _page(request, new_token=ApiToken.issue(user, form.cleaned_data["label"] or "API token"))


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: UUID) -> HttpResponse:
    token = cast(User, request.user).api_tokens.filter(pk=token_id).first()
    if token is None:
        raise Http404("You have no such token. It may have been revoked already.")
    token.delete()
    messages.success(request, f"“{token.label}” no longer works.")
    return redirect("account")


@login_required
@form_page
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def close(request: HttpRequest, user_id: int) -> HttpResponse:
    """Close one's own account or, for the host, anyone's."""
    user = cast(User, request.user)
    if user_id != user.pk:
        access_host(request)
    person = get_object_or_404(User, pk=user_id)
    form = ConfirmForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"person": person, "form": form, "warnings": closing_warnings(person)}
        return render(request, "account/close.html", context)
    if person == user:
        logout(request)
    messages.success(request, f"The account {person} is closed.")
    close_account(person)
    return redirect("account_login" if person == user else "host")
