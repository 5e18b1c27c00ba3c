"""Turns a solution into the context of the solver's page: its drawing and its sentences."""

from math import atan2, degrees, dist
from typing import Any

from django.utils.translation import gettext, gettext_lazy

from puzzles.grid import arrow
from puzzles.wordsearch.engine.word_finder import Cells
from puzzles.wordsearch.solver import Answer, Solution
from wordgames.web.phrases import translated

# Chance alone spells hundreds of words in a large grid, and their marks would hide its letters.
FIRST_DISCOVERIES = 20
MOST_DISCOVERIES = 300
_MARK_STYLES = 12
_MOST_NOTES = 12
_DIRECTIONS = {
    "→": gettext_lazy("to the right"),
    "←": gettext_lazy("to the left"),
    "↓": gettext_lazy("downwards"),
    "↑": gettext_lazy("upwards"),
    "↘": gettext_lazy("down and right"),
    "↙": gettext_lazy("down and left"),
    "↗": gettext_lazy("up and right"),
    "↖": gettext_lazy("up and left"),
}


def solution_context(solution: Solution) -> dict[str, Any]:
    answers = solution.answers[:MOST_DISCOVERIES]
    if solution.listed:  # What is wrong with the puzzle comes first.
        answers.sort(key=lambda answer: (answer.count > 0, answer.count == 1))
    first = len(answers) if solution.listed else FIRST_DISCOVERIES
    entries = [_entry(number, answer) for number, answer in enumerate(answers)]
    height, width = len(solution.rows), len(solution.rows[0])
    return {
        "solution": solution,
        "notes": [translated(note) for note in solution.notes[:_MOST_NOTES]],
        "more_notes": len(solution.notes[_MOST_NOTES:]),
        "entries": entries[:first],
        "further": entries[first:],
        "unshown": len(solution.answers) - len(answers),
        "total": len(solution.answers),
        "found": sum(answer.count > 0 for answer in solution.answers),
        "repeated": sum(answer.count > 1 for answer in answers) if solution.listed else 0,
        "height": height,
        "width": width,
        # The drawing's units are tenths of a cell, with a row and a column for the numbers.
        "view_box": f"-3 -3 {10 * width + 9} {10 * height + 9}",
        "scale": next((most for most in (8, 16, 22, 30, 40) if width <= most), 50),
        "columns": [(10 * at, at) for at in range(1, width + 1)],
        "lines": [
            (10 * at, at, [(10 * x, letter) for x, letter in enumerate(row, 1) if letter != " "])
            for at, row in enumerate(solution.rows, 1)
        ],
    }


def _entry(number: int, answer: Answer) -> dict[str, Any]:
    entry = {
        "number": number,
        "style": number % _MARK_STYLES,
        "answer": answer,
        "places": [_place(cells) for cells in answer.places],
        "unshown": answer.count - len(answer.places),
    }
    if near := answer.near_miss:
        row, column = near.cell[0] + 1, near.cell[1] + 1
        said = gettext(
            "One letter differs: row %(row)s, column %(column)s has %(has)s, not %(needs)s."
        )
        entry["places"] = [_place(near.cells)]
        entry["near"] = {
            "said": said % {"row": row, "column": column, "has": near.has, "needs": near.needs},
            "x": 10 * column - 4,
            "y": 10 * row - 4,
        }
    return entry


def _place(cells: Cells) -> dict[str, Any]:
    (row, column), (last_row, last_column) = cells[0], cells[-1]
    angle = degrees(atan2(last_row - row, last_column - column))
    where = {"row": row + 1, "column": column + 1, "direction": _DIRECTIONS[arrow(cells)]}
    return {
        "said": gettext("Row %(row)s, column %(column)s, %(direction)s") % where,
        # The selector keeps a phone from drawing the arrow as an emoji.
        "arrow": f"{arrow(cells)}\ufe0e",
        "transform": f"translate({10 * column + 10} {10 * row + 10}) rotate({angle:.0f}) scale(10)",
        "outline": f"M0-.4h{dist(cells[0], cells[-1]):.2f}a.4.4 0 0 1 0 .8H0a.4.4 0 0 1 0-.8",
    }
