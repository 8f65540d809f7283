"""What a worker does as it starts and stops, under `iridium serve` or any other ASGI server."""

import asyncio
import signal
import threading
from collections.abc import Callable
from functools import partial
from types import FrameType

from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from campaigns.live.asgi_types import App, Receive, Scope, Send
from campaigns.live.hub import hub
from iridium_site.hosting.database import claim_sqlite


class Lifespan:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self.app(scope, receive, send)
        elif scope["type"] == "lifespan":
            await _live(receive, send)
        else:
            await send({"type": "websocket.close"})


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    try:
        if connection.vendor == "sqlite":
            claim_sqlite()
    except ImproperlyConfigured as error:
        await send({"type": "lifespan.startup.failed", "message": str(error)})
        return
    _end_streams_at_a_signal()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _end_streams_at_a_signal() -> None:
    """A server announces its shutdown only once every reply is over, which a stream never is by itself."""
    loop = asyncio.get_running_loop()

    def stop(handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        handler(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(stop, handler))
