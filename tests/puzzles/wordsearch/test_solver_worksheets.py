"""Grids as they are copied from worksheets, and correcting what the solver read."""

from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command

from puzzles.wordsearch.reader.grids import read_grid
from puzzles.wordsearch.solver import solve

pytestmark = pytest.mark.django_db
URL = "/wordsearch/solve/"
ROWS = ("CRABX", "QWZOV", "SEALK", "JPLMY", "TUNAB")
WORDS = ["CRAB", "SEAL", "TUNA"]
GRID = "\n".join(" ".join(row) for row in ROWS)
TWELVE = "cat dog fox owl hen pig cow ram bee ant elk yak".split()  # noqa: SIM905
WIDE = "\n".join(" ".join("q".join(TWELVE[at : at + 2]).upper()) for at in range(0, 12, 2))


def read(text, words=None):
    solution = solve(read_grid(text), words)
    return solution.rows, {answer.word: answer.count for answer in solution.answers}


def beside(layout, glue=" "):
    sides = [*WORDS, "", ""]
    return "\n".join(
        layout.format(row=glue.join(row), word=word, n=f"{n}. " if word else "")
        for n, (row, word) in enumerate(zip(ROWS, sides, strict=True), 1)
    )


@pytest.mark.parametrize(
    "text",
    [
        beside("{row}     {word}"),
        beside("{row} {word}"),
        beside("{row}   {n}{word}"),
        beside("{word:8}{row}"),
        beside("{row}\t\t{word}", "\t"),
        beside("{row},,{word}", ","),
        beside("{row}    {word}", ""),
        f"{GRID}\n\nWord Bank: CRAB, SEAL, TUNA",
        f"Sea life\nName: ____\n\n{GRID}\n\nWord Bank\nCRAB\nSEAL\nTUNA\n\nPage 1 of 2",
        f"{GRID}\nFind these words:\nCRAB, SEAL, TUNA\n© Happy Sheets, www.example.com",
        f"{GRID}\n\nAt the seaside\n\nCRAB\nSEAL\nTUNA\n\nHappy Sheets",
        "\n".join("".join(ROWS)) + "\n\nCRAB\nSEAL\nTUNA",
        "Sea life\n" + "\n\n".join("".join(ROWS)) + "\nCRAB, SEAL, TUNA",
    ],
)
def test_a_worksheet_reads_like_a_clean_puzzle(text):
    assert read(text) == (ROWS, dict.fromkeys(WORDS, 1))


def test_a_label_in_the_words_box_goes_and_a_missing_word_stays():
    assert read(GRID, "Word Bank: crab, seal, squid")[1] == {"crab": 1, "seal": 1, "squid": 0}
    assert read(f"{GRID}\n\ncrab\nseal\nsea horse")[1] == {"crab": 1, "seal": 1, "sea horse": 0}


@pytest.mark.parametrize("gap", [" ", "    ", "\t", ", ", " | "])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_twelve_words_in_three_columns(gap, case):
    table = case("\n".join(gap.join(TWELVE[at : at + 3]) for at in range(0, 12, 3)))
    for text, words in ((f"{WIDE}\n\n{table}", None), (f"{WIDE}\n{table}", None), (WIDE, table)):
        assert sorted(read(text, words)[1]) == sorted(map(case, TWELVE))


@pytest.mark.parametrize(
    "text",
    [
        "2\n3 4\nowlx\nqwzv\nhenk\n4 5\ncrabx\nqwzvk\nsealk\njplmy",
        f"O W L\nQ W Z\nH E N\n\nowl, hen\n\nSecond\n{GRID}\n\ncrab, seal",
        f"{GRID}\n\ncrab, seal\n\nO W L\nQ W Z\nH E N\n\nowl, hen",
    ],
)
def test_a_second_grid_is_mentioned(text):
    solution = solve(read_grid(text), None)
    assert any("another grid" in str(note) for note in solution.notes)
    assert not {"owl", "hen"} & set(solution.words)


def test_lone_letters_that_make_no_square_ask_for_the_width(client, tmp_path):
    text = "\n".join("".join(ROWS[:3]))
    asked = client.post(URL, {"grid": text})
    assert (asked.status_code, 'name="width"' in asked.text) == (400, True)
    assert client.post(URL, {"grid": text, "width": 5}).context["solution"].rows == ROWS[:3]
    (file := tmp_path / "grid.txt").write_text(text)
    with pytest.raises(CommandError, match="How many are in a row"):
        call_command("solve", str(file))
    call_command("solve", str(file), "--width=5", stdout=(shown := StringIO()), stderr=StringIO())
    assert "crab" in shown.getvalue()


def test_the_largest_grid_can_have_a_letter_on_each_line():
    assert read_grid("A\n" * 2500).rows == ("A" * 50,) * 50


def test_what_was_read_can_be_corrected_and_left_out_lines_restored(client):
    page = client.post(URL, {"grid": f"Ocean\n\n{GRID}\n\ncrab\nseal\n\nHappy Sheets"})
    form = BeautifulSoup(page.text, "html.parser").select_one(".solver-reading form")
    sent = {box["name"]: box.text for box in form.select("textarea")}
    lines = [one["value"] for one in form.select("[name=line]")]
    assert (sent, lines) == ({"grid": GRID, "words": "crab\nseal"}, ["Ocean", "Happy Sheets"])
    again = client.post(URL, sent | {"exact": "1", "line": lines, "use": ["top", "word"]})
    solution = again.context["solution"]
    assert solution.rows == ("OCEAN", *ROWS)
    assert (solution.words, solution.left_out) == (["crab", "seal", "Happy Sheets"], [])
