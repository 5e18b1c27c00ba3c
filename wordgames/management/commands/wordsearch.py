"""`wordsearch`: makes word searches, and stores none."""

import os
from argparse import ArgumentTypeError
from collections.abc import Iterable, Iterator
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils import translation

from puzzles.grid import arrow
from puzzles.letters import names_any
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import plan_day
from puzzles.wordsearch.engine.puzzle import LONGEST_TITLE, MAX_SIZE, MIN_SIZE
from puzzles.wordsearch.engine.recipe import Recipe, notes
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.word_picks import LANGUAGES, pick_entries, title_in
from puzzles.wordsearch.printing import Options, Sheet, render
from puzzles.wordsearch.publishing import version_of
from puzzles.wordsearch.reader.word_lists import LIMITS, WordList, read_list
from wordgames.core.days import daily_number
from wordgames.core.phrases import Complaint
from wordgames.core.vocabulary import Theme, Vocabulary
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.management.base import (
    MOST_DAYS,
    SiteCommand,
    day_argument,
    number_argument,
    read_input,
    text_argument,
)
from wordgames.web import branding
from wordgames.web.days import today

MOST_PRINTED = 366
LONGEST_SEED = 200
FIRST_RULES = 1  # `--words` and `--seed` keep these, so that a script's grids stay the same


class Order(NamedTuple):
    lists: Vocabulary
    theme: Theme
    seed: str
    day: date | None = None
    rules: int = FIRST_RULES


class Made(NamedTuple):
    sheet: Sheet
    theme: str | None = None
    day: date | None = None
    rules: int = FIRST_RULES


class Command(SiteCommand):
    help = "Make word searches and show them with their answers. Nothing is stored."

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("--date", type=day_argument, help="a daily puzzle (default: today's)")
        source.add_argument("--theme", metavar="PATH", help="a theme's puzzle: animals/birds")
        source.add_argument("--all-themes", action="store_true", help="every theme's puzzle")
        source.add_argument("--words", metavar="FILE", help="your own list; - is standard input")
        parser.add_argument("--days", type=number_argument(1, MOST_DAYS), help="how many dailies")
        parser.add_argument(
            "--difficulty",
            type=_difficulty,
            default=Difficulty.MEDIUM,
            help="easy, medium (the default) or hard",
        )
        parser.add_argument("--lang", choices=LANGUAGES, default="en", help="of words and fill")
        parser.add_argument("--seed", type=_seed, metavar="TEXT", help="make another puzzle")
        parser.add_argument(
            "--size", type=number_argument(MIN_SIZE, MAX_SIZE), help="cells a side (default: 12)"
        )
        parser.add_argument(
            "--rules",
            type=_rules,
            metavar="N",
            help="a version of the rules (default: the site's, or 1 with --words or --seed)",
        )
        parser.add_argument("--pdf", metavar="FILE", help="also write a PDF, with the keys")
        parser.add_argument("--lower-case", action="store_true", help="in the PDF, small letters")
        parser.add_argument("--blanks", action="store_true", help="in the PDF, lines to write on")
        parser.add_argument("--no-list", action="store_true", help="in the PDF, no word list")
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, **options: Any) -> None:
        _check(options)
        sheets = []
        try:
            for made in self._make(options):
                if options["json"]:
                    self.write_json(_as_json(made, options))
                else:
                    self.stdout.write(_as_text(made, options))
                if options["pdf"] is not None:
                    sheets.append(made.sheet)
            if sheets:
                layout = Options(
                    lower_case=options["lower_case"],
                    write_in=options["blanks"],
                    word_list=not options["no_list"],
                    imprint=branding.current().imprint(),
                )
                with translation.override(options["lang"]):
                    _write(options["pdf"], render(sheets, layout))
                self.say(f"Wrote {options['pdf']}.")
        except Complaint as error:
            raise CommandError(" ".join(str(error).split())) from None

    def _make(self, options: dict[str, Any]) -> Iterable[Made]:
        file = options["words"]
        listed = None if file is None else read_list(read_input(file, LIMITS.size))
        days = self.prepare_days(options["date"], options["days"] or 1)
        blocked = blocked_now()
        if listed is not None:
            return [self._from_list(listed, options, blocked)]
        rules = options["rules"] or (None if options["seed"] is None else FIRST_RULES)
        if options["theme"] is not None or options["all_themes"]:
            orders = _themes(options["theme"], rules)
        else:
            orders = _dailies(days, rules)
        return (_from_theme(order, options, blocked) for order in orders)

    def _from_list(
        self, listed: WordList, options: dict[str, Any], blocked: frozenset[str]
    ) -> Made:
        for word in listed.words:
            if names_any(word, blocked):
                raise CommandError(f"{word[:60]!r} is on the block list. Take it out.")
        words = tuple(sorted(word.lower() for word in listed.words))
        version = options["rules"] or FIRST_RULES
        directions = RULES[version].maker_directions(options["difficulty"])
        recipe = Recipe(words, directions, options["size"], options["lang"])
        seed = "\n".join(words) if options["seed"] is None else options["seed"]
        puzzle = RULES[version].from_recipe(
            recipe, seed, vocabulary(edition_on(today())).unwanted | blocked
        )
        for note in (*listed.notes, *notes(recipe)):
            self.say(str(note))
        clues = {word.lower(): clue for word, clue in listed.clues.items()}
        file = options["words"]
        title = "Word Search" if file == "-" else text_argument(Path(file).stem)[:LONGEST_TITLE]
        return Made(Sheet(title, puzzle, clues), rules=version)


def _check(options: dict[str, Any]) -> None:
    count = options["days"] or 1
    by_name = options["theme"] is not None or options["words"] is not None
    if options["days"] and (by_name or options["all_themes"]):
        raise CommandError("--days goes with --date. A theme or a list has one puzzle a seed.")
    if (pdf := options["pdf"]) is None:
        if options["lower_case"] or options["blanks"] or options["no_list"]:
            raise CommandError("--lower-case, --blanks and --no-list go with --pdf.")
        return
    if count > MOST_PRINTED:
        raise CommandError(f"A PDF takes up to {MOST_PRINTED} days, not {count}.")
    try:
        writable = Path(pdf).parent.is_dir() and not Path(pdf).is_dir()
    except OSError:  # a name too long for the system
        writable = False
    if not writable:
        raise CommandError(f"{pdf!r} can't be written: name a file in a folder that exists.")
    if options["words"] and os.path.realpath(pdf) == os.path.realpath(options["words"]):
        raise CommandError("--pdf names the list itself, which would be lost. Choose another file.")


def _difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(text)
    except ValueError:
        raise ArgumentTypeError(
            f"{text[:40]!r} is not a difficulty. Choose easy, medium or hard."
        ) from None


def _rules(text: str) -> int:
    known = [str(version) for version in RULES]
    if text not in known:
        raise ArgumentTypeError(
            f"{text[:40]!r} is not a version of the rules. Choose {' or '.join(known)}."
        )
    return int(text)


def _seed(text: str) -> str:
    if len(text) > LONGEST_SEED or not text.isprintable():
        raise ArgumentTypeError(f"A seed is up to {LONGEST_SEED} printable characters.")
    return text


def _dailies(days: list[date], rules: int | None) -> Iterator[Order]:
    for day in days:
        lists = vocabulary(edition_on(day))
        version = rules or version_of(day.isoformat(), day)
        theme, seed = plan_day(day, lists.themes, settings.PUZZLE_SALT, RULES[version].theme_on)
        yield Order(lists, theme, seed, day, version)


def _themes(path: str | None, rules: int | None) -> Iterator[Order]:
    lists = vocabulary(edition_on(today()))
    if path is not None and path not in lists.themes:
        close = get_close_matches(path[:100], lists.themes, n=1, cutoff=0.5)
        advice = f"Did you mean {close[0]}?" if close else "--all-themes shows them all."
        raise CommandError(f"There is no theme called {path[:100]!r}. {advice}")
    for theme in lists.themes.values():
        if path in (None, theme.path):
            yield Order(lists, theme, theme.path, None, rules or version_of(theme.path, None))


def _from_theme(order: Order, options: dict[str, Any], blocked: frozenset[str]) -> Made:
    seed = order.seed if options["seed"] is None else options["seed"]
    theme, language, unwanted = order.theme, options["lang"], order.lists.unwanted | blocked
    picks = pick_entries(theme, seed, language, unwanted)
    puzzle = RULES[order.rules].from_theme(
        theme, picks, seed, options["difficulty"], language, unwanted, options["size"]
    )
    return Made(Sheet(title_in(theme, language), puzzle), theme.path, order.day, order.rules)


def _write(file: str, pdf: bytes) -> None:
    try:
        Path(file).write_bytes(pdf)
    except OSError as error:
        raise CommandError(f"{file!r} can't be written: {error.strerror}.") from None


def _as_json(made: Made, options: dict[str, Any]) -> dict[str, Any]:
    sheet = made.sheet
    daily = {"date": made.day.isoformat(), "number": daily_number(made.day)} if made.day else {}
    words = [placed._asdict() for placed in sheet.puzzle.words]
    if options["words"] is not None:
        words = [word | {"clue": sheet.clues.get(word["word"])} for word in words]
    return {
        **daily,
        "theme": made.theme,
        "title": sheet.title,
        "difficulty": options["difficulty"],
        "rules": made.rules,
        "grid": sheet.puzzle.rows,
        "words": words,
        **({"clues": sheet.clues} if sheet.clues else {}),
    }


def _as_text(made: Made, options: dict[str, Any]) -> str:
    sheet, puzzle = made.sheet, made.sheet.puzzle
    daily = f"#{daily_number(made.day)}  {made.day}  " if made.day else ""
    theme = f" ({made.theme})" if made.theme else ""
    lines = [f"{daily}{sheet.title}{theme}, {options['difficulty']}", ""]
    lines += ["  " + " ".join(row) for row in puzzle.rows]
    lines.append("")
    width = max(len(word) for word, _ in puzzle.words)
    for word, cells in puzzle.words:
        clue = f"  {sheet.clues[word]}" if word in sheet.clues else ""
        lines.append(f"  {word:{width}}  {arrow(cells)} from {list(cells[0])}{clue}")
    return "\n".join([*lines, "", ""])
