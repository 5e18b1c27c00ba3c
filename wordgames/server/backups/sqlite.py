"""Backups on SQLite."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection, transaction

from wordgames.server.backups.archive import Rows
from wordgames.server.backups.databases import Database, ask, reconnected
from wordgames.server.backups.errors import BackupError, Connected, Damaged
from wordgames.server.backups.tables import Table


class SQLite(Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        # The site's own transactions take the write lock as they begin.
        with reconnected(transaction_mode="DEFERRED"), _explained(), transaction.atomic():
            yield

    @contextmanager
    def alone(self) -> Iterator[None]:
        # In WAL mode even an idle connection stands in the way of this lock.
        exclusive = "PRAGMA locking_mode=EXCLUSIVE"
        with (
            reconnected(init_command=exclusive, transaction_mode="EXCLUSIVE", timeout=1),
            _explained(),
        ):
            connection.disable_constraint_checking()  # Migrations can't, inside a transaction.
            with transaction.atomic():
                ask("PRAGMA cache_size=-32768")  # in KB
                yield

    def drop(self, name: str) -> None:
        ask(f"DROP TABLE {connection.ops.quote_name(name)}")

    @contextmanager
    def loading(self, tables: list[Table]) -> Iterator[None]:
        yield
        for table in tables:
            if broken := ask("SELECT parent FROM pragma_foreign_key_check(%s) LIMIT 1", table.name):
                raise Damaged(f"a row of {table.name} refers to a missing row of {broken[0][0]}")

    def insert(self, table: Table, rows: Rows) -> None:
        marks = ", ".join("?" * len(table.columns))
        statement = f'INSERT INTO "{table.name}" ({table.listed}) VALUES ({marks})'
        try:
            with connection.wrap_database_errors:
                connection.connection.executemany(statement, rows)
        except (OverflowError, UnicodeError):
            raise Damaged(f"{table.name} has a value that no database can hold") from None

    def last_id(self, name: str) -> int:
        found = ask("SELECT seq FROM sqlite_sequence WHERE name = %s", name)
        return int(found[0][0]) if found else 0

    def continue_after(self, table: Table, last_id: int) -> None:
        ask("DELETE FROM sqlite_sequence WHERE name = %s", table.name)
        ask("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", table.name, last_id)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        code = getattr(error.__cause__, "sqlite_errorname", "")
        if code == "SQLITE_BUSY":
            raise Connected from None
        if code in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise BackupError(
                f"{connection.settings_dict['NAME']} is damaged, or is no database ({error}). "
                "To restore in its place, first move it away with any -wal and -shm files."
            ) from None
        raise
