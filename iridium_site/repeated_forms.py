"""A form acts once, however often a double tap or a reload sends it.

A form needs nothing for this but `{% csrf_token %}`, whose value is new each time a page is drawn. The same
value with the same fields is the same sending. The first gets a receipt, and a repeat gets the first's reply.
What htmx sends is left alone, since its page stays open and may well mean the same thing twice.
"""

import hashlib
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import is_valid_path
from django.utils import timezone
from django.utils.crypto import salted_hmac
from pydantic import BaseModel, ConfigDict

from campaigns.log.writer import write_turn
from iridium_site.accounts.models import FormReceipt
from iridium_site.errors import problem

# A later repeat is told that it is one, since the first reply may no longer be true.
REPLAYED_FOR = timedelta(minutes=1)
KEPT_FOR = timedelta(days=30)
# How long a repeat waits for the first sending to finish.
WAIT_SECONDS = 15
POLL_SECONDS = 0.1


class Reply(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    status: int
    headers: dict[str, str]
    cookies: list[str]
    content: bytes
    # The browser's sign-in before and after the reply. No other may have the reply again.
    sign_ins: list[list[str]]

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> Self:
        cookies_after = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
        return cls(
            status=response.status_code,
            headers=dict(response.items()),
            cookies=[cookie.OutputString() for cookie in response.cookies.values()],
            content=response.content,
            sign_ins=[sign_in_of(request.COOKIES), sign_in_of(cookies_after)],
        )

    def as_response(self) -> HttpResponse:
        response = HttpResponse(self.content, status=self.status, headers=self.headers)
        for cookie in self.cookies:
            response.cookies.load(cookie)
        return response


class RepeatedFormsMiddleware:
    """It stands outside the session and CSRF layers, so that a repeat is signed in as the first was."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not is_drawn_form(request):
            return self.get_response(request)
        key = sending_key(request)
        for _ in range(round(WAIT_SECONDS / POLL_SECONDS)):
            receipt, is_first = take_receipt(key)
            if is_first:
                return self.send(request, receipt, key)
            if receipt.reply:
                return repeat(request, receipt, key)
            time.sleep(POLL_SECONDS)
        detail = "This form was already sent, and the site has not finished with it. Reload in a moment."
        return problem(request, 409, "Still at work", detail)

    def send(self, request: HttpRequest, receipt: FormReceipt, key: bytes) -> HttpResponseBase:
        response = self.get_response(request)
        # The form has had its effect, so a failure here must not replace its reply.
        with suppress(Error), write_turn():
            if isinstance(response, HttpResponse) and response.status_code < 400:
                packed = zlib.compress(Reply.of(request, response).model_dump_json().encode())
                receipt.reply, receipt.at = toggle_seal(packed, key), timezone.now()
                receipt.save()
            else:
                # Nothing was done, so the form may be tried again.
                receipt.delete()
        return response


def is_drawn_form(request: HttpRequest) -> bool:
    """Whether this is a form from one of the site's pages, which the browser leaves to send it."""
    if request.method != "POST" or request.path.startswith("/api/") or "HX-Request" in request.headers:
        return False
    if not is_valid_path(request.path_info):
        return False
    # A script may send the cookie's own value as its token, which is the same every time.
    drawing = request.POST.get("_drawing") or request.POST.get("csrfmiddlewaretoken")
    return bool(drawing) and drawing != request.COOKIES.get(settings.CSRF_COOKIE_NAME)


def sending_key(request: HttpRequest) -> bytes:
    """A secret that only the same sending can produce again."""
    sent: list[object] = [request.get_full_path(), list(request.POST.lists())]
    for name, files in request.FILES.lists():
        for file in files:
            content = hashlib.sha256()
            for chunk in file.chunks():
                content.update(chunk)
            file.seek(0)
            sent.append((name, content.hexdigest()))
    return salted_hmac(__name__, ascii(sent), algorithm="sha256").digest()


def take_receipt(key: bytes) -> tuple[FormReceipt, bool]:
    with write_turn(), transaction.atomic():
        FormReceipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
        return FormReceipt.objects.get_or_create(digest=hashlib.sha256(key).hexdigest())


def repeat(request: HttpRequest, receipt: FormReceipt, key: bytes) -> HttpResponse:
    reply = Reply.model_validate_json(zlib.decompress(toggle_seal(bytes(receipt.reply), key)))
    if sign_in_of(request.COOKIES) in reply.sign_ins and timezone.now() - receipt.at < REPLAYED_FOR:
        return reply.as_response()
    detail = "This form was sent before, so nothing more was done. Send it again only if you mean it twice."
    return problem(request, 409, "That was already sent", detail, retry=True)


def sign_in_of(cookies: dict[str, str]) -> list[str]:
    return [cookies.get(settings.SESSION_COOKIE_NAME, ""), cookies.get(settings.CSRF_COOKIE_NAME, "")]


def toggle_seal(data: bytes, key: bytes) -> bytes:
    """Encrypt or decrypt. A reply may show a new token or link, which the database must not give away.

    The key is not stored and seals one reply only, so SHAKE's output can serve as a one-time pad.
    """
    pad = hashlib.shake_256(key).digest(len(data))
    return bytes(byte ^ mask for byte, mask in zip(data, pad, strict=True))
