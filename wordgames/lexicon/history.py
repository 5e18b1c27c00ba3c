"""Writes to the lists and records each write, so that it has an author and can be undone."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection, transaction
from django.db.models import Model

from wordgames.core.batches import batches
from wordgames.lexicon import reports
from wordgames.lexicon.models import Change, ChangeSet

Values = dict[str, Any]


@contextmanager
def recording(author: AbstractBaseUser | None, reason: str) -> Iterator["Recorder"]:
    """An atomic block that is one entry of the history, or none if it changes nothing."""
    with transaction.atomic():
        entry = ChangeSet.objects.create(
            author_id=author.pk if author else None, by_command=author is None, reason=reason[:200]
        )
        changes = Recorder(entry)
        yield changes
        if entry.size:
            changes.save(reports.closed_by(entry))
            entry.save()
        else:
            entry.delete()


class Recorder:
    def __init__(self, entry: ChangeSet) -> None:
        self.entry = entry

    def save(self, objects: Iterable[Model]) -> None:
        """Update the objects whose `pk` is stored, and create the others, giving them theirs."""
        for model, batch in _by_model(objects):
            before = stored(model, [each.pk for each in batch if each.pk is not None])
            changed = [each for each in batch if before.get(each.pk) != values_of(each)]
            rows = [(*values_of(each).values(), each.pk) for each in changed if each.pk in before]
            update_rows(model, columns(model), rows)
            model._default_manager.bulk_create(each for each in changed if each.pk not in before)
            self._record((each, before.get(each.pk), values_of(each)) for each in changed)

    def update(self, objects: Iterable[Model], **values: Any) -> None:
        """Give each object these values, and save it."""
        for _, batch in _by_model(objects):
            for each in batch:
                vars(each).update(values)
            self.save(batch)

    def delete(self, objects: Iterable[Model]) -> None:
        """Delete the objects, and what belongs to them: a theme takes its translations along."""
        for model, batch in _by_model(objects):
            self.delete(dependants(model, [each.pk for each in batch]))
            before = stored(model, [each.pk for each in batch])
            model._default_manager.filter(pk__in=before).delete()
            self._record((each, before.pop(each.pk), None) for each in batch if each.pk in before)

    def _record(self, changes: Iterable[tuple[Model, Values | None, Values | None]]) -> None:
        rows = [
            (
                *(self.entry.pk, each._meta.model_name, each.pk, str(each)[:100]),
                *(None if values is None else json.dumps(values) for values in (before, after)),
            )
            for each, before, after in changes
        ]
        # Plain SQL: a model object a row would double the time of a large import.
        with connection.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {Change._meta.db_table} "
                '(change_set_id, "table", row_id, label, "before", "after") '
                "VALUES (%s, %s, %s, %s, %s, %s)",
                rows,
            )
        self.entry.size += len(rows)


@cache
def columns(model: type[Model]) -> tuple[str, ...]:
    left_out = ("id", *getattr(model, "untracked", ()))
    return tuple(field.attname for field in model._meta.fields if field.name not in left_out)


def values_of(row: Model) -> Values:
    return {column: getattr(row, column) for column in columns(row._meta.model)}


def stored(model: type[Model], ids: Sequence[int]) -> dict[int, Values]:
    """The rows as they are now, locked until the transaction ends."""
    rows = model._default_manager.select_for_update().filter(pk__in=ids)
    return {row.pop("pk"): row for row in rows.values("pk", *columns(model))}


def dependants(model: type[Model], ids: Sequence[int]) -> list[Model]:
    return [
        row
        for relation in model._meta.related_objects
        for row in relation.field.model._default_manager.filter(
            **{f"{relation.field.name}__in": ids}
        )
    ]


def _by_model(objects: Iterable[Model]) -> Iterator[tuple[type[Model], list[Model]]]:
    for model, run in groupby(objects, lambda each: each._meta.model):
        for batch in batches(run):
            yield model, batch


def update_rows(model: type[Model], names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Sets these columns, from rows that end in their id. Django's bulk_update is far slower."""
    quote = connection.ops.quote_name
    cells = ", ".join(f"{quote(name)} = %s" for name in names)
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(
                f"UPDATE {quote(model._meta.db_table)} SET {cells} WHERE id = %s", rows
            )
