"""Filling an empty site from a backup, all or nothing."""

import gzip
import json
import zlib
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from tqdm import tqdm

from campaigns.discord.posting import pause_after_restore
from campaigns.log.writer import locked
from campaigns.manage.erasing import delete_unfinished_imports
from campaigns.models import Campaign
from iridium_site.hosting.backup.format import (
    DAMAGED,
    LONGEST_LINE,
    BackupError,
    Header,
    SavedTable,
    batch_size,
    columns,
    read_header,
    saved_models,
)
from iridium_site.hosting.migration_state import migration_state, one_migrator, stored_apps

UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, ValueError, TypeError, OverflowError, ValidationError)


def restore(path: Path) -> int:
    """Returns the number of rows restored."""
    with gzip.open(path) as file:
        header = read_header(file)
        # SQLite changes a schema only with its foreign keys off, and can't turn them off in a transaction.
        with one_migrator(), connection.constraint_checks_disabled(), transaction.atomic():
            refuse_used_site()
            apps = build_schema(header)
            try:
                load(file, header, saved_models(apps))
            except UNREADABLE as error:
                raise BackupError(DAMAGED) from error
            except (IntegrityError, DataError) as error:
                raise BackupError(f"The database refuses a row of the backup: {error}") from error
            upgrade()
            delete_unfinished_imports()
            mark_restored()
            pause_after_restore()
    return header.rows


def refuse_used_site() -> None:
    models = saved_models(stored_apps(migration_state()))
    if any(model._base_manager.exists() for model in models.values()):
        raise BackupError("This site already has data. Restore into a new IRIDIUM_DATA_DIR or DATABASE_URL.")


def build_schema(header: Header) -> Apps:
    """Give the empty site the backup's tables, so that its rows go through each later migration."""
    loader = migration_state()
    wanted = set(header.migrations)
    if wanted - set(loader.graph.nodes):
        raise BackupError(f"The backup is from a newer Iridium ({header.version}). Upgrade this one first.")
    if set(loader.applied_migrations) - wanted:
        # Built anew rather than migrated backwards, which not every migration allows.
        with connection.schema_editor() as editor:
            for model in stored_apps(loader).get_models():
                if model._meta.managed and not model._meta.proxy:
                    editor.delete_model(model)
        MigrationRecorder(connection).flush()
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], [(step, False) for step, _ in everything if (step.app_label, step.name) in wanted])
    return stored_apps(migration_state())


def upgrade() -> None:
    def settle(step: str, *details: object) -> None:
        # All is one transaction, and PostgreSQL alters no table whose changed rows still await their checks.
        if step == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    executor.migrate(executor.loader.graph.leaf_nodes())
    # With nothing left to apply, this installs the log's triggers.
    call_command("migrate", interactive=False, verbosity=0)


def load(file: gzip.GzipFile, header: Header, models: dict[str, type[Model]]) -> None:
    expected = {label: set(columns(model)) for label, model in models.items()}
    if {table.model: set(table.columns) for table in header.tables} != expected:
        raise BackupError("The backup's tables are not those of any version of Iridium.")
    # On PostgreSQL, a foreign key added in this transaction is checked row by row until this defers it.
    connection.check_constraints()
    with tqdm(total=header.rows, desc="Restoring", unit=" rows") as progress:
        for table in header.tables:
            rows = (json.loads(file.readline(LONGEST_LINE)) for _ in range(table.rows))
            while batch := list(islice(rows, batch_size(models[table.model]))):
                insert(models[table.model], table, batch)
                progress.update(len(batch))
    # Reading to the end is also what makes gzip compare its checksum.
    if file.read(1):
        raise BackupError(DAMAGED)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def insert(model: type[Model], table: SavedTable, rows: list[list[Any]]) -> None:
    """Plain SQL, since the ORM would stamp automatic dates anew."""
    # The `connection` proxy is too slow to go through for each value.
    database = connections[DEFAULT_DB_ALIAS]
    fields = [columns(model)[name] for name in table.columns]
    quote = database.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    values = [
        [
            field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(statement, values)


def mark_restored() -> None:
    """A backup has no dice keys, or from 0.1.0 has ones that later play showed. Each log gets a fresh one."""
    for campaign_id in Campaign.objects.values_list("id", flat=True):
        with locked(campaign_id) as log:
            log.append_marker(
                "restored", "The site was restored from a backup. Anything played since that backup is gone."
            )
