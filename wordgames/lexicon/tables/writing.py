"""Writes CSV and xlsx whose text a spreadsheet keeps as text, and `read_table` reads back."""

import csv
from collections.abc import Iterable, Sequence
from datetime import date
from io import BytesIO, StringIO
from typing import Any

from wordgames.lexicon.tables.cells import guarded, needs_guard

Cell = str | int | date
_COLUMN_WIDTH = 14  # Excel shows a date that doesn't fit as a row of hashes.


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """The rows as CSV, with a byte order mark, without which Excel doesn't read UTF-8."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook  # Slow to import, and few requests need it.
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("List")
    sheet.sheet_format.defaultColWidth = _COLUMN_WIDTH

    def text_cell(text: str) -> Any:
        text = ILLEGAL_CHARACTERS_RE.sub(" ", text)
        if not needs_guard(text):
            return text or None
        kept = WriteOnlyCell(sheet, text)
        kept.data_type, kept.number_format, kept.quotePrefix = "s", "@", True
        return kept

    for row in rows:
        sheet.append([text_cell(cell) if isinstance(cell, str) else cell for cell in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()
