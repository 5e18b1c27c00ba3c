"""`solve`: finds the words in any word search."""

from typing import Any

from django.core.management.base import CommandError, CommandParser

from puzzles.grid import arrow
from puzzles.wordsearch.engine.dictionary_finder import SHORTEST_CHOICES, USUAL_SHORTEST
from puzzles.wordsearch.engine.puzzle import MAX_SIZE
from puzzles.wordsearch.engine.word_finder import Cells
from puzzles.wordsearch.engine.word_picks import LANGUAGES
from puzzles.wordsearch.reader.grids import MOST_BYTES, read_grid
from puzzles.wordsearch.reader.word_lists import LIMITS
from puzzles.wordsearch.solver import Answer, Solution, solve
from wordgames.core.phrases import Complaint
from wordgames.management.base import SiteCommand, number_argument, read_input


class Command(SiteCommand):
    help = "Find a list's words in a grid. With no list, look for dictionary words."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("grid", metavar="GRID_FILE", help="text, CSV or xlsx; - for stdin")
        parser.add_argument("--words", metavar="FILE", help="the list (default: any in GRID_FILE)")
        parser.add_argument(
            "--shortest",
            type=number_argument(SHORTEST_CHOICES[0], SHORTEST_CHOICES[-1]),
            default=USUAL_SHORTEST,
            help=f"with no list, the fewest letters in a word (default: {USUAL_SHORTEST})",
        )
        parser.add_argument(
            "--lang",
            choices=LANGUAGES,
            default="en",
            help="with no list, es adds the themes' Spanish words",
        )
        parser.add_argument(
            "--width",
            type=number_argument(2, MAX_SIZE),
            help="the letters in a row, if the file has one on each line (default: a square)",
        )
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["grid"] == "-" == options["words"]:
            raise CommandError("Standard input can hold the grid or the list, but not both.")
        try:
            sheet = read_grid(read_input(options["grid"], MOST_BYTES), options["width"])
            words = None if options["words"] is None else read_input(options["words"], LIMITS.size)
            self.prepare()
            solution = solve(sheet, words, options["shortest"], options["lang"] == "es")
        except Complaint as error:
            raise CommandError(str(error)) from None
        for note in solution.notes:
            self.say(str(note))
        for answer in solution.answers:
            if solution.listed and answer.count != 1:
                self.say(_warning(answer))
        if not solution.answers:
            self.say(f"No dictionary word of {options['shortest']} letters or more is there.")
        finds = [(a.word.lower(), cells) for a in solution.answers for cells in a.places]
        if options["json"]:
            for word, cells in finds:
                self.write_json({"word": word, "cells": cells})
        elif finds:
            self.stdout.write(_as_text(solution, finds))


def _warning(answer: Answer) -> str:
    if answer.count:
        shown = len(answer.places)
        cut = f" The first {shown} are shown." if shown < answer.count else ""
        return f"“{answer.word}” is there {answer.count} times.{cut}"
    missing = f"“{answer.word}” is not in the grid."
    if near := answer.near_miss:
        return (
            f"{missing} It nearly runs {arrow(near.cells)} from {list(near.cells[0])}, "
            f"but {list(near.cell)} has {near.has}, not {near.needs}."
        )
    return missing


def _as_text(solution: Solution, finds: list[tuple[str, Cells]]) -> str:
    """The grid, with a dot for each letter that no find uses, and then the finds."""
    used = {cell for _, cells in finds for cell in cells}
    lines = [
        "  " + " ".join(c if (down, at) in used or c == " " else "·" for at, c in enumerate(row))
        for down, row in enumerate(solution.rows)
    ]
    width = max(len(word) for word, _ in finds)
    key = [f"  {word:{width}}  {arrow(cells)} from {list(cells[0])}" for word, cells in finds]
    return "\n".join([*lines, "", *key])
