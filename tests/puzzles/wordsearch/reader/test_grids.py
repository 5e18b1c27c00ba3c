import json
import random
import unicodedata
from io import BytesIO

import pytest
from openpyxl import Workbook

from puzzles.wordsearch.reader.grids import BadGrid, read_grid

ROWS = ("ARAÑAX", "QWRENZ", "LEONKP", "BTUVDM", "OSOYHG")
HEART = (" AB CD ", "EFGHIJK", "LMNOPQR", " STUVW ", "  XYZ  ", "   A   ")
DIAMOND = ("  A  ", " BCD ", "EFGHI", " JKL ", "  M  ")


def written(between="", line="{row}", end="\n", rows=ROWS):
    return end.join(line.format(n=n, row=between.join(row)) for n, row in enumerate(rows, 1))


def workbook(rows, left=0):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append([None] * left + [cell.strip() or None for cell in row])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("between", ["", " ", "  ", "\t", ",", ", ", ";", "|", " | ", "\u00a0"])
@pytest.mark.parametrize("line", ["{row}", "  {row} ", "{n}. {row}", "{n}\t{row}", "{n} {row}"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\n\n"])
@pytest.mark.parametrize("around", ["{}", "Animals{end}{}{end}{end}wren{end}oso"])
def test_separators_numbers_and_surroundings(between, line, end, around):
    assert read_grid(around.format(written(between, line, end), end=end)).rows == ROWS


@pytest.mark.parametrize(
    "source",
    [
        written().lower(),
        unicodedata.normalize("NFD", written(" ")),
        written().replace("LEON", "LEÓN"),
        *(written(",").encode(name) for name in ["utf-8-sig", "utf-16", "utf-32", "cp1252"]),
        written('","', '"{row}"'),
        written(",", "{row},"),
        written(",", ",,{row},,"),
        written(" | ", "| {row} |", "\n+---+---+\n"),
        written(" │ ", "│ {row} │", "\n├───┼───┤\n"),
        "  1 2 3 4 5 6\n" + written(" ", "{n} {row}"),
        ",A,B,C,D,E,F\n" + written(",", "{n},{row}"),
        "W O R D S E A R C H\n\n" + written(" "),
        "MY PETS\n" + written() + "\nWREN\nOSO\nLEON",
        "ANIMAL\n\n" + written(" "),
        written() + "\n\nQWRENZ".replace("QWRENZ", "XAÑARA"),
        written(" ").replace("\nL", "\n\nL"),
        written().replace("\nL", "\n\nL"),
        written(" ").replace("W R", "WR"),
        "Name: ______\n```\n" + written() + "\n```\nFind these words:\nwren, oso, león",
        json.dumps({"grid": ROWS, "words": [{"word": "wren", "cells": []}]}),
        workbook([["Animals"], [], *ROWS, [], ["wren"]], left=2),
    ],
)
def test_grids_as_people_save_them(source):
    assert read_grid(source).rows == ROWS


@pytest.mark.parametrize("shape", [HEART, DIAMOND])
def test_shapes(shape):
    for between in ["", " ", "\t", ","]:
        text = written(between, rows=shape)
        trimmed = "\n".join(line.rstrip() for line in text.split("\n"))
        dotted = written(between, rows=[row.replace(" ", ".") for row in shape])
        for source in [text, trimmed, dotted, f"My shape\n\n{trimmed}\n\nBCD\nEFG"]:
            assert read_grid(source).rows == shape, source
    assert read_grid(workbook(shape)).rows == shape
    assert read_grid(json.dumps({"grid": shape})).rows == shape


def test_drawn_margins_keep_their_cells():
    rows = ("     ", "  AB ", " CDE ", "     ")
    assert read_grid(json.dumps({"grid": rows})).rows == rows


@pytest.mark.parametrize("rows", [("ΑΒΓΔ", "ΓΑΤΑ"), ("1234", "2905", "3771"), ("A1B", "2C3")])
@pytest.mark.parametrize("between", ["", " ", ","])
def test_other_alphabets_and_digits(rows, between):
    assert read_grid(written(between, rows=rows).lower()).rows == rows


@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
@pytest.mark.parametrize("at", range(5))
@pytest.mark.parametrize("length", [5, 7])
def test_a_ragged_grid_names_its_row(between, at, length):
    rows = list(ROWS)
    rows[at] = "JJFCJIJ"[:length]
    with pytest.raises(BadGrid, match=rf"Row {at + 1} .* length of {length}, but row . has 6"):
        read_grid(written(between, rows=rows))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (written() + "\nJJ", "Row 6 (JJ…) has a length of 2"),
        (written(rows=[*ROWS, "JJ", "FFF", "CCCCCI", "IIIIIC"]), "Row 6 (JJ…)"),
        ("", "no grid"),
        ("Hello there, how are you?", "no grid"),
        (("A" * 51 + "\n") * 3, "3 rows and 51 columns"),
        ("AB\n" * 51, "51 rows and 2 columns"),
        (written(" ").replace("K", "?"), "Row 3 has “?”"),
        (written().replace("K", "?"), "Row 3 has “?”"),
        (b"%PDF-1.7\nAB\nCD", "isn’t text"),
        (b"PK\x03\x04AB", "damaged"),
        (b"A" * 300_000, "256 KB"),
        ("AB\n" * 600, "500 lines"),
        ('{"grid": ["AB", "CD"]}\n' * 2, "more than one"),
    ],
)
def test_bad_input_names_its_cause(source, said):
    with pytest.raises(BadGrid) as caught:
        read_grid(source)
    assert said in str(caught.value)


def test_any_text_gives_a_rectangle_or_a_complaint():
    chance = random.Random(6)
    for _ in range(3000):
        text = "".join(chance.choices('ABab12ß  \n\n\t,|."-', k=chance.randrange(40)))
        try:
            rows = read_grid(text).rows
        except BadGrid:
            continue
        assert len(rows) > 1
        assert len(set(map(len, rows))) == 1
