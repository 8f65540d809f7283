"""Writing a backup while people play."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from django.db import connection, transaction
from pydantic_core import to_json
from tqdm import tqdm

from iridium_site.backup.format import BackupError, Header, Table, columns, read_header, saved_models
from iridium_site.data_folder import private_draft
from iridium_site.database import migration_state


@contextmanager
def snapshot() -> Iterator[None]:
    """A transaction that sees the database at one instant, and holds up no writer."""
    # Not atomic(): on SQLite it would take the write lock. The rollback only ends the reading.
    transaction.set_autocommit(False)
    try:
        with connection.cursor() as cursor:
            sqlite = connection.vendor == "sqlite"
            cursor.execute("BEGIN DEFERRED" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield
    finally:
        transaction.rollback()
        transaction.set_autocommit(True)


def check_target(path: Path) -> None:
    """A nightly job may replace last night's backup, but a slip must not replace anything else."""
    if not path.parent.is_dir():
        raise BackupError(f"There is no folder {path.parent}.")
    if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or is_backup(path))):
        raise BackupError(f"{path} exists and is not a backup. Choose another name.")


def is_backup(path: Path) -> bool:
    with suppress(BackupError), gzip.open(path) as file:
        return bool(read_header(file))
    return False


def save(path: Path) -> int:
    """Returns the number of rows saved."""
    check_target(path)
    with snapshot():
        loader = migration_state()
        applied = list(loader.applied_migrations)
        if not applied:
            raise BackupError("There is no site to back up. Check IRIDIUM_DATA_DIR and DATABASE_URL.")
        # The models as the database has them, so that a host can back up between upgrading and migrating.
        models = saved_models(loader.project_state(applied).apps)
        tables = [
            Table(model=label, columns=list(columns(model)), rows=model._base_manager.count())
            for label, model in models.items()
        ]
        header = Header(
            format="iridium-backup", version=version("iridium"), migrations=applied, tables=tables
        )
        with (
            private_draft(path) as draft,
            gzip.open(draft, "wb", compresslevel=3) as file,
            tqdm(total=header.rows, desc="Backing up", unit=" rows") as progress,
        ):
            file.write(to_json(header) + b"\n")
            for table in tables:
                rows = models[table.model]._base_manager.order_by("pk").values_list(*table.columns)
                for row in rows.iterator(chunk_size=500):
                    file.write(to_json(row) + b"\n")
                    progress.update()
    return header.rows
