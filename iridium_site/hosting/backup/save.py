"""Writing a backup while people play."""

import gzip
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from django.db import connection, transaction
from django.db.models import Model, Value
from pydantic_core import to_json
from tqdm import tqdm

from campaigns.manage.erasing import IMPORTING
from iridium_site.hosting.backup.format import (
    BLANKED,
    BackupError,
    Header,
    SavedTable,
    batch_size,
    columns,
    holds_bytes,
    read_header,
    read_tables,
    saved_models,
)
from iridium_site.hosting.data_folder import private_draft
from iridium_site.hosting.migration_state import migration_state, stored_apps


@contextmanager
def reading_sqlite(name: str) -> Iterator[None]:
    """Point the connection at another SQLite file or URI for a while."""
    usual = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = name
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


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


def check_continues(older: Path, models: dict[str, type[Model]]) -> None:
    """Refuse unless the site is the one in the older backup, with all the play that the backup holds."""
    try:
        users, heads = read_tables(older, "accounts.user", "campaigns.head")
    except BackupError:
        raise BackupError(f"{older} is a damaged backup. Delete it, or choose another name.") from None
    # No two sites share a campaign's random id, or the microsecond at which an account was made.
    joined = set(models["accounts.user"]._base_manager.values_list("date_joined", flat=True))
    campaigns = {str(id) for id in models["campaigns.head"]._base_manager.values_list("pk", flat=True)}
    shared_heads = [head for head in heads if head["campaign_id"] in campaigns]
    shares_a_user = any(datetime.fromisoformat(user["date_joined"]) in joined for user in users)
    if (users or heads) and not (shared_heads or shares_a_user):
        raise BackupError(
            f"{older} is a backup of another site: this one has none of its accounts or campaigns. "
            "Check IRIDIUM_DATA_DIR and DATABASE_URL, or choose another name."
        )
    entries = models["campaigns.entry"]._base_manager
    for head in shared_heads:
        # An import that was under way had a head and not yet its last entry.
        found = entries.filter(campaign_id=head["campaign_id"], seq=head["seq"], hash=head["hash"]).exists()
        if not found and head["stamp"] != IMPORTING:
            raise BackupError(f"{older} holds play that this site doesn't have. Choose another name.")


def saved_rows(model: type[Model], table: SavedTable) -> Iterator[Sequence[object]]:
    cells = [Value("") if (table.model, name) in BLANKED else name for name in table.columns]
    rows = model._base_manager.order_by("pk").values_list(*cells).iterator(chunk_size=batch_size(model))
    if not holds_bytes(model):
        return rows
    return ([b64encode(cell).decode() if isinstance(cell, bytes) else cell for cell in row] for row in rows)


def save(path: Path) -> int:
    """Returns the number of rows saved."""
    check_target(path)
    with snapshot():
        loader = migration_state()
        if not loader.applied_migrations:
            raise BackupError("There is no site to back up. Check IRIDIUM_DATA_DIR and DATABASE_URL.")
        # The models as the database has them, so that a host can back up between upgrading and migrating.
        models = saved_models(stored_apps(loader))
        if path.exists() and path.stat().st_size:
            check_continues(path, models)
        tables = [
            SavedTable(model=label, columns=list(columns(model)), rows=model._base_manager.count())
            for label, model in models.items()
        ]
        header = Header(
            format="iridium-backup",
            version=version("iridium"),
            migrations=list(loader.applied_migrations),
            tables=tables,
        )
        with (
            private_draft(path) as draft,
            gzip.GzipFile(filename="", fileobj=draft, mode="wb", compresslevel=3) as file,
            tqdm(total=header.rows, desc="Backing up", unit=" rows") as progress,
        ):
            file.write(to_json(header) + b"\n")
            for table in tables:
                for row in saved_rows(models[table.model], table):
                    file.write(to_json(row) + b"\n")
                    progress.update()
    return header.rows
