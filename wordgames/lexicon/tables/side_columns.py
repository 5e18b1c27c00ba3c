"""Handles the columns beside a list's entries: numbers, codes and parts of speech."""

import re
from collections.abc import Sequence

from wordgames.lexicon.tables.grammar import names_parts
from wordgames.lexicon.tables.table import Column, Line

_NUMBER = re.compile(r"'?\(?(\d{1,3})[.)]?")
_CODE = re.compile(r"(?=.*\d)[\w#./-]{1,20}|\w{1,10} \d{1,3}")
_SAMPLE = 500


def unfolded(lines: list[Line]) -> list[Line]:
    """Puts a numbered table in one column, if it has several: "1, knee, 3, wrap"."""
    if not any(len(line.cells) > 3 for line in lines[:_SAMPLE]):
        return lines
    items: list[tuple[int, Line]] = []
    above: list[Line] = []
    below: list[Line] = []
    for line in lines:
        cells, half = line.filled, len(line.filled) // 2
        if not _NUMBER.fullmatch(cells[0]):
            twice = cells[:half] == cells[half:]
            (below if items else above).append(Line(line.number, cells[:half]) if twice else line)
            continue
        for cell in cells:
            if found := _NUMBER.fullmatch(cell):
                items.append((int(found[1]), Line(line.number, [found[1]])))
            else:
                items[-1][1].cells.append(cell)
    numbers = sorted(number for number, _ in items)
    folded = len(items) > len(lines) - len(above) - len(below)
    if not folded or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return lines
    if len(filled := [line for _, line in sorted(items) if line.cells[1:]]) < 0.7 * len(items):
        return lines
    return above + filled + below


def side_columns(body: list[Line], columns: Sequence[Column], glue: str) -> list[int]:
    """The places of the columns that hold no entries: codes before them, or their grammar."""
    rows = [line.cells for line in body[:_SAMPLE]]
    if len(rows) < 2 or min(map(len, rows)) < 2:
        return []
    width = min(3, max(map(len, rows)))
    found = [0] if _has_codes(rows, table=width > 2 and not glue) else []
    if len(columns) == 2 and columns[1].prose and max(map(len, rows)) > 2 + len(found):
        for at in (len(found) + 1, len(found) + 2):
            cells = [row[at] for row in rows if row[at:] and row[at]]
            if 2 * len(cells) > len(rows) and sum(map(names_parts, cells)) >= 0.6 * len(cells):
                return [*found, at]
    return found


def _has_codes(rows: list[list[str]], table: bool) -> bool:
    firsts, seconds = [row[0] for row in rows], [row[1] for row in rows]
    if not all(cell[:1].isalpha() and len(cell.split()) < 3 for cell in seconds):
        return False
    if any(map(names_parts, seconds)) or len(set(seconds)) < 0.8 * len(seconds):
        return False
    if not all(map(_CODE.fullmatch, firsts)):
        return table and len(rows) > 2 and len(set(firsts)) == 1  # a unit's name, say
    # In a pair, "H2O, water" and "1066, Hastings" are entries.
    shapes = {re.sub(r"\d", "", cell) for cell in firsts}
    return table or (len(shapes) == 1 and shapes != {""})
