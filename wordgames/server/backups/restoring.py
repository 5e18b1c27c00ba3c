"""Loads a backup in one transaction, so a restore that stops for any reason changes nothing."""

from collections.abc import Callable
from datetime import timedelta
from typing import IO

from django.db import DataError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from wordgames.server.backups import archive, existing_data, tables
from wordgames.server.backups.databases import Database, ask
from wordgames.server.backups.errors import BackupError, Damaged

# Shared links name results by id, and the old site may have made more since the backup. Ids skip
# as many as it could have made, so that such a link finds nothing and not a stranger's result.
_RESULTS = "accounts_result"
_MOST_RESULTS_A_SECOND = 1000
_OLD_SITE_RUNS_ON = timedelta(days=1)


def inspect(file: IO[bytes]) -> archive.Header:
    """Refuse what can't be restored, without opening the database."""
    header = archive.verify(file)
    if name := tables.unknown(header.migrations):
        raise BackupError(
            f"The backup is from a newer release of Wordgames (it has {name}). "
            "Upgrade, then restore it."
        )
    if not {"accounts", "lexicon"} <= {app for app, _ in header.migrations}:
        raise Damaged("it lacks the site's migrations")
    return header


def restore(
    database: Database,
    file: IO[bytes],
    header: archive.Header,
    progress: Callable[[int], object],
    *,
    replace: bool,
) -> int:
    """Leave the database as the backup's release had it, for a start to upgrade. Count the rows."""
    steps = tables.steps_to(header.migrations)
    wanted = tables.tables_after(steps)
    with database.alone():
        given_out = _clear(database, replace)
        MigrationExecutor(connection).migrate([], plan=[(step, False) for step in steps])
        try:
            with database.loading(list(wanted.values())):
                last_ids, count = _load(database, file, wanted, progress)
            age = max(timezone.now() - header.made_at, timedelta()) + _OLD_SITE_RUNS_ON
            last_ids[_RESULTS] += int(age.total_seconds() * _MOST_RESULTS_A_SECOND)
            for name, table in wanted.items():
                _continue(database, table, max(last_ids[name], given_out.get(name, 0)))
        except (DataError, IntegrityError) as error:
            cause = str(error).splitlines()[0]
            raise Damaged(f"its rows break the database's rules ({cause})") from None
    return count


def _clear(database: Database, replace: bool) -> dict[str, int]:
    """Drop the site that is there, and give the last id of each of its tables."""
    names = existing_data.site_tables()
    if not replace and (used := existing_data.used(names)):
        raise BackupError(
            f"The database is in use: it holds players' or admins' data (in {used[0]}). "
            "Restore into a new one, or add --replace to discard that data."
        )
    given_out = {name: database.last_id(name) for name in names}
    for name in names:
        database.drop(name)
    return given_out


def _load(
    database: Database,
    file: IO[bytes],
    wanted: dict[str, tables.Table],
    progress: Callable[[int], object],
) -> tuple[dict[str, int], int]:
    """Fill the tables. Give each one's last id, and the number of rows."""
    last_ids: dict[str, int] = {}
    table, count = None, 0
    for part in archive.contents(file):
        if isinstance(part, archive.Heading):
            table = _table_of(part, wanted, last_ids)
            last_ids[table.name] = part.last_id
            ask(f'DELETE FROM "{table.name}"')  # A migration may have put rows there.
        elif table:
            database.insert(table, table.read(part))
            count += len(part)
            progress(len(part))
        else:
            raise Damaged("it has rows of no table")
    if missing := wanted.keys() - last_ids.keys():
        raise Damaged(f"it lacks the table {min(missing)}")
    return last_ids, count


def _table_of(
    heading: archive.Heading, wanted: dict[str, tables.Table], seen: dict[str, int]
) -> tables.Table:
    """The table, with its columns in the backup's order."""
    table = wanted.get(heading.table)
    if not table or table.name in seen:
        raise Damaged(f"it has a table too many, {heading.table[:80]!r}")
    if sorted(heading.columns) != sorted(table.columns) or heading.columns[0] != table.key:
        raise Damaged(f"{table.name} has the wrong columns")
    columns = {name: table.columns[name] for name in heading.columns}
    return tables.Table(table.name, columns, table.numbered)


def _continue(database: Database, table: tables.Table, last_id: int) -> None:
    if table.numbered:
        [(highest,)] = ask(f'SELECT MAX("{table.key}") FROM "{table.name}"')
        if last_id := max(last_id, highest or 0):
            database.continue_after(table, last_id)
