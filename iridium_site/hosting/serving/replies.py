"""A client that leaves, or stops reading its reply, gives back the thread or the stream that it held."""

import asyncio
import threading
from collections.abc import Iterator

from campaigns.live.asgi_types import App, Message, Receive, Scope, Send
from campaigns.live.readers import HANDOVER
from iridium_site.hosting.serving import PATIENCE_SECONDS

# Where in the scope a download leaves a `threading.Event`, to learn that the rest would be made for nothing.
CLIENT_GONE = "iridium.client_gone"
# A reply goes out in pieces no larger than this, so that a slow reader can be told from a stalled one.
PIECE_BYTES = 64 * 1024


class WatchedReplies:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = Reply(scope, receive, send)
        try:
            await self.app(scope, receive, reply.send)
        finally:
            if reply.watch:
                reply.watch.cancel()


class Reply:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._abandoned = False
        self.watch: asyncio.Task[None] | None = None

    async def send(self, message: Message) -> None:
        # Dropped rather than refused: a2wsgi's thread would wait for ever on a sender that had raised.
        if self._abandoned:
            return
        if CLIENT_GONE in self._scope and not self.watch:
            self.watch = asyncio.create_task(self._watch_for_disconnect())
        try:
            for piece in _in_pieces(message):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._send(piece)
        except TimeoutError:
            self._abandon()

    async def _watch_for_disconnect(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass
        self._abandon()

    def _abandon(self) -> None:
        """The reply is left unfinished, so the server closes its connection."""
        self._abandoned = True
        gone: threading.Event | None = self._scope.get(CLIENT_GONE)
        if gone:
            gone.set()
        if HANDOVER in self._scope:
            self._scope[HANDOVER].end()


def _in_pieces(message: Message) -> Iterator[Message]:
    body = message.get("body", b"")
    if len(body) <= PIECE_BYTES:
        yield message
        return
    for start in range(0, len(body), PIECE_BYTES):
        yield {**message, "body": body[start : start + PIECE_BYTES], "more_body": True}
    yield {**message, "body": b""}
