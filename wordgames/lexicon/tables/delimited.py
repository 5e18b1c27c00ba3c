"""Splits text into lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from wordgames.lexicon.tables.cells import MARKER
from wordgames.lexicon.tables.headings import is_form_line
from wordgames.lexicon.tables.table import Limits, Line

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)
_ARROW = r"(?<=[^-=<])<?[-=–—]{1,3}>|(?<=.)[→⇒⟶➔➜➡↔]\ufe0f?|(?<=[^:/])/{2,9}|(?<=[^:]):{2,3}(?!:)"
_CLUE = re.compile(rf"{_ARROW}|\s(?:[-–—=]{{1,3}}|[~>])\s|:\s(?=\s*\S)|—|：")
_SEPARATOR = re.compile(rf"([\t;,|，、；،])|{_CLUE.pattern}")
_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)|\[[^\[\]]*\]')
_SAMPLE = 500


def split_text(text: str, limits: Limits, delimiter: str = "") -> tuple[list[Line], str]:
    """The lines that hold something, and their delimiter, which is empty for "word - clue"."""
    limits.check_rows(sum(1 for _ in re.finditer(r"[^\s,;][^\n]*", text)), with_titles=True)
    lines = text.split("\n")
    if declared := _DECLARED.match(lines[0]):
        delimiter, lines[0] = declared[1], ""
    elif not delimiter:
        delimiter = _delimiter(lines)
    if not delimiter:
        numbered = enumerate(lines, 1)
        return tidy((number, _at_clue(line)) for number, line in numbered if line), ""
    try:
        return tidy(_records(lines, delimiter)), delimiter
    except csv.Error:  # A stray quote must not swallow the lines after it.
        numbered = enumerate(lines, 1)
        return tidy((at, _alone(line, delimiter)) for at, line in numbered if line), delimiter


def tidy(records: Iterable[tuple[int, list[str]]]) -> list[Line]:
    lines = []
    for number, record in records:
        if any(record) and any(cells := [" ".join(cell.split()) for cell in record]):
            while not cells[-1]:
                cells.pop()
            lines.append(Line(number, cells))
    return lines


def _delimiter(lines: list[str]) -> str:
    """The likeliest delimiter. Each line votes for its first, as a later one may be in a clue."""
    votes: Counter[str] = Counter()
    sample = [line[:2000] for line in islice(filter(str.strip, lines), _SAMPLE)]
    sample = [line for line in sample if not is_form_line(line.strip())]
    tabbed = 0
    for line in sample:
        line = _QUOTED.sub("x", line.strip()[_after_marker(line.strip()) :])
        tabbed += "\t" in line
        if found := _SEPARATOR.search(line):
            votes[found[1] or ""] += 1
    if 2 * tabbed > len(sample):
        return "\t"
    # A tie goes to the later line, as the earlier may be a title.
    return max(reversed(votes), key=votes.__getitem__, default="\t")


def _after_marker(line: str) -> int:
    return found.end() if (found := MARKER.match(line)) else 0


def _at_clue(line: str) -> list[str]:
    line = line.strip()
    if line[:1] == '"' == line[-1:] and '"' not in line[1:-1].replace('""', ""):
        return [line[1:-1].replace('""', '"')]
    found = _CLUE.search(line, _after_marker(line))
    return [line[: found.start()], line[found.end() :]] if found else [line.removesuffix(" -")]


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    for record in reader:
        if record:
            yield number, record
        number = reader.line_num + 1


def _alone(line: str, delimiter: str) -> list[str]:
    try:
        return next(_records([line.rstrip()], delimiter), (0, [""]))[1]
    except csv.Error:
        return line.split(delimiter)
