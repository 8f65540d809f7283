"""A request's body arrives whole before a thread is spent on it, so a slow sender holds none."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO
from urllib.parse import quote_from_bytes

from django.conf import settings

from campaigns.live.asgi_types import App, Receive, Scope, Send
from iridium_site.hosting.serving import PATIENCE_SECONDS
from iridium_site.middleware import ORDINARY_BYTES, body_limit

# Where in the scope the body is left, as a file.
BODY = "iridium.body"
# A longer body waits in a temporary file.
IN_MEMORY_BYTES = 64 * 1024
# Those files together may hold this many uploads: one of the largest, and the others no more than ordinary.
UPLOADS_AT_ONCE = 4
FRAMING = (b"content-length", b"transfer-encoding")
ASCII = bytes(range(128))


class Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


class WholeBodies:
    def __init__(self, app: App) -> None:
        self.app = app
        self._on_disk: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # curl sends other scripts unescaped, which a2wsgi can't decode.
        scope["query_string"] = quote_from_bytes(scope["query_string"], safe=ASCII).encode()
        headers = dict(scope["headers"])
        with ExitStack() as stack:
            if any(name in headers for name in FRAMING):
                body = scope[BODY] = stack.enter_context(self._spool())
                content_type = headers.get(b"content-type", b"").decode("latin-1").partition(";")[0]
                _, limit = body_limit(scope["path"], content_type.strip().lower())
                length = int(headers.get(b"content-length", 0))
                try:
                    length = await self._fill(body, receive, limit) if length <= limit else length
                except Refused as refusal:
                    return await _reply(send, refusal)
                # Django reads a body only by its length, and words the refusal of one that is too long.
                scope["headers"] = [header for header in scope["headers"] if header[0] not in FRAMING]
                scope["headers"].append((b"content-length", b"%d" % length))
            return await self.app(scope, receive, send)

    @contextmanager
    def _spool(self) -> Iterator[IO[bytes]]:
        with SpooledTemporaryFile(IN_MEMORY_BYTES) as body:
            try:
                yield body
            finally:
                self._on_disk.pop(body, None)

    async def _fill(self, body: IO[bytes], receive: Receive, limit: int) -> int:
        """Returns the length, which is past the limit if reading stopped there."""
        length, more = 0, True
        while more and length <= limit:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise Refused(408, "The request stopped arriving.") from None
            if message["type"] == "http.disconnect":
                raise Refused(400, "The request was cut short.")
            length += len(message["body"])
            more = message["more_body"]
            if length > IN_MEMORY_BYTES:
                self._on_disk[body] = length
                _check_room(sum(self._on_disk.values()))
            try:
                body.write(message["body"])
                body.flush()
            except OSError:
                raise Refused(507, "The server's disk is full. Tell the host.") from None
        body.seek(0)
        return length


def _check_room(on_disk: int) -> None:
    largest = settings.MAX_UPLOAD_BYTES
    if on_disk > largest + (UPLOADS_AT_ONCE - 1) * min(largest, ORDINARY_BYTES):
        raise Refused(429, "The site is receiving too many uploads. Try again in a minute.")
    # Nobody has been asked to sign in yet, so large uploads may take only half of the room that there was.
    if on_disk > ORDINARY_BYTES and on_disk > shutil.disk_usage(gettempdir()).free:
        raise Refused(507, "The server has too little disk space for an upload this large. Tell the host.")


async def _reply(send: Send, refusal: Refused) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": f"{refusal.message} Nothing was changed.\n".encode()})
