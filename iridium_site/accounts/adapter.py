"""Where this site departs from allauth's defaults."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import get_next_redirect_url
from allauth.core.internal.ratelimit import get_ip
from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from campaigns.models import Invite
from iridium_site.accounts.models import User, check_new_name, name_key


def is_invited(request: HttpRequest) -> bool:
    """Whether the visitor is on the way to an invite that still works."""
    try:
        page = resolve(get_next_redirect_url(request) or "")
    except Resolver404:
        return False
    code = page.kwargs["code"] if page.url_name == "join" else ""
    return code.isprintable() and Invite.objects.usable().filter(code=code).exists()


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": "That name and password don't match.",
        "too_many_login_attempts": "Too many wrong passwords. Wait five minutes, then try again.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.OPEN_SIGNUP or is_invited(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return check_new_name(username)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # Counted by name alone, a stranger's guesses would lock the player out.
        # The password's hash is part of it, so that a new password starts a new count.
        name = credentials["username"]
        password_hash = User.objects.named(name).values_list("password", flat=True).first()
        return f"{name_key(name)}:{get_ip(request)}:{password_hash}"

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """The page header already shows who is signed in."""
