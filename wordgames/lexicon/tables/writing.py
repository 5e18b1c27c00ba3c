"""Writes CSV and xlsx whose cells a spreadsheet keeps as text, and `read_table` reads back."""

import csv
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import Any

from wordgames.lexicon.tables.cells import guarded, needs_guard


def write_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """The rows as CSV, with a byte order mark, without which Excel doesn't read UTF-8."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[str]]) -> bytes:
    from openpyxl import Workbook  # Slow to import, and few requests need it.
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("List")

    def cell(text: str) -> Any:
        text = ILLEGAL_CHARACTERS_RE.sub(" ", text)
        if not needs_guard(text):
            return text or None
        kept = WriteOnlyCell(sheet, text)
        kept.data_type, kept.number_format, kept.quotePrefix = "s", "@", True
        return kept

    for row in rows:
        sheet.append([cell(text) for text in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()
