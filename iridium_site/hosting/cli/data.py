"""Commands for the site's data as a whole."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from uuid import UUID

from django.db import connection
from django.db.models import F

from campaigns.manage.erasing import erase_campaign
from campaigns.models import Campaign
from iridium_site.hosting.backup import copies
from iridium_site.hosting.backup import restore as restoring
from iridium_site.hosting.backup.format import BackupError
from iridium_site.hosting.backup.save import reading_sqlite, save
from iridium_site.hosting.cli.running import confirm
from iridium_site.hosting.database import is_empty_file, prepare_database


def backup(file: Path) -> None:
    with ExitStack() as stack:
        if connection.vendor == "sqlite":
            database = Path(connection.settings_dict["NAME"])
            if is_empty_file(database):
                sys.exit(
                    f"There is no site to back up: {database} is empty or missing. Check IRIDIUM_DATA_DIR."
                )
            # With no -wal file the database is whole and closed, but SQLite would make one just to read it.
            if not os.access(database.parent, os.W_OK) and not Path(f"{database}-wal").exists():
                stack.enter_context(reading_sqlite(f"{database.absolute().as_uri()}?immutable=1"))
        rows = save(file)
    print(f"Saved {rows:,} rows to {file}. Keep it private: it holds hidden rolls and password hashes.")


def restore(file: Path) -> None:
    try:
        rows = restoring.restore(file)
    except BackupError as error:
        sys.exit(f"{error} Nothing was restored.")
    prepare_database()
    print(f"Restored {rows:,} rows. Passwords and API tokens work as before; everyone signs in again.")


def campaigns() -> None:
    prepare_database()
    for campaign in Campaign.objects.annotate(length=F("head__seq")).order_by("created"):
        print(f"{campaign.id}  {campaign.created:%Y-%m-%d}  {campaign.length:>9,} entries  {campaign.name!r}")


def erase(campaign_id: UUID, yes: bool) -> None:
    prepare_database()
    campaign = Campaign.objects.filter(id=campaign_id).first()
    if campaign is None:
        sys.exit("No campaign has that id. `iridium campaigns` lists them.")
    held_in = copies.holding(campaign.id)
    for copy in held_in:
        print(f"The site's own copy {copy} holds it too, and goes with it.")
    confirm(f"Erase {campaign.name!r}, with its characters and its whole log?", yes)
    # The copies first, so that a command which is killed half way can be run again.
    for copy in held_in:
        copy.unlink(missing_ok=True)
    if not erase_campaign(campaign):
        sys.exit(
            f"{campaign.name!r} is deleted, but something that is reading the database keeps its text in the "
            "files. It goes when you next stop the site."
        )
    print(f"Erased {campaign.name!r}. Backups and exports that you or its members made still hold it.")
