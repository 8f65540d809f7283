"""Which migrations the database has had, and whose turn it is to apply more."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps.registry import Apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from iridium_site.hosting.data_folder import taking_turns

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
        with taking_turns(settings.DATA_DIR, "migrate.lock"):
            yield


def migration_state() -> MigrationLoader:
    loader = MigrationLoader(connection)
    if set(loader.applied_migrations) - set(loader.disk_migrations):
        raise ImproperlyConfigured("A newer version of Iridium has used this database. Upgrade this one.")
    return loader


def stored_apps(loader: MigrationLoader) -> Apps:
    """The models as the database has them, which may be older than the code's."""
    return loader.project_state(list(loader.applied_migrations)).apps
