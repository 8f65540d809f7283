"""The site where psycopg can't use the event loop, and with no periodic check to hide a deaf listener."""

import psycopg
from django.core.signals import request_started

from iridium_site.settings import *  # noqa: F403


async def refuse(*args, **kwargs):
    raise psycopg.InterfaceError("Psycopg cannot use the 'ProactorEventLoop' to run in async mode.")


def stop_auditing(**kwargs):
    from campaigns.live import hub

    hub.AUDIT_SECONDS = 3600


psycopg.AsyncConnection.connect = refuse
request_started.connect(stop_auditing)
