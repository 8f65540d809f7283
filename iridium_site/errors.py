"""Error replies. Each says what happened and what to do, in the caller's format."""

import errno
import sqlite3
import sys
from pathlib import PurePosixPath
from typing import Any

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import Resolver404, is_valid_path

from campaigns.errors import why_missing
from iridium_site.form_recovery import is_own, unsent_form
from iridium_site.hosting import database_damage

SQLITE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
# By its code, since psycopg can't be imported on a machine without libpq.
POSTGRESQL_DISK = "53100"
SQLITE_AWAY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


def problem(
    request: HttpRequest, status: int, title: str, detail: str, *, retry: bool = False, sign_in: bool = False
) -> HttpResponse:
    """With `retry`, the page offers to make the same request again."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=status)
    came_from = request.headers.get("Referer", "")
    unsent = unsent_form(request)
    context: dict[str, Any] = {
        "request": request,
        "status": status,
        "title": title,
        "detail": detail,
        "sign_in": sign_in,
        "back": came_from if is_own(request, came_from) else "",
        "unsent": unsent,
        "reload": retry and request.method == "GET",
    }
    if retry and unsent and unsent.whole:
        context["resend"] = True
        context["csrf_token"] = get_token(request)
    # Rendered without context processors, since looking up the user takes a database.
    return HttpResponse(render_to_string("problem.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = (
            "The site doesn't answer to this name. Use the address that its host gave you. "
            "If you are the host, set IRIDIUM_URL to this address, or add the name to IRIDIUM_ALLOWED_HOSTS."
        )
        return problem(request, 400, "Not at this address", detail)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        detail = (
            "The form holds more than the site takes at once. Nothing was changed. Go back and send less."
        )
        return problem(request, 400, "That is too much at once", detail)
    detail = "The request arrived damaged or incomplete. Nothing was changed. Go back and try again."
    return problem(request, 400, "That didn't arrive whole", detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) or "Your account isn't allowed to do this."
    return problem(request, 403, "That door is barred", f"{reason} Nothing was changed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # The resolver's own message lists every route.
    reason = "" if isinstance(exception, Resolver404) else why_missing(exception)
    advice = "Check that the link is whole, and that you are signed in to the right account."
    return problem(request, 404, "Off the map", f"{reason or 'There is no page at this address.'} {advice}")


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    """A form leaves its own address in the address bar. Opening that leads to the page above it."""
    if request.method == "GET" and "text/html" in request.headers.get("Accept", ""):
        above = (f"{path}/" for path in PurePosixPath(request.path).parents[:-1])
        return HttpResponseRedirect(next(filter(is_valid_path, above), "/"))
    detail = f"This address takes only {allowed}. Nothing was changed. Go back, and use the page's buttons."
    response = problem(request, 405, "Not that way", detail)
    response["Allow"] = allowed
    return response


def too_many(request: HttpRequest) -> HttpResponse:
    detail = "There were too many tries in a short time. Nothing was changed. Wait a minute, then try again."
    response = problem(request, 429, "Catch your breath", detail, retry=True)
    response["Retry-After"] = "60"
    return response


def signed_out(request: HttpRequest) -> HttpResponse:
    """In place of the way to the sign-in page, which would drop what a form holds."""
    detail = "Nothing was changed. Leave this page open, sign in from a new tab, and come back to it."
    return problem(request, 403, "Your sign-in has expired", detail, retry=True, sign_in=True)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = (
        "Nothing was changed. The page is from before your last sign-in, or the browser is blocking this "
        "site's cookies. Allow them if so, and try again."
    )
    return problem(request, 403, "That page is out of date", detail, retry=True)


def _sqlite_code(error: BaseException) -> int:
    # The low byte is the primary code; the rest tells such things as which system call failed.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_disk_full(error: BaseException | None) -> bool:
    return error is not None and (
        _sqlite_code(error) in SQLITE_DISK
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK
        or (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))
        or is_disk_full(error.__cause__)
    )


def is_database_away(error: BaseException | None) -> bool:
    return error is not None and (
        _sqlite_code(error) in SQLITE_AWAY
        or (connection.vendor == "postgresql" and isinstance(error, OperationalError | InterfaceError))
        or is_database_away(error.__cause__)
    )


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for any uncaught exception, whether a view or a middleware raised it."""
    error = sys.exception()
    if is_disk_full(error):
        detail = (
            "The server's disk is full or can't be written to, so this was not saved. Tell the host. "
            "Everything from before is safe."
        )
        return problem(request, 507, "The disk is full", detail, retry=True)
    if database_damage.is_damage(error):
        database_damage.note_damage()
        return problem(
            request, 503, "The database is damaged", f"Nothing was changed. {database_damage.ADVICE}"
        )
    if is_database_away(error):
        detail = "The site can't reach its database just now. Try again in a moment."
        response = problem(request, 503, "The database is away", detail, retry=True)
        response["Retry-After"] = "5"
        return response
    detail = (
        "Something broke on the server, through no fault of yours. If you were changing something, check "
        "whether it went through before you try again. The host can find the cause in the server's log."
    )
    return problem(request, 500, "The site fumbled", detail, retry=True)
