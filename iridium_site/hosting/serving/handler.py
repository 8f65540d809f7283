"""Django's WSGI handler, with compression, a bill for each request, and a limit on downloads."""

import io
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware

from campaigns.book.pictures.sizes import MEDIA_TYPE as WEBP
from campaigns.giving_way import giving_way, short_work
from iridium_site.errors import problem
from iridium_site.hosting.serving.bodies import BODY
from iridium_site.hosting.serving.fair_share import BILL, Bill, time_used
from iridium_site.hosting.serving.replies import CLIENT_GONE, PIECE_BYTES
from iridium_site.hosting.serving.trimming import trimmed

DOWNLOADS_AT_ONCE = 4
DOWNLOADS_A_USER = 2
# a2wsgi queues ten pieces, so a static file of up to six of these never waits for its client.
STATIC_PIECE_BYTES = 1024 * 1024
# The site reads only UTF-8. Django would decode with any codec that a Content-Type names, and fail on some.
UNREAD_PARAMETERS = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)
GZIP = re.compile(r"\bgzip\b")


class Handler(WSGIHandler):
    def __init__(self) -> None:
        super().__init__()
        self._downloaders: list[object] = []
        self._lock = threading.Lock()
        self._gzip = GZipMiddleware(self.get_response)

    def __call__(self, environ: Any, start_response: Any) -> Any:
        environ["wsgi.input"] = environ["asgi.scope"].get(BODY) or io.BytesIO()
        environ["CONTENT_TYPE"] = UNREAD_PARAMETERS.sub("", environ.get("CONTENT_TYPE", ""))
        # Compressing makes an ETag weak, and WhiteNoise knows only the strong one that it gave.
        if "HTTP_IF_NONE_MATCH" in environ:
            environ["HTTP_IF_NONE_MATCH"] = environ["HTTP_IF_NONE_MATCH"].removeprefix("W/")
        return super().__call__(environ, start_response)

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        started = time_used()
        with short_work():
            response = self._respond(request)
        if bill := request.META["asgi.scope"].get(BILL):
            bill.seconds = time_used() - started
            if bill.user is None and hasattr(request, "user") and response.status_code < 500:
                with suppress(Error):
                    bill.user = request.user.pk
        return response

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        response = super().get_response(request)
        if isinstance(response, StreamingHttpResponse):
            pieces: Any = response.streaming_content
            if not request.path.startswith(settings.STATIC_URL):
                return self._download(request, response, pieces)
            response.streaming_content = gathered(pieces, STATIC_PIECE_BYTES)
        # An action's reply is too short to gain from it, and a range of a file must be left as it is.
        # A picture is compressed already.
        if request.method == "GET" and response.status_code == 200 and response.get("Content-Type") != WEBP:
            return self._compressed(request, response)
        return response

    def _compressed(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # Without gzip a file keeps its length and its strong ETag, so it must keep its bytes.
        if isinstance(response, StreamingHttpResponse) and GZIP.search(
            request.headers.get("Accept-Encoding", "")
        ):
            pieces: Any = response.streaming_content
            # Each of the site's own files is a single piece.
            response.streaming_content = (trimmed(request.path, piece) for piece in pieces)
        return self._gzip.process_response(request, response)

    def _download(
        self, request: HttpRequest, response: StreamingHttpResponse, pieces: Iterable[bytes]
    ) -> HttpResponseBase:
        user = request.user.pk
        with self._lock:
            if (
                len(self._downloaders) < DOWNLOADS_AT_ONCE
                and self._downloaders.count(user) < DOWNLOADS_A_USER
            ):
                self._downloaders.append(user)
                response.streaming_content = Download(pieces, request, lambda: self._downloaders.remove(user))
                return response
        response.close()
        refusal = problem(request, 429, "Too many downloads", "Try again when one of them has finished.")
        refusal["Retry-After"] = "10"
        return refusal


class Download:
    """A reply's pieces. Django calls `close` however the reply ends, even if none was read."""

    def __init__(self, pieces: Iterable[bytes], request: HttpRequest, close: Any) -> None:
        self._pieces, self.close = pieces, close
        self._gone = request.META["asgi.scope"][CLIENT_GONE] = threading.Event()
        self._bill = request.META["asgi.scope"].get(BILL, Bill())

    def __iter__(self) -> Iterator[bytes]:
        started = time_used() - self._bill.seconds
        for piece in gathered(giving_way(self._pieces), PIECE_BYTES):
            self._bill.seconds = time_used() - started
            if self._gone.is_set():
                return
            yield piece


def gathered(pieces: Iterable[bytes], size: int) -> Iterator[bytes]:
    """Fewer and larger pieces, since each one costs a hand-over between threads."""
    buffer = bytearray()
    for piece in pieces:
        buffer += piece
        if len(buffer) >= size:
            yield bytes(buffer)
            buffer.clear()
    yield bytes(buffer)
