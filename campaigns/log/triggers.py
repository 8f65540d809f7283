"""Database triggers that keep the log append-only, whatever code or person is asking."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction

TABLE = "campaigns_entry"
REFUSAL = "The log is append-only."
# PostgreSQL sends a campaign's id on this channel whenever its log grows.
CHANNEL = "iridium_log"

INSTALL = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS log_no_{verb} BEFORE {verb} ON {TABLE}"
        f" BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION log_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        f" RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'; END $$",
        f"CREATE OR REPLACE TRIGGER log_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {TABLE}"
        " FOR EACH STATEMENT EXECUTE FUNCTION log_refuse()",
        "CREATE OR REPLACE FUNCTION log_notify() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        f" PERFORM pg_notify('{CHANNEL}', NEW.campaign_id::text); RETURN NULL; END $$",
        "CREATE OR REPLACE TRIGGER log_grew AFTER UPDATE ON campaigns_head"
        " FOR EACH ROW EXECUTE FUNCTION log_notify()",
    ],
}
REMOVE = {
    "sqlite": ["DROP TRIGGER IF EXISTS log_no_update", "DROP TRIGGER IF EXISTS log_no_delete"],
    "postgresql": [f"DROP TRIGGER IF EXISTS log_append_only ON {TABLE}"],
}


def install_after_migrate(using: str, **kwargs: Any) -> None:
    if TABLE in connections[using].introspection.table_names():
        _run(INSTALL, using)


@contextmanager
def lifted(using: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """A transaction that may delete entries, for erasing a whole campaign. No other one sees the gap."""
    with transaction.atomic(using):
        _run(REMOVE, using)
        yield
        _run(INSTALL, using)


def _run(statements: dict[str, list[str]], using: str) -> None:
    with connections[using].cursor() as cursor:
        for statement in statements[connections[using].vendor]:
            cursor.execute(statement)
