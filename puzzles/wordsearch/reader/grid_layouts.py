"""Rewrites a worksheet's layouts as a plain grid: a list at its side, or one letter to a line."""

import re
from itertools import groupby
from math import isqrt

from puzzles.wordsearch.engine.puzzle import MAX_SIZE
from puzzles.wordsearch.engine.word_finder import Finder
from puzzles.wordsearch.reader.grid_rows import Style, capitals, rows_of
from wordgames.core.phrases import Phrase

FEWEST_LETTERS = 9  # on lines of their own, to be a grid
_FEWEST_ROWS = 3
_LONGEST_LINE = 400
_GAP = r"[\s,;|]"
_SPACED = re.compile(rf"(?<![^\s,;|])[^\W\d_](?:{_GAP}{{1,3}}[^\W\d_](?![^\s,;|])){{2,}}")
_FIRST = re.compile(r"^\s*[^\W\d_]{4,}(?=\s*$| {2}| ?[\t,;|])")
_LAST = re.compile(r"(?<![^\s,;|])[^\W\d_]{4,}\s*$")
_WORD = re.compile(r"[^\W\d_]{3,}")


def lone_letters(lines: list[str]) -> range:
    """The longest stretch of lines that hold one letter each, if it could be a whole grid."""
    filled = [(at, line.strip()) for at, line in enumerate(lines) if line.strip()]
    runs = groupby(filled, key=lambda one: len(one[1]) == 1 and one[1].isalpha())
    best = max((list(run) for lone, run in runs if lone), key=len, default=[])
    return range(best[0][0], best[-1][0] + 1) if len(best) >= FEWEST_LETTERS else range(0)


def likely_width(lines: list[str]) -> int | None:
    """The width of lone letters: what blank lines mark out, or else a square's."""
    groups = [len(list(run)) for full, run in groupby(lines, lambda x: bool(x.strip())) if full]
    if len(groups) > 1 and len(set(groups)) == 1 and groups[0] > 1:
        return groups[0]
    return side if (side := isqrt(sum(groups))) ** 2 == sum(groups) else None


def list_moved_below(lines: list[str]) -> tuple[list[str], list[Phrase]]:
    """Moves a list from beside the grid. It is one only if its words are in the grid."""
    for pattern in (_SPACED, _FIRST, _LAST):
        parts = [(at, *_parted(line, pattern)) for at, line in enumerate(lines) if line.strip()]
        for width, group in groupby(parts, key=lambda part: len(part[1])):
            run = list(group)
            if not (0 < width <= MAX_SIZE and _FEWEST_ROWS <= len(run) <= MAX_SIZE):
                continue
            sides = [side for _, _, side in run if side]
            finder = Finder([capitals(row) for _, row, _ in run])
            there = [side for side in sides if _holds_a_word(side, finder)]
            if there and 3 * len(there) >= len(sides):
                rows = [" ".join(row) for _, row, _ in run]
                below = [line.strip("\t,;| ") for line in lines[run[-1][0] + 1 :]]
                note = Phrase("The words beside the grid were read as a list below it.")
                return [*lines[: run[0][0]], *rows, "", *sides, *below], [note]
    return lines, []


def other_grid(lines: list[str], finder: Finder) -> range:
    """The lines of a second grid: rows of one width, mostly not words of the first."""
    rows, _ = rows_of(lines)
    for (style, width), group in groupby(rows, key=lambda row: (row.style, len(row.cells))):
        run = list(group)
        if style not in (Style.APART, Style.JOINED) or len(run) < _FEWEST_ROWS or width < 3:
            continue
        cells = [row.cells[:MAX_SIZE] for row in run[:MAX_SIZE]]
        if 2 * sum(finder.count(row) > 0 for row in cells) < len(cells):
            return range(run[0].number - 1, run[-1].number)
    return range(0)


def _parted(line: str, pattern: re.Pattern[str]) -> tuple[str, str]:
    """A line's row of letters, and what stands beside it."""
    if len(line) > _LONGEST_LINE or not (found := pattern.search(line)):
        return "", ""
    sides = (side.strip("\t,;| ") for side in (line[: found.start()], line[found.end() :]))
    return re.sub(_GAP, "", found[0]), "\t".join(side for side in sides if _WORD.search(side))


def _holds_a_word(side: str, finder: Finder) -> bool:
    return any(finder.count(word) for word in _WORD.findall(side)[:5])
