"""Replies for trouble that is no fault of a view: each says what happened, in the caller's format."""

import errno
import sqlite3
import sys

import psycopg
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

SQLITE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
SQLITE_AWAY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)


def problem(request: HttpRequest, status: int, title: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=status)
    # Rendered without the request, since looking up its user takes a database.
    return HttpResponse(render_to_string("problem.html", {"title": title, "detail": detail}), status=status)


def _sqlite_code(error: BaseException) -> int:
    # The low byte is the primary code; the rest tells such things as which system call failed.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_disk_full(error: BaseException | None) -> bool:
    return error is not None and (
        _sqlite_code(error) in SQLITE_DISK
        or isinstance(error, psycopg.errors.DiskFull)
        or (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))
        or is_disk_full(error.__cause__)
    )


def is_database_away(error: BaseException | None) -> bool:
    return error is not None and (
        _sqlite_code(error) in SQLITE_AWAY
        or isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        or is_database_away(error.__cause__)
    )


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for any uncaught exception, whether a view or a middleware raised it."""
    error = sys.exception()
    if is_disk_full(error):
        detail = "The server's disk is full or can't be written to, so this was not saved. Tell the host."
        return problem(request, 507, "The disk is full", f"{detail} Everything from before is safe.")
    if is_database_away(error):
        detail = "The site can't reach its database just now. Try again in a moment."
        response = problem(request, 503, "The database is away", detail)
        response["Retry-After"] = "5"
        return response
    if request.path.startswith("/api/"):
        return problem(request, 500, "Server error", "Something broke on the server. Its log has the cause.")
    return defaults.server_error(request)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = (
        "Nothing was changed. The page is from before your last sign-in, or the browser is blocking this "
        "site's cookies. Go back, copy anything you typed, and reload the page."
    )
    return problem(request, 403, "That page is out of date", detail)
