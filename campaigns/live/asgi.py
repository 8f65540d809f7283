"""Keeps a stream open once its view has finished, with no thread and no database connection."""

import asyncio
from contextlib import suppress

from campaigns.live.asgi_types import App, Message, Receive, Scope, Send
from campaigns.live.events import PING
from campaigns.live.hub import hub
from campaigns.live.readers import HANDOVER, Reader

# Proxies close a quiet connection, and static/js/live.js takes a longer silence for a lost one.
HEARTBEAT_SECONDS = 15.0


class Streams:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        held: list[Message] = []

        async def send_unless_stream(message: Message) -> None:
            if held or (HANDOVER in scope and message.get("status") == 200):
                held.append(message)
            else:
                await send(message)

        await self.app(scope, receive, send_unless_stream)
        if held:
            headers = [header for header in held[0]["headers"] if header[0] != b"content-length"]
            await send({**held[0], "headers": headers})
            await _stream(scope[HANDOVER], receive, send)


async def _stream(reader: Reader, receive: Receive, send: Send) -> None:
    watch = asyncio.create_task(_end_on_disconnect(reader, receive))
    try:
        with hub.following(reader):
            while not reader.ended:
                reader.stirred.clear()
                events, reader.unsent = reader.unsent or PING, b""
                await send({"type": "http.response.body", "body": events, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await reader.stirred.wait()
        await send({"type": "http.response.body", "body": reader.unsent})
    finally:
        watch.cancel()


async def _end_on_disconnect(reader: Reader, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    reader.end()
