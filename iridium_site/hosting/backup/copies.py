"""The backups that the site takes by itself before an upgrade, and keeps in its data folder."""

import sys
import time
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import Error
from django.utils import timezone

from iridium_site.hosting.backup.format import BackupError, read_tables
from iridium_site.hosting.backup.save import reading_sqlite, save
from iridium_site.hosting.data_folder import remove_abandoned_drafts

KEPT = 3
KEPT_DAYS = 90


def _named(ending: str) -> list[Path]:
    """Oldest first."""
    return sorted(settings.DATA_DIR.glob(f"before-upgrade-*{ending}"))


def take() -> Path:
    copy = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.backup"
    save(copy)
    return copy


def prune() -> None:
    remove_abandoned_drafts(settings.DATA_DIR)
    newest_first = reversed(_named(".backup"))
    for place, copy in enumerate(newest_first):
        if place >= KEPT or time.time() - copy.stat().st_mtime > KEPT_DAYS * 24 * 3600:
            copy.unlink()


def convert_database_copies() -> None:
    """0.1.0 copied the database file itself, dice keys and all. Put a backup in the place of each."""
    for copy in _named(".sqlite3"):
        try:
            with reading_sqlite(str(copy)):
                save(copy.with_suffix(".backup"))
        except (BackupError, Error, ImproperlyConfigured) as error:
            print(f"{copy} can't be made into a backup, so you may delete it: {error}", file=sys.stderr)
        else:
            for ending in ("-wal", "-shm", ""):
                Path(f"{copy}{ending}").unlink(missing_ok=True)


def holding(campaign_id: UUID) -> list[Path]:
    """The copies that hold this campaign, or can't be read and so might."""
    return [copy for copy in _named("") if _may_hold(copy, campaign_id)]


def _may_hold(copy: Path, campaign_id: UUID) -> bool:
    try:
        [campaigns] = read_tables(copy, "campaigns.campaign")
    except BackupError:
        return True
    return any(campaign["id"] == str(campaign_id) for campaign in campaigns)
