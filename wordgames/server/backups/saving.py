"""Writes a backup of the site as it stands at one moment."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import IO

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from wordgames.lexicon.models import Edition
from wordgames.server.backups import archive, tables
from wordgames.server.backups.databases import Database, ask
from wordgames.server.backups.errors import BackupError

_PLAYERS = "accounts_player"
_SQLITES = ("", "-wal", "-shm", "-journal")  # Any of these may be empty or missing just now.


def has_site(database: Database) -> bool:
    """Whether a first start has run to its end."""
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False  # To look inside would make the file.
    return _has_rows(database, Edition._meta.db_table)


def has_players(database: Database) -> bool:
    return _has_rows(database, _PLAYERS)


def _has_rows(database: Database, table: str) -> bool:
    with database.snapshot():
        exists = table in connection.introspection.table_names()
        return exists and bool(ask(f"SELECT 1 FROM {table} LIMIT 1"))


def would_lose_players(database: Database, path: Path) -> bool:
    """Whether the backup has players and the site has none, as when it is the wrong site."""
    if has_players(database):
        return False
    with path.open("rb") as file, suppress(BackupError):  # A damaged one is no loss.
        for before, part in pairwise(archive.contents(file)):
            if isinstance(before, archive.Heading) and before.table == _PLAYERS:
                return isinstance(part, list)
    return False


def holds_backup(path: Path) -> bool:
    """Whether there is a backup to replace. Anything else but an empty file is refused."""
    if path.is_dir():
        raise BackupError(f"{path} is a folder. Name a file, such as {path / 'site.backup'}.")
    live = str(Path(connection.settings_dict["NAME"]).resolve())
    if connection.vendor == "sqlite" and str(path.resolve()) in {live + end for end in _SQLITES}:
        raise BackupError(
            f"{path} is the site's database and is not a backup. Choose another name."
        )
    if not path.exists():
        if not path.parent.is_dir():
            raise BackupError(f"There is no folder {path.parent}.")
        return False
    if path.is_file():
        if not path.stat().st_size:
            return False
        with path.open("rb") as file:
            if archive.looks_like_backup(file):
                return True
    raise BackupError(f"{path} is there already and is not a backup, so it was left alone.")


def save(
    database: Database, path: Path, progress: Callable[[int], object]
) -> tuple[archive.Header, int]:
    """Copy the site as it is, even if it has migrations to come, and count its rows."""
    count = 0
    with _whole_or_absent(path) as file, database.snapshot():
        header = archive.Header(
            timezone.now(), sorted(MigrationRecorder(connection).applied_migrations())
        )
        if name := tables.unknown(header.migrations):
            raise BackupError(
                f"The database is from a newer release of Wordgames (it has {name}). "
                "Back it up with that release."
            )
        with closing(archive.Writer(file, header)) as writer:
            for table in tables.tables_after(tables.steps_to(header.migrations)).values():
                last_id = database.last_id(table.name)
                writer.begin(archive.Heading(table.name, list(table.columns), last_id))
                for rows in _batches(table):
                    writer.add(table.written(rows))
                    count += len(rows)
                    progress(len(rows))
            writer.finish()
    return header, count


def _batches(table: tables.Table) -> Iterator[archive.Rows]:
    with connection.chunked_cursor() as cursor:
        cursor.execute(f'SELECT {table.listed} FROM "{table.name}" ORDER BY 1')
        while rows := cursor.fetchmany(table.batch):
            yield rows


@contextmanager
def _whole_or_absent(path: Path) -> Iterator[IO[bytes]]:
    path = path.resolve()  # Through a link, to the file that it names.
    handle, name = tempfile.mkstemp(".partial", f".{path.name[:40]}.", path.parent)  # mode 0600
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
