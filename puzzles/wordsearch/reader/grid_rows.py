"""Splits each line of a pasted grid into cells, however they are separated or numbered."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from string import ascii_uppercase

from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.puzzle import OUTSIDE

HOLES = ".·•*#_-–—■□█"
_DELIMITERS = "\t,;|"
_BARS = str.maketrans("│┃║¦，、", "||||,,")
_QUOTES = re.compile(r"""["“”\[\]]|(?<!\w)'|'(?!\w)""")
_RULE = re.compile(r"(?=.*(?:[-=_~`]{3}|[─━═]|-\+))[-=_~`+:|,;\s\u2500-\u257f]+|sep=.[,;\s]*")
_NUMBER = re.compile(r"[ |]*(?:(?:row|fila) ?)?(\d{1,3})(?:([.):])[\t,;|]?| *[\t,;|]| )", re.I)


class Style(Enum):
    APART = auto()  # C A T, or C,A,T
    JOINED = auto()  # CAT
    GROUPED = auto()  # CAT DOG: a row with a hole in it, or only a title
    PROSE = auto()


@dataclass(frozen=True)
class Row:
    number: int  # of the line, from 1
    style: Style
    cells: str  # as typed, with OUTSIDE for each hole that is marked
    layout: str  # the line, if only its spaces can show where holes are
    gap: int  # blank lines above it

    @property
    def indent(self) -> int:
        text = self.layout or self.cells
        return len(text) - len(text.lstrip())

    @property
    def case(self) -> tuple[bool, bool]:
        return self.cells != self.cells.lower(), self.cells != self.cells.upper()


def capitals(text: str) -> str:
    """The text in grid letters, one for each character, so that ß stays in its cell."""
    return "".join(letter if len(letter := grid_letters(c)) == 1 else c for c in text)


def rows_of(lines: list[str]) -> tuple[list[Row], set[int]]:
    """The lines that hold something, and the numbers of those that began with a row number."""
    texts = {at: _QUOTES.sub("", line.translate(_BARS)) for at, line in enumerate(lines, 1)}
    rules = {at for at, text in texts.items() if _RULE.fullmatch(text)}
    filled = {at: t for at, t in texts.items() if at not in rules and t.strip(f" {_DELIMITERS}")}
    numbered = _unnumbered(filled)
    lettered = sum(map(str.isalpha, whole := "".join(filled.values()))) > len(
        re.findall(r"\d", whole)
    )
    rows, last = [], 0
    for at, text in (filled | numbered).items():
        if not _heads_columns(text, lettered, bool(numbered) and at not in numbered):
            rows.append(_row(at, text, gap=at - last - 1))
        last = at
    return rows, set(numbered)


def _unnumbered(texts: dict[int, str]) -> dict[int, str]:
    """Lines whose first numbers count up from 0 or 1, with those numbers taken off."""
    runs: list[list[tuple[int, re.Match[str]]]] = [[]]
    for at, text in texts.items():
        found = _NUMBER.match(text)
        if found and runs[-1] and int(found[1]) == int(runs[-1][-1][1][1]) + 1:
            runs[-1].append((at, found))
        else:
            runs.append([(at, found)] if found and int(found[1]) < 2 else [])
    bare = {}
    for run in runs:
        rest = "".join(found.string[found.end() :] for _, found in run)
        # In a grid of digits, a first column of 1, 2, 3 may be the puzzle's own.
        if len(run) > 1 and (run[0][1][2] or len(run) > 9 or any(map(str.isalpha, rest))):
            for at, found in run:
                text = found.string[found.end() :]
                delimited = any(mark in text for mark in _DELIMITERS)
                opening = "|" if text.rstrip().endswith("|") else ""
                bare[at] = opening + text if delimited else " " * found.end() + text
    return bare


def _heads_columns(text: str, lettered: bool, rows_numbered: bool) -> bool:
    marks = re.findall(r"\w+", text[:1000].upper())
    if len(marks) < 3:
        return False
    if rows_numbered and "".join(marks) == ascii_uppercase[: len(marks)]:
        return True
    counts = [[str(at + first) for at in range(len(marks))] for first in (0, 1)]
    return (lettered or rows_numbered) and any(
        marks in (count, [number[-1] for number in count]) for count in counts
    )


def _row(number: int, text: str, gap: int) -> Row:
    delimiter = max(_DELIMITERS, key=text.count)
    if delimiter in text:
        inner = text.strip()
        framed = delimiter == "|" and inner[0] == "|" == inner[-1]
        fields = [field.strip() for field in (inner[1:-1] if framed else text).split(delimiter)]
        filled = [field for field in fields if field]
        if len(fields) > 1 and filled and all(len(field) == 1 for field in filled):
            return Row(number, Style.APART, _holed("".join(f or OUTSIDE for f in fields)), "", gap)
        text = re.sub(f"[{_DELIMITERS}]", " ", text)
    parts = text.split()
    cells = _holed("".join(parts))
    singles = sum(len(part) == 1 for part in parts)
    if len(parts) > 1 and 3 * singles >= 2 * len(parts) and 2 * singles >= len(cells):
        style = Style.APART
    elif len(parts) == 1:
        style = Style.JOINED if _stray(cells) <= len(cells) // 8 else Style.PROSE
    else:
        style = Style.PROSE if _stray(cells) or delimiter in ",;" else Style.GROUPED
    return Row(number, style, cells, text.rstrip(), gap)


def _holed(cells: str) -> str:
    return "".join(OUTSIDE if cell in HOLES else cell for cell in cells)


def _stray(cells: str) -> int:
    return sum(not cell.isalnum() and cell != OUTSIDE for cell in cells)
