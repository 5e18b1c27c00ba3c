"""How much room the database takes, and how much the disks have left."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from wordgames import sql
from wordgames.server.backups import nightly


class Disk(NamedTuple):
    folder: Path
    free: int
    total: int


def database_size() -> int:
    """In bytes. SQLite's includes the log of its latest writes."""
    if connection.vendor == "postgresql":
        return int(sql.rows("SELECT pg_database_size(current_database())")[0][0])
    size = 0
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            size += Path(f"{connection.settings_dict['NAME']}{ending}").stat().st_size
    return size


def disks() -> list[Disk]:
    """Lists the disks that this machine writes to, each once. PostgreSQL's own can't be seen."""
    folders = [settings.WORDGAMES_HOME, nightly.folder()]
    if connection.vendor == "sqlite":
        folders.append(Path(connection.settings_dict["NAME"]).parent)
    found: dict[int, Disk] = {}
    for folder in folders:
        with suppress(OSError):  # There may be no backups.
            usage = shutil.disk_usage(folder)
            found.setdefault(folder.stat().st_dev, Disk(folder, usage.free, usage.total))
    return list(found.values())
