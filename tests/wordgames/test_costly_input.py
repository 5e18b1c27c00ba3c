"""Input that would cost seconds of CPU is refused before that work is done."""

import unicodedata
from io import BytesIO
from itertools import count

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from openpyxl.styles import Font

from puzzles.wordsearch import class_sets
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.publishing import in_force
from puzzles.wordsearch.reader.grids import BadGrid, grid_text
from puzzles.wordsearch.reader.word_lists import read_list
from wordgames.core.phrases import CannotPrint, Complaint
from wordgames.core.text import normalise
from wordgames.lexicon.tables import workbooks

PILE = "a" + "\u0301\u0316" * 2000
TOO_MANY = "more than 30 accents"


@pytest.fixture
def longest_normalised(monkeypatch):
    lengths, real = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or real(form, text)
    )
    return lambda: max(lengths)


def workbook(cells, styled=()):
    book, file = Workbook(), BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    for place in styled:
        book.active[place].font = Font(bold=True)
    book.save(file)
    return file.getvalue()


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "field", "upload"),
    [
        *(("/wordsearch/make/", field, None) for field in ("title", "words", "message")),
        *(("/wordsearch/solve/", field, None) for field in ("grid", "words")),
        ("/wordsearch/make/", "file", PILE.encode()),
        ("/wordsearch/make/", "file", workbook({"A1": PILE})),
        ("/wordsearch/solve/", "grid_file", PILE.encode("utf-16")),
        ("/wordsearch/solve/", "words_file", PILE.encode()),
    ],
)
def test_a_pile_of_accents_is_never_normalised(client, longest_normalised, path, field, upload):
    reply = client.post(path, {field: SimpleUploadedFile("a.txt", upload) if upload else PILE})
    assert (reply.status_code, TOO_MANY in reply.text) == (400, True)
    assert longest_normalised() < 200


@pytest.mark.parametrize(
    "text", [PILE, "a" + "\u0301\u200b\u0316" * 20, "a" + "\u0f73" * 31, "!" * 99 + PILE]
)
def test_no_disguise_hides_a_pile(text):
    with pytest.raises(Complaint, match=TOO_MANY):
        normalise(text)


@pytest.mark.parametrize("text", ["e\u0302\u0301 " * 99, "❤️" * 99, "─" * 99, "क़्षि" * 99])
def test_much_accented_text_and_runs_of_symbols_are_no_pile(text):
    assert normalise(text) == unicodedata.normalize("NFC", text)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "field", "cause"),
    [("make", "title", "at most 60 characters"), ("solve", "grid", "too much text")],
)
def test_a_length_is_checked_before_normalising(client, longest_normalised, path, field, cause):
    reply = client.post(f"/wordsearch/{path}/", {field: "é" * 300_000})
    assert (reply.status_code, cause in reply.text) == (400, True)
    assert longest_normalised() < 200


@pytest.fixture
def cells_read(monkeypatch):
    """Counts each row that is walked, and each of its cells."""
    total, real = [0], workbooks._records

    def counting(*given):
        for number, cells in real(*given):
            total[0] += 1 + len(cells)
            yield number, cells

    monkeypatch.setattr(workbooks, "_records", counting)
    return lambda: total[0]


@pytest.mark.parametrize("read", [read_list, grid_text])
def test_a_spreadsheets_last_cell_is_refused_unread(read, cells_read):
    with pytest.raises(Complaint, match="as far down as row 1,048,576"):
        read(workbook({"XFD1048576": "wren"}))
    assert cells_read() == 0


def test_an_empty_formatted_cell_far_down_costs_nothing(cells_read):
    listed = read_list(workbook({"A1": "wren", "A2": "heron"}, styled=["XFD1048576"]))
    assert (listed.words, cells_read()) == (("wren", "heron"), 4)


def test_rows_that_reach_the_last_column_are_soon_refused(cells_read):
    with pytest.raises(BadGrid):
        grid_text(workbook({f"XFD{row}": "a" for row in range(1, 400)}))
    assert cells_read() < 300_000


@pytest.mark.django_db
def test_a_class_set_that_would_overrun_is_refused_as_soon_as_that_shows(monkeypatch):
    search, clock = in_force("animals/birds", None, Difficulty.EASY), count(0, 0.25)
    monkeypatch.setattr(class_sets, "thread_time", lambda: next(clock))  # A grid takes 0.25 s.
    with pytest.raises(CannotPrint, match="too much work for 40 grids") as refusal:
        class_sets.sheets_of(search, "", 40, False)
    assert next(clock) <= 1.5
    advised = refusal.value.values["made"]
    assert len(class_sets.sheets_of(search, "", advised, False)) == advised > 5
