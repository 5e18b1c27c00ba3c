from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from wordgames.lexicon.tables import BadTable, Column, Limits, read_table, write_csv, write_xlsx

COLUMNS = (Column("word"), Column("clue", prose=True))
RISKY = ["=1+1", "+a", "-ish", "@home", "true", "FALSE", "007", "1/2", "mar 1"]


def cells(source, **limits):
    rows = read_table(source, COLUMNS, Limits(**limits)).rows
    return [list(row.cells.values()) for row in rows]


def workbook(*rows):
    book, file = Workbook(), BytesIO()
    sheet = book.create_sheet()  # after an empty one
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def test_what_excel_made_booleans_and_numbers_is_text_again():
    source = workbook(
        ["My list"], [], [None, "Word", "Clue"], [None, True, 7.0], [None, False, 1.5]
    )
    assert cells(source) == [["true", "7"], ["false", "1.5"]]


def test_a_csv_that_excel_opened_into_one_column_is_split():
    assert cells(workbook(["word;clue"], ["wren;a bird"])) == [["wren", "a bird"]]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (lambda: b"<row><c><v>1</v></c></row>" * 200_100, "The limit is 200,000 rows"),
        (lambda: b"<t>" + b"a" * 5_300_000 + b"</t>", "unpacked, is too big. The limit is 5 MB"),
        (lambda: b" " * 64_000_000, "unpacked, is too big. The limit is 5 MB"),
    ],
)
def test_the_limits_hold_inside_a_workbook_before_it_is_parsed(sheet, message):
    with pytest.raises(BadTable, match=message):
        cells(archive({"xl/workbook.xml": "", "xl/worksheets/sheet1.xml": sheet()}))


def test_one_text_used_by_many_cells_counts_each_time():
    with pytest.raises(BadTable, match="unpacked, is too big"):
        cells(workbook(*[["a" * 9000]] * 10), size=20_000)


def test_a_word_document_is_named():
    with pytest.raises(BadTable, match="a Word document"):
        cells(archive({"word/document.xml": ""}))


def test_exported_cells_stay_text_in_a_spreadsheet():
    assert write_csv([RISKY]).decode("utf-8-sig") == ",".join(f'"\'{t}"' for t in RISKY) + "\r\n"
    (row,) = load_workbook(BytesIO(write_xlsx([RISKY]))).active.rows
    assert [(cell.value, cell.data_type) for cell in row] == [(text, "s") for text in RISKY]


PIECES = [*RISKY, *"\"'“”,;|#:•.- añ", "1. ", "word", " - ", "---", "//", "sep=", "_"]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map(
    lambda pieces: " ".join("".join(pieces).split()) or "wren"
)


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@pytest.mark.parametrize("width", [1, 2])
@settings(max_examples=60)
@given(rows=st.lists(st.lists(TEXT, min_size=2, max_size=2), min_size=1, max_size=12))
def test_an_export_is_read_back_unchanged(write, width, rows):
    rows = [row[:width] for row in rows]
    assert cells(write([["word", "clue"][:width], *rows])) == rows
