"""`import_words`: the admin's import, from a file."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from wordgames.lexicon.importing.kinds import KINDS, LIMITS
from wordgames.lexicon.importing.plans import CannotImport, Outcome, Plan
from wordgames.lexicon.importing.themes import theme_path
from wordgames.lexicon.tables import BadTable, read_table
from wordgames.management.base import SiteCommand, read_input, text_argument


class Command(SiteCommand):
    help = (
        "Imports a list (text, CSV, TSV or xlsx) into a theme or another list: all of it or none."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- for standard input")
        parser.add_argument(
            "--theme", metavar="PATH", type=text_argument, default="", help="such as animals/birds"
        )
        parser.add_argument("--title", type=text_argument, default="", help="the theme's title")
        parser.add_argument("--list", choices=KINDS, help="the list to import into")
        parser.add_argument("--dry-run", action="store_true", help="only show what would happen")
        parser.add_argument("--skip-refused", action="store_true", help="leave out refused rows")
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, file: str, theme: str, title: str, **options: Any) -> None:
        name = options["list"] or "themes"
        if not (theme or options["list"]):
            raise CommandError(f"Give --theme PATH, or --list with one of {', '.join(KINDS)}.")
        if theme and name not in ("themes", "translations"):
            raise CommandError(f"--theme doesn't go with --list {name}.")
        if title and not (theme and name == "themes"):
            raise CommandError("--title goes only with --theme, and no other --list.")
        kind = KINDS[name]
        try:
            path = theme and theme_path(theme)
            table = read_table(read_input(file, LIMITS.size), kind.columns, LIMITS)
            self.prepare()
            plan = kind.planner(table, path, title)
            self._show(plan, options["json"])
            if options["dry_run"]:
                plan.check(options["skip_refused"])
                self.say(f"A dry run, so nothing was imported: {plan.summary()}.")
            else:
                reason = f"Imported {text_argument(Path(file).name)} into {path or name}"
                plan.apply(None, reason, options["skip_refused"])
                self.say(f"Imported: {plan.summary()}. {kind.effect if plan.objects else ''}")
        except (BadTable, CannotImport) as error:
            raise CommandError(" ".join(f"{error} Nothing was imported.".split())) from None

    def _show(self, plan: Plan, json: bool) -> None:
        for verdict in plan.verdicts:
            if json:
                self.write_json(verdict._asdict())
            elif verdict.outcome is not Outcome.UNCHANGED:
                row, word, outcome, detail = verdict
                self.stdout.write(f"row {row:<4} {outcome:8} {word:14} {detail}".rstrip())
        if not json:
            for note in plan.notes:
                self.stdout.write(f"Note: {note}")
        elif plan.notes:
            self.say("\n".join(plan.notes))
