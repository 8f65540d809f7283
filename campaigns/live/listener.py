"""Hearing from PostgreSQL that a log grew, whichever worker or machine wrote to it."""

import asyncio
import logging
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
    params: dict[str, Any] = KEEPALIVES | connection.get_connection_params()
    del params["cursor_factory"]  # Django's is for sync connections.
    while True:
        listening = False
        try:
            async with await psycopg.AsyncConnection.connect(**params, autocommit=True) as database:
                await database.execute(f"LISTEN {CHANNEL}")
                listening = True
                # Nobody kept what was announced before now.
                wake_all()
                async for notice in database.notifies():
                    wake(UUID(notice.payload))
        except psycopg.Error as error:
            if listening:
                logger.warning("Lost PostgreSQL, and will keep trying to reach it: %s", error)
        await asyncio.sleep(RETRY_SECONDS)
