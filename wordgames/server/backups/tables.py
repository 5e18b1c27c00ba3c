"""A site's tables as of some set of migrations, and their rows to and from a backup's form."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import NoneType
from typing import Any

from django.db.migrations.loader import MigrationLoader
from django.db.migrations.migration import Migration as Step
from django.db.migrations.state import ProjectState
from django.db.models import Model
from django.db.models.fields import AutoFieldMixin

from wordgames.server.backups.archive import Migration, Rows
from wordgames.server.backups.cells import Kind, is_bulky, kind_of
from wordgames.server.backups.errors import Damaged

BATCH = 1000


@dataclass(frozen=True)
class Table:
    name: str
    columns: dict[str, Kind]  # The primary key is first.
    numbered: bool  # whether the database gives out its ids

    @classmethod
    def of(cls, model: type[Model]) -> "Table":
        fields = sorted(model._meta.local_concrete_fields, key=lambda f: not f.primary_key)
        columns = {str(field.column): kind_of(field) for field in fields}
        return cls(model._meta.db_table, columns, isinstance(fields[0], AutoFieldMixin))

    @property
    def key(self) -> str:
        return next(iter(self.columns))

    @property
    def listed(self) -> str:
        return ", ".join(f'"{column}"' for column in self.columns)

    @property
    def batch(self) -> int:
        """How many rows to hold at once. An edition is megabytes."""
        return 1 if any(map(is_bulky, self.columns.values())) else BATCH

    def written(self, rows: Rows) -> Rows:
        pairs = zip(self.columns.values(), zip(*rows, strict=True), strict=True)
        return list(zip(*(_each(kind.write, cells) for kind, cells in pairs), strict=True))

    def read(self, rows: Rows) -> Rows:
        """A backup's rows for the database, with types checked, since SQLite stores anything."""
        if set(map(type, rows)) != {list} or set(map(len, rows)) != {len(self.columns)}:
            raise Damaged(f"a row of {self.name} doesn't have its {len(self.columns)} columns")
        columns = []
        for (name, kind), cells in zip(self.columns.items(), zip(*rows, strict=True), strict=True):
            allowed = {kind.written_as} if name == self.key else {kind.written_as, NoneType}
            try:
                if not set(map(type, cells)) <= allowed:
                    raise ValueError
                columns.append(_each(kind.read, cells))
            except ValueError:
                raise Damaged(f"{self.name}.{name} has a value of the wrong kind") from None
        return list(zip(*columns, strict=True))


def _each(convert: Callable[[Any], Any] | None, cells: tuple[Any, ...]) -> Iterable[Any]:
    return [None if cell is None else convert(cell) for cell in cells] if convert else cells


def unknown(migrations: Iterable[Migration]) -> str | None:
    """The name of a migration among these that this release lacks, if there is any."""
    strangers = set(migrations) - set(MigrationLoader(None).disk_migrations)
    return ".".join(min(strangers)) if strangers else None


def steps_to(migrations: Iterable[Migration]) -> list[Step]:
    """These migrations and all that they depend on, in the order in which they apply."""
    graph = MigrationLoader(None).graph
    keys = (key for target in sorted(migrations) for key in graph.forwards_plan(target))
    return [step for key in dict.fromkeys(keys) if (step := graph.nodes[key])]


def tables_after(steps: list[Step]) -> dict[str, Table]:
    """The tables that these migrations make, from their own registry, so none can be forgotten."""
    state = ProjectState()
    for step in steps:
        state = step.mutate_state(state, preserve=False)
    models = state.apps.get_models(include_auto_created=True)
    tables = (Table.of(m) for m in models if m._meta.managed and not m._meta.proxy)
    return {table.name: table for table in sorted(tables, key=lambda table: table.name)}
