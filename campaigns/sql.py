"""Plain SQL for the few statements that every roll makes.

The ORM takes several times longer to build one of these than the database takes to run it. The columns and
their conversions still come from the models, so a new field needs no change here.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model


def run(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    """Run a statement whose values are text, numbers or UUIDs, and return its rows if it has any."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, [value.hex if isinstance(value, UUID) else value for value in values])
        return cursor.fetchall() if cursor.description else []


def select(models: tuple[type[Model], ...], source: str, *values: object) -> Iterator[list[Any]]:
    """For each row of `SELECT … FROM source`, one instance of each model."""
    database = connections[DEFAULT_DB_ALIAS]
    for row in run(f"SELECT {_columns(models)} FROM {source}", *values):
        cells = iter(row)
        yield [_instance(model, cells, database) for model in models]


def insert(rows: Sequence[Model]) -> None:
    """Add rows of one model. The database numbers them, and they are not told their numbers."""
    if rows:
        database = connections[DEFAULT_DB_ALIAS]
        statement, fields = _insertion(type(rows[0]))
        values = [[f.get_db_prep_save(getattr(row, f.attname), database) for f in fields] for row in rows]
        with database.cursor() as cursor:
            # On PostgreSQL `executemany` opens a pipeline, which costs more than one row does.
            if len(values) == 1:
                cursor.execute(statement, values[0])
            else:
                cursor.executemany(statement, values)


def _instance(model: type[Model], cells: Iterator[Any], database: Any) -> Model:
    values = [next(cells) for _ in model._meta.concrete_fields]
    for place, column, convert in _conversions(model):
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


@cache
def _conversions(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """What SQLite's text and numbers need to become UUIDs, times and booleans."""
    operations = connections[DEFAULT_DB_ALIAS].ops
    columns = enumerate(field.cached_col for field in model._meta.concrete_fields)
    return [(place, col, convert) for place, col in columns for convert in operations.get_db_converters(col)]


@cache
def _columns(models: tuple[type[Model], ...]) -> str:
    return ", ".join(f'{m._meta.db_table}."{f.column}"' for m in models for f in m._meta.concrete_fields)


@cache
def _insertion(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    names, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})", fields
