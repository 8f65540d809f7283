"""`iridium serve`."""

import sys
from datetime import timedelta
from typing import cast

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from campaigns.demo import create_demo
from campaigns.manage.erasing import delete_unfinished_imports
from iridium_site.accounts.links import Purpose, has_host, make_link
from iridium_site.accounts.models import User
from iridium_site.hosting import database_damage, server
from iridium_site.hosting.cli.running import EVERYWHERE, close_database, http_url, remember_address
from iridium_site.hosting.database import claim_sqlite, prepare_database

LONGEST_IMPORT = timedelta(hours=1)
UNKNOWN_ADDRESS = (
    "Its address on your network is not known. Browse to that address to make invites for phones."
)


def serve(host: str, port: int, workers: int, demo: bool) -> None:
    # Fail before printing links that would lead to some other program.
    server.check_can_listen(host, port)
    sqlite = connection.vendor == "sqlite"
    if sqlite:
        claim_sqlite()
    prepare_database()
    if database_damage.is_damaged():
        sys.exit(f"{connection.settings_dict['NAME']}: {database_damage.ADVICE}")
    str(settings.SECRET_KEY)  # Made now, so that a folder that can't be written stops the start.
    call_command("clearsessions")
    # On PostgreSQL, another machine may be in the middle of one.
    delete_unfinished_imports(None if sqlite else timezone.now() - LONGEST_IMPORT)

    here = http_url("127.0.0.1" if host in EVERYWHERE else host, port)
    address = settings.PUBLIC_URL or here
    remember_address(address)
    lines = [f"Iridium is at {address}"]
    if host in EVERYWHERE and not settings.HTTPS:
        lines.append(f"On this machine it is also at {here}" if address != here else UNKNOWN_ADDRESS)
    if sqlite:
        lines.append(f"Its data is in {settings.DATA_DIR}")
        if workers > 1:
            lines.append("SQLite runs one worker. Set DATABASE_URL to a PostgreSQL database for more.")
            workers = 1
    if not has_host():
        lines += ["", "Create the host's account with this one-time link:", address + make_link(Purpose.HOST)]
    if demo:
        people = cast(dict[str, User], create_demo())
        lines += ["", "Try the demo with these one-time links. Open the second in a private window."]
        lines.append(f"GM:     {address}{make_link(Purpose.SIGN_IN, people['gm'])}")
        lines.append(f"Player: {address}{make_link(Purpose.SIGN_IN, people['player'])}")
    print("\n".join([*lines, "", "Ctrl-C stops it."]), flush=True)

    close_database()
    server.serve(host, port, workers)
