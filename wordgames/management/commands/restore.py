"""`restore`: loads a site from its backup."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from wordgames import site_days
from wordgames.management.base import SiteCommand
from wordgames.management.setup import database_name, one_at_a_time
from wordgames.server.backups import restoring
from wordgames.server.backups.errors import BackupError
from wordgames.server.backups.vendors import site_database


class Command(SiteCommand):
    help = "Loads a backup into a database that is not in use."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="discard the data of a site that has stopped"
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: Path, replace: bool, json: bool, **options: Any) -> None:
        try:
            if file.exists() and not file.is_file():  # A pipe can't be read twice.
                raise BackupError(f"{file} is {'a folder' if file.is_dir() else 'not a file'}.")
            with file.open("rb") as source:
                header = restoring.inspect(source)
                with (
                    one_at_a_time(),
                    tqdm(desc="Restoring", unit=" rows", leave=False, disable=None) as bar,
                ):
                    rows = restoring.restore(
                        site_database(), source, header, bar.update, replace=replace
                    )
        except BackupError as error:
            raise CommandError(f"{error} Nothing was changed.") from None
        except OSError as error:
            raise CommandError(f"Can't read {error.filename or file}: {error.strerror}.") from None
        self.prepare()
        if json:
            made_at = header.made_at.isoformat()
            self.write_json({"file": str(file), "made_at": made_at, "rows": rows})
        else:
            moment = f"{header.made_at.astimezone(site_days.current().zone):%Y-%m-%d %H:%M %Z}"
            self.stdout.write(f"Restored {rows:,} rows into {database_name()}, as of {moment}.")
