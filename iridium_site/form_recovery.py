"""What a form held when the site could not take it, so that an error page can give it back."""

from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest, UnreadablePostError


class Unsent(NamedTuple):
    fields: list[tuple[str, str]]
    whole: bool  # no password was left out, so it can be sent again as it is

    @property
    def typed(self) -> list[tuple[str, str]]:
        """Labels and values, without the fields that a page keeps for itself."""
        return [
            (name.removesuffix(".value").rpartition(".")[2].replace("_", " ").capitalize(), value)
            for name, value in self.fields
            if value.strip()
            and not name.startswith("_")
            and ":" not in name
            and name not in ("token", "next")
        ]


def is_own(request: HttpRequest, url: str) -> bool:
    """Whether an Origin or a Referer is this site."""
    own = [f"{request.scheme}://{request.headers.get('Host')}", *settings.CSRF_TRUSTED_ORIGINS]
    return any(url == origin or url.startswith(f"{origin}/") for origin in own)


def is_plain_form(request: HttpRequest) -> bool:
    """Whether a browser left one of this site's pages to send a form.

    Another site's form must never count: a button to send it again would finish the forgery.
    """
    return (
        request.method == "POST"
        and "text/html" in request.headers.get("Accept", "")
        and is_own(request, request.headers.get("Origin", ""))
    )


def unsent_form(request: HttpRequest) -> Unsent | None:
    if not is_plain_form(request) or request.content_type != "application/x-www-form-urlencoded":
        return None
    try:
        sent = [(name, value) for name, values in request.POST.lists() for value in values]
    except (BadRequest, SuspiciousOperation, UnreadablePostError):
        return None
    sent = [(name, value) for name, value in sent if name not in ("csrfmiddlewaretoken", "_drawing")]
    kept = [(name, value) for name, value in sent if not name.startswith("password")]
    return Unsent(kept, whole=len(kept) == len(sent))
