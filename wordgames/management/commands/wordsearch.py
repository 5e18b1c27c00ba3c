"""`wordsearch`: makes word searches, and stores none."""

from argparse import ArgumentTypeError
from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches
from typing import Any, NamedTuple

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from puzzles.engine.wordsearch.difficulty import Difficulty, parse_difficulty
from puzzles.engine.wordsearch.generate import plan_day, theme_puzzle
from puzzles.engine.wordsearch.puzzle import MAX_SIZE, MIN_SIZE, CannotMake, Puzzle
from wordgames.core.days import LAST_DAY, daily_number, days_from
from wordgames.core.vocabulary import Theme, Vocabulary
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.management.base import SiteCommand, day_argument, number_argument
from wordgames.web.dailies import today

MOST_DAYS = 36_600
LONGEST_SEED = 200
ARROWS = ("↖↑↗", "← →", "↙↓↘")


class Order(NamedTuple):
    lists: Vocabulary
    theme: Theme
    seed: str
    day: date | None = None


class Command(SiteCommand):
    help = "Make word searches and show them with their answers. Nothing is stored."

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--date", type=day_argument, help="a daily puzzle (default: today's)")
        source.add_argument("--theme", metavar="PATH", help="a theme's puzzle: animals/birds")
        source.add_argument("--all-themes", action="store_true", help="every theme's puzzle")
        parser.add_argument("--days", type=number_argument(1, MOST_DAYS), help="how many dailies")
        parser.add_argument(
            "--difficulty",
            type=_difficulty,
            default=Difficulty.MEDIUM,
            help="easy, medium (the default) or hard",
        )
        parser.add_argument("--seed", type=_seed, metavar="TEXT", help="make another puzzle")
        parser.add_argument(
            "--size", type=number_argument(MIN_SIZE, MAX_SIZE), help="cells a side (default: 12)"
        )
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, **options: Any) -> None:
        by_theme = options["theme"] is not None or options["all_themes"]
        first, count = options["date"] or today(), options["days"] or 1
        if by_theme and options["days"]:
            raise CommandError("--days goes with --date. A theme has one puzzle a seed.")
        if (LAST_DAY - first).days < count - 1:
            raise CommandError(f"Dailies end on {LAST_DAY}. Ask for fewer days.")
        self.prepare()
        blocked, difficulty = blocked_now(), options["difficulty"]
        orders = _themes(options["theme"]) if by_theme else _dailies(first, count)
        try:
            for order in orders:
                seed = order.seed if options["seed"] is None else options["seed"]
                unwanted = order.lists.unwanted | blocked
                puzzle = theme_puzzle(order.theme, seed, difficulty, unwanted, options["size"])
                if options["json"]:
                    self.write_json(_as_json(order, difficulty, puzzle))
                else:
                    self.stdout.write(_as_text(order, difficulty, puzzle))
        except CannotMake as error:
            raise CommandError(str(error)) from None


def _difficulty(text: str) -> Difficulty:
    try:
        return parse_difficulty(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _seed(text: str) -> str:
    if len(text) > LONGEST_SEED or not text.isprintable():
        raise ArgumentTypeError(f"A seed is up to {LONGEST_SEED} printable characters.")
    return text


def _dailies(first: date, count: int) -> Iterator[Order]:
    for day in days_from(first, count):
        lists = vocabulary(edition_on(day))
        yield Order(lists, *plan_day(day, lists.themes, settings.PUZZLE_SALT), day)


def _themes(path: str | None) -> Iterator[Order]:
    lists = vocabulary(edition_on(today()))
    if path is not None and path not in lists.themes:
        close = get_close_matches(path[:100], lists.themes, n=1, cutoff=0.5)
        advice = f"Did you mean {close[0]}?" if close else "--all-themes shows them all."
        raise CommandError(f"There is no theme called {path[:100]!r}. {advice}")
    for theme in lists.themes.values():
        if path in (None, theme.path):
            yield Order(lists, theme, theme.path)


def _as_json(order: Order, difficulty: Difficulty, puzzle: Puzzle) -> dict[str, Any]:
    daily = {"date": order.day.isoformat(), "number": daily_number(order.day)} if order.day else {}
    return {
        **daily,
        "theme": order.theme.path,
        "title": order.theme.title,
        "difficulty": difficulty,
        "grid": puzzle.rows,
        "words": [placed._asdict() for placed in puzzle.words],
    }


def _as_text(order: Order, difficulty: Difficulty, puzzle: Puzzle) -> str:
    daily = f"#{daily_number(order.day)}  {order.day}  " if order.day else ""
    lines = [f"{daily}{order.theme.title} ({order.theme.path}), {difficulty}", ""]
    lines += ["  " + " ".join(row) for row in puzzle.rows]
    lines.append("")
    width = max(len(word) for word, _ in puzzle.words)
    for word, ((row, column), second, *_) in puzzle.words:
        arrow = ARROWS[second[0] - row + 1][second[1] - column + 1]
        lines.append(f"  {word:{width}}  {arrow} from [{row}, {column}]")
    return "\n".join([*lines, "", ""])
