"""What the site does around every request. It is one class, because each layer costs every roll."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import tzinfo
from functools import lru_cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils import timezone

from campaigns.book.pictures import limits as picture_limits
from iridium_site.errors import problem, signed_out, wrong_method
from iridium_site.form_recovery import is_plain_form
from iridium_site.hosting import database_damage

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    # A page depends on who reads it, so no proxy may keep one.
    "Cache-Control": "private, no-cache",
}
# Bodies of these types are read into memory whole. Any other is a file, which is read in pieces.
PARSED_TYPES = ("application/json", "application/x-www-form-urlencoded")
BOOK_PATH = re.compile(r"(/api/v1)?/campaigns/[^/]+/(book|pages)/")
PICTURE_PATHS = ("/pictures/", "/pictures/upload/", "/portrait/", "/portrait/set/")
# Only these take a file of more than `ORDINARY_BYTES`.
WHOLE_BOOK_PATHS = ("/campaigns/import/", "/book/import/")
ORDINARY_BYTES = 100 * 2**20
# Room for a form's other fields, and the headers around its file.
FORM_WRAPPING = 64 * 1024


class SiteMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # Left active afterwards, because a streamed export formats its times after this returns.
        timezone.activate(readers_zone(request.COOKIES.get("tz", ""), request.COOKIES.get("tz_offset", "")))
        # Answered ahead of the checks on host name and HTTPS, which a health probe would fail.
        if request.path == "/healthz":
            response: HttpResponseBase = health()
        else:
            response = refuse_large_body(request) or self.get_response(request)
        if is_sent_to_sign_in(response) and is_plain_form(request):
            response = signed_out(request)
        if response.status_code == 405 and not request.path.startswith("/api/"):
            response = wrong_method(request, response["Allow"])
        for name, value in HEADERS.items():
            response.setdefault(name, value)
        return response


@lru_cache(maxsize=128)
def readers_zone(name: str, minutes_east: str) -> tzinfo:
    """The zone that the browser named or, if that is unknown here, the offset that it has today."""
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(unquote(name))
    with suppress(ValueError, OverflowError):
        return timezone.get_fixed_timezone(int(minutes_east))
    return ZoneInfo("UTC")


def is_sent_to_sign_in(response: HttpResponseBase) -> bool:
    return response.status_code == 302 and response["Location"].startswith(f"{reverse(settings.LOGIN_URL)}?")


def health() -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            # From a table, which a database that has been emptied doesn't have.
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error as error:
        if not database_damage.is_damage(error):
            return HttpResponse("The database can't be reached.\n", "text/plain", status=503)
        database_damage.note_damage()
    if database_damage.is_damaged():
        return HttpResponse(f"{database_damage.ADVICE}\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def body_limit(path: str, content_type: str) -> tuple[str, int]:
    """What a request's body is called, and how many bytes it may have."""
    # Whatever its type, since curl calls any file a form unless it is told otherwise.
    if path.endswith(PICTURE_PATHS):
        wrapping = FORM_WRAPPING if content_type == "multipart/form-data" else 0
        return "A picture", min(picture_limits.MAX_BYTES + wrapping, settings.MAX_UPLOAD_BYTES)
    if content_type in PARSED_TYPES:
        to_book = BOOK_PATH.match(path)
        return "A request", settings.DATA_UPLOAD_MAX_MEMORY_SIZE if to_book else settings.MAX_REQUEST_BYTES
    if path.endswith(WHOLE_BOOK_PATHS):
        return "An upload", settings.MAX_UPLOAD_BYTES
    return "An upload", min(ORDINARY_BYTES, settings.MAX_UPLOAD_BYTES)


def refuse_large_body(request: HttpRequest) -> HttpResponse | None:
    """Judge by the declared length, so that none of the body is read."""
    name, limit = body_limit(request.path, request.content_type or "")
    if int(request.META.get("CONTENT_LENGTH") or 0) <= limit:
        return None
    detail = f"{name} can be at most {limit // 2**20:,} MB. Nothing was changed."
    return problem(request, 413, "That is too large", detail)
