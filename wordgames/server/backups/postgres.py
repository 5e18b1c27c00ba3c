"""Backups on PostgreSQL."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DataError, InternalError, ProgrammingError, connection, transaction
from django.db.migrations.exceptions import MigrationSchemaMissing

from wordgames.server.backups.archive import Rows
from wordgames.server.backups.databases import Database, ask, reconnected
from wordgames.server.backups.errors import BackupError, Connected
from wordgames.server.backups.tables import Table

# It leaves out the connections that only hold or await the set-up lock, as one of ours does.
_OTHERS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usesysid IS NOT NULL
    AND pid NOT IN (
        SELECT pid FROM pg_locks WHERE pid IS NOT NULL GROUP BY pid
        HAVING bool_or(locktype = 'advisory') AND NOT bool_or(locktype = 'relation')
    )
"""
_REFERENCES = """
    SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])
"""
_INDEXES = """
    SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index
    WHERE indrelid = ANY(%s::regclass[]) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
"""


class Postgres(Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with _transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
            yield

    @contextmanager
    def alone(self) -> Iterator[None]:
        with _transaction("READ WRITE"):
            for _ in range(10):  # A connection that has just been closed takes a moment to go.
                if not ask(_OTHERS):
                    break
                time.sleep(0.1)
                ask("SELECT pg_stat_clear_snapshot()")
            else:
                raise Connected
            yield

    def drop(self, name: str) -> None:
        ask(f"DROP TABLE {connection.ops.quote_name(name)} CASCADE")

    @contextmanager
    def loading(self, tables: list[Table]) -> Iterator[None]:
        # Made afterwards, each is one pass. Left in place, references queue a check for every row.
        names = [table.name for table in tables]
        references, indexes = ask(_REFERENCES, names), ask(_INDEXES, names)
        for table, name, _ in references:
            ask(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
        for name, _ in indexes:
            ask(f"DROP INDEX {name}")
        yield
        for _, definition in indexes:
            ask(definition)
        for table, name, definition in references:
            ask(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
        ask(f"ANALYZE {', '.join(names)}")

    def insert(self, table: Table, rows: Rows) -> None:
        row = rows[0]
        try:
            with (
                connection.wrap_database_errors,
                connection.cursor() as cursor,
                cursor.copy(f'COPY "{table.name}" ({table.listed}) FROM STDIN') as copy,
            ):
                for row in rows:
                    copy.write_row(row)
        except (DataError, UnicodeError) as error:
            # SQLite takes text of any length, and NUL. Name the row, so that it can be mended.
            if line := re.search(rf"COPY {table.name}, \w+ (\d+)", str(error)):
                row = rows[int(line[1]) - 1]
            cause = str(error).splitlines()[0]
            raise BackupError(
                f"PostgreSQL can't hold the row of {table.name} whose {table.key} is "
                f"{row[0]!r}: {cause}."
            ) from None

    def last_id(self, name: str) -> int:
        with connection.cursor() as cursor:
            sequences = connection.introspection.get_sequences(cursor, name)
        found = sequences and ask("SELECT pg_sequence_last_value(%s)", sequences[0]["name"])
        return int(found[0][0] or 0) if found else 0

    def continue_after(self, table: Table, last_id: int) -> None:
        ask("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", table.name, table.key, last_id)


@contextmanager
def _transaction(mode: str) -> Iterator[None]:
    try:
        with reconnected(), transaction.atomic():
            ask(f"SET TRANSACTION {mode}")
            ask("SET LOCAL statement_timeout = 0")
            ask("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield
    except (InternalError, ProgrammingError, MigrationSchemaMissing) as error:
        # A role without the rights, or a read-only replica.
        cause = str(error.__context__ or error).splitlines()[0]
        raise BackupError(f"PostgreSQL refused: {cause}.") from None
