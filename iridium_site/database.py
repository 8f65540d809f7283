"""Making the database ready: created on first use, and migrated after an upgrade."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from iridium_site.data_folder import make_data_folder, private_draft

MIGRATION_LOCK = int.from_bytes(b"iridium")


@contextmanager
def one_migrator() -> Iterator[None]:
    """Processes and machines that start together take turns."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    else:
        make_data_folder(settings.DATA_DIR)
        with (settings.DATA_DIR / "migrate.lock").open("w") as file:
            locks.lock(file, locks.LOCK_EX)
            yield


def migration_state() -> MigrationLoader:
    loader = MigrationLoader(connection)
    if set(loader.applied_migrations) - set(loader.disk_migrations):
        raise ImproperlyConfigured("A newer version of Iridium has used this database. Upgrade this one.")
    return loader


def copy_sqlite() -> Path:
    database = Path(connection.settings_dict["NAME"])
    copy = database.with_name(f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")
    with private_draft(copy) as draft, closing(sqlite3.connect(draft)) as target:
        connection.connection.backup(target)
    return copy


def prepare_database() -> None:
    with one_migrator():
        loader = migration_state()
        behind = set(loader.graph.nodes) - set(loader.applied_migrations)
        if behind and loader.applied_migrations and connection.vendor == "sqlite":
            print(f"Upgrading the database. A copy from before is at {copy_sqlite()}", file=sys.stderr)
        # Even with nothing to apply, it installs the log's triggers, which a killed start may have missed.
        call_command("migrate", interactive=False, verbosity=0)
