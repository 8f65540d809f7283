"""Hearing from PostgreSQL that a log grew, whichever worker or machine wrote to it."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any
from uuid import UUID

import psycopg
from django.db import connection

from campaigns.log.triggers import CHANNEL

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# A listener sends nothing, so only these probes can tell it that the other machine has gone.
KEEPALIVES = {"keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}


async def listen(wake: Callable[[UUID], None], wake_all: Callable[[], None]) -> None:
    """Runs until cancelled. The waiting is done in a thread, since psycopg can't use Windows' event loop."""
    loop = asyncio.get_running_loop()
    stopped = threading.Event()

    def call(function: Callable[..., None], *args: UUID) -> None:
        if not stopped.is_set():
            loop.call_soon_threadsafe(function, *args)

    def keep_listening() -> None:
        params: dict[str, Any] = KEEPALIVES | connection.get_connection_params()
        warned = False
        while not stopped.is_set():
            try:
                with psycopg.connect(**params, autocommit=True) as database:
                    database.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    # Nobody kept what was announced before now.
                    call(wake_all)
                    for notice in database.notifies():
                        call(wake, UUID(notice.payload))
            except psycopg.Error as error:
                if not warned:
                    logger.warning("Live updates can't hear PostgreSQL, and will keep trying: %s", error)
                warned = True
            stopped.wait(RETRY_SECONDS)

    threading.Thread(target=keep_listening, name="listener", daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stopped.set()
