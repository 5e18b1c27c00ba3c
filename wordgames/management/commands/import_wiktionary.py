"""`import_wiktionary`: loads definitions, pronunciations and origins from a kaikki.org dump."""

import io
import sqlite3
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from wordgames.lexicon.wiktionary.dump import BadDump, Json, records
from wordgames.lexicon.wiktionary.importing import import_entries
from wordgames.management.base import SiteCommand

MOST_WARNINGS = 10
COUNTS = ("entries", "words", "definitions", "pronunciations", "origins")


class Command(SiteCommand):
    help = "Loads definitions, pronunciations and origins from kaikki.org's English dump."
    skipped = 0

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, plain or gzip")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: Path, json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as dump:
                self.prepare()
                counts = self._import(dump, file.stat().st_size)
        except OSError as error:
            raise CommandError(f"{file} can't be read: {error.strerror}.") from None
        except BadDump as error:
            raise CommandError(f"{file} {error}. Nothing was changed.") from None
        except sqlite3.OperationalError as error:
            raise CommandError(f"The scratch file failed: {error}. Set TMPDIR.") from None
        if json:
            self.write_json({name: counts[name] for name in COUNTS} | {"skipped": self.skipped})
            return
        self.stdout.write(
            "English entries: {:,}. Words of ours with a usable sense: {:,}.\n"
            "Definitions changed: {:,}. Pronunciations added: {:,}. Origins changed: {:,}.".format(
                *(counts[name] for name in COUNTS)
            )
        )
        if self.skipped:
            self.stdout.write(f"Bad lines skipped: {self.skipped:,}.")
        if counts["origins"]:
            self.stdout.write("Rolls score the new origins once `precompute` publishes them.")

    def _import(self, dump: io.BufferedReader, size: int) -> Counter[str]:
        bar = tqdm(total=size or None, desc="Reading", unit="B", unit_scale=True, mininterval=1)

        def entries() -> Iterator[Json]:
            for record in records(dump, self._skip):
                bar.update(dump.tell() - bar.n if size else 0)  # A pipe has no size or place.
                yield record
            bar.update(size - bar.n)
            bar.refresh()
            self.say("")
            bar.desc, bar.unit, bar.total = "Saving", " words", None
            bar.reset()

        with bar:
            return import_entries(entries(), bar.update)

    def _skip(self, number: int, fault: str) -> None:
        self.skipped += 1
        if self.skipped <= MOST_WARNINGS:
            self.say(f"\rLine {number:,} {fault}, and is skipped.")
