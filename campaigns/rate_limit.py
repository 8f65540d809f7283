"""The limit on how fast one user may write to logs."""

import time
from typing import Any

from django.conf import settings
from django.db import connection

from campaigns.errors import TooFast

MINUTE = 60

# One statement, so that it holds across workers. The ORM has no upsert that reads the row's old values.
# A minute that began well in the future is over too: the clock has been set back.
COUNT = """
    INSERT INTO campaigns_pace AS pace (user_id, since, actions) VALUES (%(user)s, %(now)s, 1)
    ON CONFLICT (user_id) DO UPDATE SET
        actions = CASE WHEN pace.since BETWEEN %(first)s AND %(last)s THEN pace.actions + 1 ELSE 1 END,
        since = CASE WHEN pace.since BETWEEN %(first)s AND %(last)s THEN pace.since ELSE %(now)s END
    RETURNING since, actions
"""


def count_action(user_id: Any) -> None:
    """Count one action, or refuse it. Call it inside the action's transaction, with the campaign locked."""
    now = int(time.time())
    with connection.cursor() as cursor:
        cursor.execute(COUNT, {"user": user_id, "now": now, "first": now - MINUTE + 1, "last": now + MINUTE})
        since, actions = cursor.fetchone()
    if actions > settings.ACTIONS_PER_MINUTE:
        wait = since + MINUTE - now
        raise TooFast(
            f"The limit is {settings.ACTIONS_PER_MINUTE} actions a minute. Try again in {wait} seconds.", wait
        )
