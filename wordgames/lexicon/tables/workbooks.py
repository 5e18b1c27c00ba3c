"""Reads an xlsx file's first sheet that holds anything."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from wordgames.core.phrases import Grouped, Phrase
from wordgames.core.sizes import MB
from wordgames.core.text import normalise
from wordgames.lexicon.tables.cells import guarded
from wordgames.lexicon.tables.delimited import tidy
from wordgames.lexicon.tables.table import BadTable, Limits, Line

SAVE_AS = Phrase("Save it as xlsx, CSV or plain text, or paste the list.")
_OTHER_ARCHIVES = {
    "word/document.xml": Phrase("a Word document"),
    "ppt/presentation.xml": Phrase("a PowerPoint file"),
    "content.xml": Phrase("an OpenDocument file"),
    "xl/workbook.bin": Phrase("a binary Excel workbook"),
    "Index/Document.iwa": Phrase("a Numbers or Pages file"),
}
_MARKUP = 12  # A sheet's XML may be this many times the limit on its text.
_SPREAD = 20  # With the gaps between them, a list may reach this many times its limit of rows.
_TEXT = re.compile(rb"<(?:\w{1,8}:)?t(?: [^<>]*)?>([^<]+)")
_ROW_END = re.compile(rb"</(?:\w{1,8}:)?row>")
_ROW_NUMBER = re.compile(rb"""<(?:\w{1,8}:)?row\s(?:[^<>]{0,400}?\s)?r=["'](\d{1,9})""")
_VALUE = re.compile(rb"</(?:\w{1,8}:)?[vt]>")


def unreadable(kind: Phrase) -> BadTable:
    return BadTable("That is %(kind)s, which can’t be read. %(advice)s", kind=kind, advice=SAVE_AS)


def split_workbook(raw: bytes, limits: Limits) -> tuple[list[Line], list[Phrase]]:
    """The lines, and a note if other sheets were left out."""
    from openpyxl import load_workbook  # Slow to import, and few requests need it.

    try:
        with ZipFile(BytesIO(raw)) as archive:
            last_row = _measure(archive, limits)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                if lines := tidy(_records(sheet, last_row, limits)):
                    note = Phrase("Only the sheet “%(sheet)s” was read.", sheet=sheet.title)
                    return lines, [note] if len(sheets) > 1 else []
    except BadTable:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each have their own.
        raise BadTable("That spreadsheet is damaged. %(advice)s", advice=SAVE_AS) from error
    return [], []


def _measure(archive: ZipFile, limits: Limits) -> int:
    """Applies the limits before any XML is parsed, and gives the last row that holds a value."""
    names = archive.namelist()
    if "xl/workbook.xml" not in names:
        kinds = (kind for name, kind in _OTHER_ARCHIVES.items() if name in names)
        raise unreadable(next(kinds, Phrase("a zip file")))
    unpacked = sum(part.file_size for part in archive.infolist())
    limits.check_unpacked(unpacked, most=max(_MARKUP * limits.size, 2 * MB))
    if b"purl.oclc.org/ooxml/spreadsheetml" in archive.read("xl/workbook.xml"):
        raise BadTable(
            "That is a Strict Open XML spreadsheet, which can’t be read. "
            "Save it as an ordinary Excel workbook or as CSV, or paste the list."
        )
    text = last_row = 0
    for name in set(names):
        xml = archive.read(name)
        if "sheets/" in name or "sharedstrings" in name.lower():
            filled = _filled_rows(xml)
            limits.check_rows(len(filled), with_titles=True)
            last_row = max([last_row, *filled])
            text += sum(map(len, _TEXT.findall(xml)))
        elif name.endswith(".xml"):
            limits.check_unpacked(len(xml) if len(xml) > MB else 0)
    limits.check_unpacked(text)
    if last_row > _SPREAD * limits.rows:  # Every empty row above it would be walked.
        raise BadTable(
            "That spreadsheet has a cell as far down as row %(row)s. Clear it, or move it up.",
            row=Grouped(last_row),
        )
    return last_row


def _filled_rows(xml: bytes) -> list[int]:
    """The numbers of the rows that hold a value. A row need not state its number."""
    filled, number = [], 0
    for row in _ROW_END.split(xml):
        stated = _ROW_NUMBER.findall(row)
        number = int(stated[-1]) if stated else number + 1 + row.count(b"row/>")
        if _VALUE.search(row):
            filled.append(number)
    return filled


def _records(sheet: Any, last_row: int, limits: Limits) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    size = 0
    for number, row in zip(range(1, last_row + 1), sheet.iter_rows(), strict=False):
        cells = [_text(cell) for cell in row]
        # One stored text may fill any number of cells, and one cell may lie far to the right.
        size += sum(map(len, cells)) + len(cells)
        limits.check_unpacked(size)
        yield number, cells


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(truth):  # Someone typed the word "true".
            return str(truth).lower()
        case float(number) if number.is_integer():
            return str(int(number))
        case datetime() as moment:
            return str(moment).removesuffix(" 00:00:00")
        case value:
            text = normalise(str(value).replace("_x000D_", " "), BadTable)
            return guarded(text) if cell.style_array.quotePrefix else text
