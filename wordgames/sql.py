"""Models in and out of plain SQL, for the few queries that every move makes.

The ORM builds a query's text afresh each time, which takes several times as long as the database
takes to run it. Columns and conversions still come from the models. No signal is sent.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from typing import Any, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)
Fields = Sequence["Field[Any, Any]"]


def rows(statement: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())


def named(statement: str, parameters: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    """As `rows`, for a statement with `%(name)s` parameters."""
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())


@contextmanager
def own_connection() -> Iterator[Any]:
    """A PostgreSQL connection that isn't the pool's, to hold an advisory lock.

    It fails at once, with the cause, if it can't be made, and closing it frees the lock whatever
    state the work was left in.
    """
    with (
        connection.wrap_database_errors,
        connection.Database.connect(  # type: ignore[attr-defined]
            **connection.get_connection_params(), autocommit=True
        ) as holder,
    ):
        yield holder


def moment(value: datetime | None) -> Any:
    """A time, as a parameter."""
    return connection.ops.adapt_datetimefield_value(value)


def columns(model: type[Model], alias: str) -> str:
    """The model's columns as a SELECT list, in the order that `take` reads."""
    return ", ".join(f'{alias}."{field.column}"' for field in _fields(model))


def take(model: type[M], row: list[Any]) -> M:
    """The object in the row's first columns, which are removed from it."""
    values = row[: len(_fields(model))]
    del row[: len(values)]
    database = connections[DEFAULT_DB_ALIAS]
    for place, column, convert in _conversions(model, database.vendor):
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, _names(model), values)


def insert(row: Model) -> None:
    """Inserts the row. The object does not learn its id."""
    _write(row, *_insertion(row._meta.model))


def update(row: Model, *names: str, **stored: int) -> bool:
    """Writes these fields. False if the row is gone, or no longer has the `stored` values."""
    return _write(row, *_change(row._meta.model, names, tuple(stored)), *stored.values())


@cache
def _insertion(model: type[Model]) -> tuple[str, Fields]:
    fields = [field for field in _fields(model) if not field.primary_key]
    names = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})", fields


@cache
def _change(model: type[Model], names: Sequence[str], stored: Sequence[str]) -> tuple[str, Fields]:
    fields = [cast("Field[Any, Any]", model._meta.get_field(name)) for name in names]
    cells = ", ".join(f'"{field.column}" = %s' for field in fields)
    key = model._meta.pk
    which = " AND ".join(f'"{column}" = %s' for column in (key.column, *stored))
    return f"UPDATE {model._meta.db_table} SET {cells} WHERE {which}", [*fields, key]


def _write(row: Model, statement: str, fields: Fields, *more: int) -> bool:
    database = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(statement, [*values, *more])
        return bool(cursor.rowcount)


def _fields(model: type[Model]) -> Fields:
    return model._meta.concrete_fields


@cache
def _conversions(model: type[Model], vendor: str) -> list[tuple[int, Any, Any]]:
    selected = [field.get_col(model._meta.db_table) for field in _fields(model)]
    return [
        (place, column, convert)
        for place, column in enumerate(selected)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _names(model: type[Model]) -> list[str]:
    return [field.attname for field in _fields(model)]
