"""What the pages share: their frame, and forms whose real checks are made by a service."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from campaigns.errors import http_status
from campaigns.models import Member
from rules.core.validation import field_errors
from rules.errors import Refusal

form_page = require_http_methods(["GET", "HEAD", "POST"])


# In place of Django's, by the error's code.
FIELD_MESSAGES = {
    "max_length": "Use at most %(limit_value)s characters.",
    "null_characters_not_allowed": "This holds a character that can't be stored (U+0000).",
    "required": "This is required.",
    "invalid_choice": "Choose one of those that are listed.",
    "empty": "The file is empty.",
}


class PlainForm(forms.Form):
    """A form whose fields complain in the site's own words, as an action's do."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.error_messages.update(FIELD_MESSAGES)


class ServiceForm(PlainForm):
    """Its fields draw the inputs and keep what was typed. The service decides what is allowed."""

    status = 200

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    @contextmanager
    def showing_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.status = http_status(refusal)
            for name, message in field_errors(refusal).items():
                if name in self.fields:
                    self.errors.pop(name, None)
                self.add_error(name if name in self.fields else None, message)


@contextmanager
def announcing_refusal(request: HttpRequest) -> Iterator[None]:
    """For a button with nothing to type: the page that follows says why it didn't work."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)


def campaign_page(
    request: HttpRequest, member: Member, template: str, *, status: int = 200, **context: Any
) -> HttpResponse:
    frame = {"campaign": member.campaign, "member": member}
    return render(request, template, frame | context, status=status)


def signed_in(request: HttpRequest) -> AbstractBaseUser:
    """The user of a view that is behind `login_required`."""
    return cast(AbstractBaseUser, request.user)
