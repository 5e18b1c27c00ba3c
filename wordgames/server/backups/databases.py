"""The interface that backups need of a database, where Django has no portable call."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections

from wordgames.server.backups.archive import Rows
from wordgames.server.backups.tables import Table


class Database(ABC):
    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """A block whose reads see one moment, and hold up no writer."""

    @abstractmethod
    def alone(self) -> AbstractContextManager[None]:
        """One transaction, in which tables may be dropped and made. It may raise `Connected`."""

    @abstractmethod
    def drop(self, name: str) -> None: ...

    @abstractmethod
    def loading(self, tables: list[Table]) -> AbstractContextManager[None]:
        """A block in which rows may come in any order. Their references are checked at its end."""

    @abstractmethod
    def insert(self, table: Table, rows: Rows) -> None: ...

    @abstractmethod
    def last_id(self, name: str) -> int:
        """The highest id that the table has given out, or 0."""

    @abstractmethod
    def continue_after(self, table: Table, last_id: int) -> None: ...


def ask(statement: str, *values: Any) -> Rows:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return list(cursor.fetchall()) if cursor.description else []


@contextmanager
def reconnected(**options: Any) -> Iterator[None]:
    """Swaps Django's connection for a new one inside the block: unpooled, with these options."""
    usual = connections[DEFAULT_DB_ALIAS]
    usual.close()
    options = usual.settings_dict["OPTIONS"] | options
    options.pop("pool", None)
    own = type(usual)(usual.settings_dict | {"OPTIONS": options}, DEFAULT_DB_ALIAS)
    connections[DEFAULT_DB_ALIAS] = own
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
        own.close()
