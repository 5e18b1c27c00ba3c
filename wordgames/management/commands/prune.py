"""`prune`: deletes expired rows now, as a running site does every hour."""

from typing import Any

from django.core.management.base import CommandParser

from wordgames.management.base import SiteCommand
from wordgames.server.housekeeping import prune


class Command(SiteCommand):
    help = (
        "Deletes old login links, expired sessions and spent rate counters. "
        "With PRUNE_GUESTS_AFTER_DAYS, also guests who never came back."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        self.prepare()
        counts = prune()
        if json:
            self.write_json(counts)
        else:
            line = "Deleted login links: {links:,}; sessions: {sessions:,}; counters: {counters:,}."
            self.stdout.write(line.format(**counts))
            if "guests" in counts:
                self.stdout.write(f"Deleted guests who never came back: {counts['guests']:,}.")
