"""The backup file: JSON Lines, gzipped, and the same for both databases.

The first line is a `Header`. Each later line is one row, as an array: first all the rows of the header's
first table, then all of its second, and so on. gzip's checksum shows a damaged or shortened file.
Bytes, such as a picture's, are in base64.
"""

import json
import zlib
from gzip import BadGzipFile, GzipFile
from pathlib import Path
from typing import Any, Literal

from django.apps.registry import Apps
from django.db.models import BinaryField, Field, Model
from pydantic import BaseModel, NonNegativeInt

# Django makes the first two anew. A restored sign-in or one-time link could be one that was since ended.
# The receipts of forms belong to sign-ins.
LEFT_OUT = {"contenttypes", "auth", "sessions", "accounts.onetimelink", "accounts.formreceipt"}
# Written as empty text. Whoever has the next dice key can choose a roll, and a restore makes new ones.
BLANKED = {("campaigns.head", "next_key")}
LONG_TEXTS = {"campaigns.page", "campaigns.pageversion", "campaigns.pagewords"}
# Far above any real row. It keeps a wrong file from filling the memory.
LONGEST_LINE = 64 * 2**20
DAMAGED = "The backup is damaged or was cut short."


class BackupError(Exception):
    """A reason to stop, in words for the host."""


class SavedTable(BaseModel):
    model: str
    columns: list[str]
    rows: NonNegativeInt


class Header(BaseModel):
    format: Literal["iridium-backup"]
    version: str  # of Iridium, for messages; the migrations say what the rows mean
    migrations: list[tuple[str, str]]
    tables: list[SavedTable]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)


def read_header(file: GzipFile) -> Header:
    try:
        return Header.model_validate_json(file.readline(LONGEST_LINE))
    except (BadGzipFile, ValueError):
        raise BackupError("This is not a file that `iridium backup` wrote.") from None
    except (EOFError, zlib.error):
        raise BackupError(DAMAGED) from None


def read_tables(path: Path, *models: str) -> list[list[dict[str, Any]]]:
    """The rows of a few small tables, in the order asked for. It reads no further than the last of them."""
    found: dict[str, list[dict[str, Any]]] = {}
    with GzipFile(path) as file:
        tables = read_header(file).tables
        try:
            for table in tables:
                if len(found) == len(models):
                    break
                if table.model in models:
                    rows = (json.loads(file.readline(LONGEST_LINE)) for _ in range(table.rows))
                    found[table.model] = [dict(zip(table.columns, row, strict=True)) for row in rows]
                elif not all(file.readline(LONGEST_LINE) for _ in range(table.rows)):
                    raise BackupError(DAMAGED)
        except (BadGzipFile, EOFError, zlib.error, ValueError, TypeError):
            raise BackupError(DAMAGED) from None
    return [found.get(model, []) for model in models]


def saved_models(apps: Apps) -> dict[str, type[Model]]:
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if not model._meta.proxy and not LEFT_OUT & {model._meta.app_label, model._meta.label_lower}
    }


def columns(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.fields if not field.generated}


def holds_bytes(model: type[Model]) -> bool:
    return any(isinstance(field, BinaryField) for field in model._meta.fields)


def batch_size(model: type[Model]) -> int:
    """How many of its rows to have in memory at once. A picture's or a page's can be megabytes."""
    if holds_bytes(model):
        return 1
    return 10 if model._meta.label_lower in LONG_TEXTS else 500
