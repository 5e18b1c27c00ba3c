"""Rosters as teachers paste them, and as school systems save them."""

import pytest

from accounts.classes.name_lists import read_names
from wordgames.lexicon.tables import write_xlsx

NAMES = ["Ana Núñez", "Ben O’Neil"]
ROWS = [
    ["ID", "Surname", "Forename", "DOB", "Parent email"],
    ["17", "Núñez", "Ana", "2018-01-02", "a@example.test"],
    ["18", "O’Neil", "Ben", "2018-03-04", "b@example.test"],
]


def joined(delimiter):
    return "\r\n".join(map(delimiter.join, ROWS)) + "\r\n"


@pytest.mark.parametrize(
    "source",
    [
        "Ana Núñez\n\n Ben  O’Neil \n",
        "1. Ana Núñez\n2. Ben O’Neil",
        "Núñez, Ana\nO’Neil, Ben",
        '"Núñez, Ana"\n"O’Neil, Ben"',
        "Name\nAna Núñez\nBen O’Neil",
        'Class list\nStudent Name,Year\n"Núñez, Ana",4\n"O’Neil, Ben",4',
        "Nombre;Apellidos\nAna;Núñez\nBen;O’Neil",
        joined(",").encode("cp1252"),
        joined(";").encode("utf-8-sig"),
        joined("\t").encode("utf-16"),
        write_xlsx(ROWS),
    ],
    ids=range(11),
)
def test_it_reads_like_a_clean_list(source):
    read = read_names(source)
    assert (read.names, read.is_a_guess) == (NAMES, False)


@pytest.mark.parametrize(
    "source",
    [
        "Year 4:\nAna Núñez\nBen O’Neil",
        "17\tAna\tNúñez\tF\n18\tBen\tO’Neil\tM",
        "Ana Núñez,a@example.test\nBen O’Neil,b@example.test",
    ],
)
def test_a_guess_says_that_it_is_one(source):
    read = read_names(source)
    assert (read.names, read.is_a_guess) == (NAMES, True)


def test_numbers_and_formulas_are_names_and_columns_can_be_chosen():
    assert read_names("Pupil 1\nPupil 2\n=SUM(A1)").names == ["Pupil 1", "Pupil 2", "=SUM(A1)"]
    assert read_names("Núñez\tAna\nO’Neil\tBen", [1, 0]).names == NAMES
