"""`backup`: writes the whole site to one file."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from wordgames.management.base import SiteCommand
from wordgames.management.setup import database_name
from wordgames.server import outcomes
from wordgames.server.backups import saving
from wordgames.server.backups.errors import BackupError, cause_of
from wordgames.server.backups.vendors import site_database
from wordgames.server.outcomes import Job

WRONG_SITE = "Check WORDGAMES_HOME and DATABASE_URL."


class Command(SiteCommand):
    help = "Writes all of the site's data to FILE, while it runs. It replaces an earlier backup."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--json", action="store_true")

    def run_from_argv(self, argv: list[str]) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # So that the draft is removed.
        super().run_from_argv(argv)

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        database = site_database()
        try:
            replaces = saving.holds_backup(file)
            if not saving.has_site(database):
                raise BackupError(f"There is no site in {database_name()}. {WRONG_SITE}")
            if replaces and saving.would_lose_players(database, file):
                raise BackupError(
                    f"Nobody has played on {database_name()}, so the backup {file} was left "
                    f"alone. {WRONG_SITE}"
                )
            with (
                _recorded(file),
                tqdm(desc="Saving", unit=" rows", leave=False, disable=None) as bar,
            ):
                header, rows = saving.save(database, file, bar.update)
            size = file.stat().st_size
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Can't write {file}: {error.strerror}.") from None
        if json:
            made_at = header.made_at.isoformat()
            self.write_json({"file": str(file), "made_at": made_at, "rows": rows, "bytes": size})
        else:
            self.stdout.write(
                f"Saved {rows:,} rows of {database_name()} in {file} ({size / 2**20:,.1f} MB)."
            )
            if not saving.has_players(database):
                self.stdout.write(f"Nobody has played on it. Is it the right site? {WRONG_SITE}")


@contextmanager
def _recorded(file: Path) -> Iterator[None]:
    """Tells the health page. The database is left as it is, since it may be an older release's."""
    try:
        yield
    except Exception as error:
        outcomes.record(Job.BACKUP, file.absolute(), error=cause_of(error))
        raise
    outcomes.record(Job.BACKUP, file.absolute(), size=file.stat().st_size)
