"""Making the database ready: created on first use, and migrated after an upgrade."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from iridium_site.hosting.backup import copies
from iridium_site.hosting.data_folder import make_data_folder, private_draft
from iridium_site.hosting.migration_state import migration_state, one_migrator

# A file in the data folder, with a line for each database that has held its site.
USED = "databases"


def prepare_database() -> None:
    with one_migrator():
        refuse_emptied_database()
        loader = migration_state()
        behind = set(loader.graph.nodes) - set(loader.applied_migrations)
        if connection.vendor == "sqlite":
            copies.convert_database_copies()
            if behind and loader.applied_migrations:
                print(f"Upgrading the database. A backup from before is at {copies.take()}", file=sys.stderr)
        # Even with nothing to apply, it installs the log's triggers, which a killed start may have missed.
        call_command("migrate", interactive=False, verbosity=0)
        # Only now, so that an upgrade which keeps failing can't push out the copy from before its first try.
        copies.prune()
        _note_use()


def is_empty_file(database: Path) -> bool:
    """Ask before connecting: SQLite would delete an empty file's -wal, which may hold the latest play."""
    return not database.exists() or database.stat().st_size == 0


def _is_empty() -> bool:
    if connection.vendor == "sqlite" and is_empty_file(Path(connection.settings_dict["NAME"])):
        return True
    return not MigrationRecorder(connection).applied_migrations()


def refuse_emptied_database() -> None:
    if _was_used() and _is_empty():
        raise ImproperlyConfigured(
            f"{settings.DATA_DIR} has held a site, but its database {connection.settings_dict['NAME']} is "
            "empty or missing. Put the database back, or run `iridium restore FILE` with your latest backup. "
            "To begin a new site instead, set IRIDIUM_DATA_DIR to a new folder."
        )


def _database_name() -> str:
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"]).name
    return "{HOST}:{PORT}/{NAME}".format(**connection.settings_dict)


def _used_databases() -> list[str]:
    record = settings.DATA_DIR / USED
    return record.read_text("utf-8", "replace").splitlines() if record.exists() else []


def _was_used() -> bool:
    if used := _used_databases():
        return _database_name() in used
    # 0.1.0 kept no such record, but noted its address whenever it served.
    return connection.vendor == "sqlite" and (settings.DATA_DIR / "address").exists()


def _note_use() -> None:
    used = _used_databases()
    if _database_name() not in used:
        # On PostgreSQL, a site that is given its secret key needs no folder that it can write.
        with suppress(OSError):
            make_data_folder(settings.DATA_DIR)
            with private_draft(settings.DATA_DIR / USED) as record:
                record.write("\n".join([*used, _database_name(), ""]).encode())


@cache
def claim_sqlite() -> IO[str]:
    """Be the SQLite database's only server, as long as this process lives. The cache keeps the file open."""
    make_data_folder(settings.DATA_DIR)
    database = connection.settings_dict["NAME"]
    file = Path(f"{database}.lock").open("w")  # noqa: SIM115
    if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        file.close()
        raise ImproperlyConfigured(
            f"Another Iridium is already serving {database}, and SQLite takes only one. "
            "Use that one, stop it, or give this one its own IRIDIUM_DATA_DIR."
        )
    return file
