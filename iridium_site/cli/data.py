"""Commands for the site's data as a whole."""

import sys
from pathlib import Path
from uuid import UUID

from django.db import connection
from django.db.models import F

from campaigns.models import Campaign
from campaigns.services.erasing import erase_campaign
from iridium_site.backup import restore as restoring
from iridium_site.backup.format import BackupError
from iridium_site.backup.save import save
from iridium_site.cli.running import confirm
from iridium_site.database import prepare_database


def backup(file: Path) -> None:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        sys.exit(
            f"There is no site to back up at {connection.settings_dict['NAME']}. Check IRIDIUM_DATA_DIR."
        )
    try:
        rows = save(file)
    except BackupError as error:
        sys.exit(str(error))
    print(f"Saved {rows:,} rows to {file}. Keep it private: it holds hidden rolls and password hashes.")


def restore(file: Path) -> None:
    try:
        rows = restoring.restore(file)
    except BackupError as error:
        sys.exit(f"{error} Nothing was restored.")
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
    confirm(f"Erase {campaign.name!r}, with its characters and its whole log?", yes)
    erase_campaign(campaign)
    print(f"Erased {campaign.name!r}. Backups and exports made earlier still hold it.")
