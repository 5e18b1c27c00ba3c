"""Puts the lines' cells under the caller's columns."""

from collections.abc import Sequence
from dataclasses import replace

from wordgames.core.phrases import Phrase
from wordgames.lexicon.tables.cells import MARKER, bare, is_only_marker, unmarked
from wordgames.lexicon.tables.headings import column_named, is_beside_words
from wordgames.lexicon.tables.side_columns import side_columns
from wordgames.lexicon.tables.table import BadTable, Column, Limits, Line, Row, Table

_SAMPLE = 500


def under_header(header: Line, body: list[Line], columns: Sequence[Column], glue: str) -> Table:
    """Reads by the header's names. `glue` rejoins prose split at its commas, or is empty."""
    places: dict[str, int] = {}
    unknown = []
    named = _named(header, columns)
    for at, (cell, column) in enumerate(zip(header.cells, named, strict=True)):
        if column and column.name in places:
            raise BadTable(
                "Row %(row)s has two columns for the %(column)s: "
                "“%(first)s” and “%(second)s”. Remove or rename one.",
                row=header.number,
                column=Phrase(column.name),
                first=header.cells[places[column.name]],
                second=cell,
            )
        if column:
            places[column.name] = at
        elif cell:
            unknown.append(f"“{cell[:40]}”")
    last = named[-1]
    body = [line for line in body if line.cells != header.cells]  # It may head every page.
    width = len(header.cells)
    if last and last.prose and glue:
        body = _rejoined(body, width, glue)
    note = Phrase("These columns were left out: %(columns)s.", columns=", ".join(unknown[:10]))
    notes = [note] if unknown else []
    ordered = {column.name: places[column.name] for column in columns if column.name in places}
    names = [*(header.cells[at] for at in ordered.values()), *_spare(header.cells, ordered)]
    rows = _rows(body, ordered, width)
    return Table(tuple(ordered), rows, notes, left_out=[Line(header.number, names)])


def _named(header: Line, columns: Sequence[Column]) -> list[Column | None]:
    """The column under each of the header's cells. "Back" stands in for missing meanings."""
    named = [column_named(cell, columns) for cell in header.cells]
    if columns[1:] and columns[1].prose and columns[1] not in named:
        for at, cell in enumerate(header.cells):
            if not named[at] and is_beside_words(cell):
                named[at] = columns[1]
                break
    return named


def without_header(body: list[Line], columns: Sequence[Column], glue: str, limits: Limits) -> Table:
    body = _less_margin(body)
    side = side_columns(body, columns, glue)
    if not side:
        return _by_position(body, columns, glue, limits)
    aside = {at: [cells[i] if i < len(cells) else "" for i in side] for at, cells in body}
    rest = [Line(at, [c for i, c in enumerate(cells) if i not in side]) for at, cells in body]
    table = _by_position([line for line in rest if line.filled], columns, glue, limits)
    notes = [
        Phrase("The column that starts with “%(text)s” was left out.", text=text[:40])
        for text in aside[body[0].number]
    ]
    rows = [row._replace(spare=[*aside[row.number], *row.spare]) for row in table.rows]
    return replace(table, rows=rows, phrases=notes + table.phrases)


def _by_position(body: list[Line], columns: Sequence[Column], glue: str, limits: Limits) -> Table:
    key = columns[0].name
    width = max((len(line.cells) for line in body), default=1)
    if width > 1 and (
        columns[0].everywhere or _runs_on(body[:_SAMPLE], columns, commas=glue == ", ")
    ):
        limits.check_rows(sum(len(line.filled) for line in body))
        entries = [Line(line.number, [cell]) for line in body for cell in line.filled]
        note = Phrase("Every item of a row was read as a %(column)s.", column=Phrase(key))
        return Table((key,), _rows(entries, {key: 0}, 1), [note] if len(body) > 1 else [])
    places = {column.name: at for at, column in enumerate(columns[: min(width, 2)])}
    notes = []
    if width > 2 and len(columns) > 2 and columns[1].prose:
        return _with_third(body, columns[:3], glue)
    if len(places) == 2 and columns[1].prose and glue:
        body = _rejoined(body, 2, glue)
    elif width > len(places):
        notes.append(_all_but(*map(Phrase, places)))
    if len(places) == 2 and not (columns[1].choices or columns[1].required):
        second = Phrase(columns[1].name)
        notes.append(Phrase("The second item of a row was read as the %(column)s.", column=second))
    rows = _rows(body, places, width)
    # Sentences beside an entry are examples or remarks. Single words may be more entries.
    lost = sum(any(cell.isalpha() and cell[1:] for cell in row.spare) for row in rows)
    short = all(len(cell.split()) < 3 for line in body for cell in line.cells)
    return Table(tuple(places), rows, notes, doubtful=short and lost > 0)


def _all_but(first: Phrase, second: Phrase | None = None) -> Phrase:
    if not second:
        return Phrase("With no header, all but the %(column)s was left out.", column=first)
    return Phrase(
        "With no header, all but the %(first)s and the %(second)s was left out.",
        first=first,
        second=second,
    )


def _with_third(body: list[Line], columns: Sequence[Column], glue: str) -> Table:
    """Reads three columns. The third is known by its choices, and may precede the prose."""
    key, prose, third = (column.name for column in columns)
    choices = columns[2].choices
    lines, rejoined, cut = [], [], []
    for number, (entry, *rest) in body:
        found = (at for at, cell in enumerate(rest) if bare(cell).lower() in choices)
        at = next(found, len(rest)) if len(rest) > 1 else len(rest)
        text, spare = (rest[:at], rest[at + 1 :]) if at else (rest[1:], [])
        if len(text) > 1 and glue:
            rejoined.append(number)
        if spare or (len(text) > 1 and not glue):
            cut.append(number)
        lines.append(Line(number, [entry, glue.join(text if glue else text[:1]), *rest[at:][:1]]))
    places, notes = {key: 0, prose: 1}, []
    if named := [line.number for line in lines if len(line.cells) > 2]:
        places[third] = 2
        notes.append(f"With no header, a {third} was recognised in {_row_names(named)}.")
    if rejoined:
        notes.append(
            f"With no header, several items were joined as the {prose} in {_row_names(rejoined)}."
        )
    if cut:
        notes.append(
            f"With no header, all but the {' and the '.join(places)} was left out of "
            f"{_row_names(cut)}."
        )
    return Table(tuple(places), _rows(lines, places, 3), list(map(Phrase, notes)))


def _row_names(numbers: list[int]) -> str:
    return f"row {numbers[0]}" + (f" and {len(numbers) - 1:,} more" if numbers[1:] else "")


def _rejoined(body: list[Line], width: int, glue: str) -> list[Line]:
    return [
        Line(number, [*cells[: width - 1], glue.join(cells[width - 1 :])]) for number, cells in body
    ]


def _less_margin(body: list[Line]) -> list[Line]:
    """Drop indents, empty columns, and a column of numbers or bullets."""
    width = max((len(line.cells) for line in body), default=0)
    if width < 2:
        return body
    body = [_marker_joined(line) for line in _less_blanks(body)]
    used = sorted({at for line in body for at, cell in enumerate(line.cells) if cell})
    if len(used) < width <= 100:
        body = [Line(at, [cells[i] for i in used if i < len(cells)]) for at, cells in body]
    if all(len(line.filled) == 1 for line in body):
        return [Line(line.number, line.filled) for line in body]
    marks = [line.cells[0] for line in body if line.cells[0]]
    if marks and all(map(is_only_marker, marks)) and _counts_up(marks):
        return [Line(number, cells[1:]) for number, cells in body if len(cells) > 1]
    return body


def _less_blanks(body: list[Line]) -> list[Line]:
    """Empties the cells that are a line to write on."""
    lines = (Line(at, [cell if cell.strip("_ ") else "" for cell in cells]) for at, cells in body)
    return [line for line in lines if line.filled]


def _marker_joined(line: Line) -> Line:
    """Rejoins a number or bullet to its entry, since a word processor puts a tab between."""
    first, *rest = line.cells
    if rest and MARKER.fullmatch(f"{first} "):
        return Line(line.number, [f"{first} {rest[0]}", *rest[1:]])
    return line


def _counts_up(marks: list[str]) -> bool:
    """Whether these count up as row numbers do. The years in "1066, Hastings" don't."""
    numbers = [int(mark[:9]) for mark in marks[:2] if mark.isdecimal()]
    return not numbers or numbers[0] <= 1 or numbers[1:] == [numbers[0] + 1]


def _runs_on(lines: list[Line], columns: Sequence[Column], commas: bool) -> bool:
    """Is it "cat, dog, fox", with an entry in each cell, rather than a table?"""
    second = columns[1] if len(columns) > 1 else None
    later = unmarked([cell for line in lines for cell in line.cells[1:_SAMPLE] if cell])
    if not later or (second and second.required):
        return False
    if second and any(
        bare(cell).lower() in second.choices for line in lines for cell in line.cells[1:2]
    ):
        return len(lines) == 1 and len(later) > 2
    longest = max(2, *(len(cell.split()) for cell in unmarked([line.cells[0] for line in lines])))
    alike = [cell for cell in later if len(cell.split()) <= longest and not cell.isdecimal()]
    if len(alike) < 0.7 * len(later) or (len(later) > 3 and 2 * len(set(later)) <= len(later)):
        return len(lines) == 1 and len(later) > 3
    if len(lines) == 1 or not second or second.choices:
        return True
    # Three columns are more likely a table, unless they have commas, or only different words.
    single = sum(cell.isalpha() and len(cell) > 1 for cell in set(later))
    words = commas or (second.prose and single >= 0.8 * len(later))
    return 2 * sum(len(line.filled) > (2 if words else 3) for line in lines) >= len(lines)


def _spare(cells: list[str], places: dict[str, int]) -> list[str]:
    return [cell for at, cell in enumerate(cells) if at not in places.values()]


def _rows(body: list[Line], places: dict[str, int], width: int) -> list[Row]:
    by_column = [
        [cells[at] if at < len(cells) else "" for _, cells in body] for at in places.values()
    ]
    by_column[0] = unmarked(by_column[0])
    return [
        Row(
            line.number,
            dict(zip(places, map(bare, cells), strict=True)),
            len(line.cells) > width,
            _spare(line.cells, places) if width > len(places) else (),
        )
        for line, *cells in zip(body, *by_column, strict=True)
        if any(cells)
    ]
