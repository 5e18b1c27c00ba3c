"""`wordfren`: shows daily boards, or replays a round. It stores nothing."""

from datetime import date
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from puzzles.wordfren.engine.board import rows_of
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.replay import TimedPath, replay
from puzzles.wordfren.engine.rules import RULES, under
from puzzles.wordfren.engine.scoring import multiplier_text
from puzzles.wordfren.move_files import read_moves
from puzzles.wordfren.publishing import preview
from wordgames.core.days import daily_number
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now, masked
from wordgames.management.base import (
    MOST_DAYS,
    SiteCommand,
    day_argument,
    number_argument,
)


class Command(SiteCommand):
    help = "Shows daily WordFren boards, future ones too, or replays a round."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--date", type=day_argument, help="YYYY-MM-DD; today by default")
        what = parser.add_mutually_exclusive_group()
        what.add_argument("--days", type=number_argument(1, MOST_DAYS), default=1)
        what.add_argument("--moves", type=Path, help='lines of {"ms": 1200, "cells": [[0, 0], …]}')
        parser.add_argument(
            "--rules", type=number_argument(min(RULES), max(RULES)), help="the site's by default"
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, days: int, moves: Path | None, json: bool, **options: Any) -> None:
        try:
            paths = read_moves(moves) if moves else None
        except ValueError as error:
            raise CommandError(error) from None
        wanted = self.prepare_days(options["date"], days)
        self.blocked, self.as_json, self.rules = blocked_now(), json, options["rules"]
        if paths is not None:
            self._replay(wanted[0], paths)
        else:
            for day in wanted:
                self._show(day)

    def _show(self, day: date) -> None:
        stored = preview(day)
        grid = rows_of(stored.letters.upper())
        planted = [
            {"word": masked(word, self.blocked), "cells": cells} for word, cells in stored.planted
        ]
        if self.as_json:
            head = {"date": day.isoformat(), "number": daily_number(day), "grade": stored.grade}
            rules = self.rules or stored.rules_version
            self.write_json(head | {"grid": grid, "planted": planted, "rules": rules})
            return
        self.stdout.write(f"{stored}, {day}, grade {stored.grade}")
        self._write_grid(grid)
        self.stdout.write(f"Planted: {', '.join(each['word'] for each in planted)}\n\n")

    def _replay(self, day: date, paths: list[TimedPath]) -> None:
        stored = preview(day)
        puzzle = under(stored.to_engine(), self.rules or stored.rules_version)
        referee = Referee(puzzle, editions.vocabulary(stored.edition_id), self.blocked)
        for ms, _, outcome, state in replay(referee, paths):
            clears: list[dict[str, Any]] = [
                {
                    "word": masked(clear.word, self.blocked),
                    "cells": clear.cells,
                    "combo": clear.combo,
                    "points": clear.points,
                }
                for clear in outcome.clears
            ]
            reason = outcome.refusal.message if outcome.refusal else None
            if self.as_json:
                grid = rows_of(state.board.letters.upper())
                line = {"accepted": not reason, "clears": clears, "grid": grid}
                line |= {"total": state.total, "bonus": outcome.bonus, "reason": reason}
                self.write_json(line)
                continue
            story = ", then ".join(
                f"{clear['word']} {multiplier_text(clear['combo'])} +{clear['points']}"
                for clear in clears
            )
            story += f", board cleared +{outcome.bonus}" if outcome.bonus else ""
            self.stdout.write(f"{ms / 1000:6.2f} s  {reason or story}  (total {state.total:,})")
        if not self.as_json:
            self._write_grid(rows_of(state.board.letters.upper()))

    def _write_grid(self, grid: list[str]) -> None:
        self.stdout.write("\n".join("  " + " ".join(row) for row in grid))
