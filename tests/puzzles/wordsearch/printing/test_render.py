import random
import subprocess
import sys

import pytest

from puzzles.grid import DIRECTIONS, DOWN, RIGHT, Placed, line, spell
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.engine.recipe import Recipe, make_from_recipe
from puzzles.wordsearch.engine.shapes import Shape
from puzzles.wordsearch.printing import CannotPrint, Options, Paper, Sheet, render
from tests.puzzles.wordsearch.printing.pdfs import assert_tidy, grid, letters, pages, text

ANIMALS = ("rinocerontes", "ñandú", "águila", "pingüino", "estrella de mar", "gato", "león")
EVERY_WAY = [Options(paper, large) for paper in Paper for large in (False, True)]


def made(words=ANIMALS, **choices):
    return make_from_recipe(
        Recipe(tuple(words), DIRECTIONS, language="es", **choices), "seed", frozenset()
    )


def longest(alphabet="ABCDEHMNOW"):
    """100 words of 30 letters on 50×50."""
    chance = random.Random(1)
    rows = tuple("".join(chance.choices(alphabet, k=50)) for _ in range(50))
    runs = [line((at, 0), RIGHT, 30) for at in range(50)]
    runs += [line((0, at), DOWN, 30) for at in range(50)]
    return Puzzle(rows, tuple(Placed(spell(rows, run), run) for run in runs))


@pytest.mark.parametrize("options", EVERY_WAY)
def test_the_grid_and_whole_words_are_real_text(options):
    puzzle = made()
    printed = pages(render([Sheet("Animales", puzzle)], options))
    before_key = [page for page in printed if "Answers" not in text(page)]
    assert (printed[0].width, printed[0].height) == options.paper.points
    assert grid(printed[0]) == grid(printed[len(before_key)]) == list(puzzle.rows)
    for word in ANIMALS:
        assert word.upper() in " ".join(map(text, before_key))
    for page in printed:
        assert_tidy(page)


def test_the_key_rings_each_word_in_black_from_end_to_end():
    puzzle = made()
    sheet, key = pages(render([Sheet("Animales", puzzle)], Options()))
    cells = letters(key)
    rings = [one for one in key.curves if one["stroke"] and not any(one["stroking_color"] or ())]
    for word, (start, *_, end) in puzzle.words:
        ends = [cells[row * puzzle.size + column] for row, column in (start, end)]
        across = sum(char["x0"] + char["x1"] for char in ends) / 4
        down = sum(char["top"] + char["bottom"] for char in ends) / 4
        assert any(
            abs((ring["x0"] + ring["x1"]) / 2 - across) < 3
            and abs((ring["top"] + ring["bottom"]) / 2 - down) < 4
            and ring["x0"] < min(char["x0"] for char in ends)
            and ring["top"] < min(char["top"] for char in ends)
            for ring in rings
        ), word
        assert f"{word.upper()} {start[0] + 1},{start[1] + 1}" in text(key)
    assert not [one for one in sheet.curves if one["fill"]]


@pytest.mark.parametrize("options", [Options(Paper.LETTER), Options(Paper.A4, large=True)])
def test_the_longest_list_on_the_largest_grid_loses_nothing(options):
    puzzle = longest()
    clues = {
        word: f"Clue{number}x " + "is long " * 20 for number, (word, _) in enumerate(puzzle.words)
    }
    clues[puzzle.words[0].word] = "Clue0x " + "W" * 190
    printed = pages(render([Sheet("W" * 60, puzzle, clues, "Ha! " * 100, 40)], options))
    everything = " ".join(map(text, printed))
    for number, (word, _) in enumerate(puzzle.words):
        assert f"Clue{number}x" in everything
        assert word in everything
    for page in printed:
        assert_tidy(page)


def test_large_print_splits_a_large_grid_and_keeps_the_widest_word_whole():
    puzzle = longest()
    puzzle = Puzzle(puzzle.rows, (Placed("W" * 30, puzzle.words[0].cells),))
    printed = pages(render([Sheet("Big", puzzle)], Options(large=True, key=False)))
    parts = [grid(page) for page in printed[:4]]
    joined = [a + b for a, b in zip(parts[0] + parts[2], parts[1] + parts[3], strict=True)]
    assert joined == list(puzzle.rows)
    assert "W" * 30 in text(printed[-1])
    for page in printed:
        body = [char for char in page.chars if char["bottom"] < page.height - 50]
        assert min(char["size"] for char in body) > 15.99


def test_clues_and_blanks_give_nothing_away():
    puzzle = made(["gato", "estrella de mar"], message="Muy bien!")
    clues = {"gato": "It purrs", "estrella de mar": "Quite a star"}
    sheet, key = pages(render([Sheet("T", puzzle, clues, "Muy bien!")], Options(name_line=False)))
    assert "1. It purrs (4) 2. Quite a star (8,2,3)" in text(sheet)
    assert not any(secret in text(sheet) for secret in ("GATO", "bien", "Name"))
    assert len(sheet.lines) == len("Muybien")
    assert "Muy bien!" in text(key) and "1. GATO" in text(key)


@pytest.mark.parametrize("shape", list(Shape))
def test_shapes_and_other_alphabets(shape):
    puzzle = made(["θάλασσα", "ήλιος", "дружба", "щука"], shape=shape)
    for page in pages(render([Sheet("Ωμέγα и Ж", puzzle)], Options())):
        assert grid(page) == [row.replace(" ", "") for row in puzzle.rows if row.strip()]
        assert "Ωμέγα и Ж" in text(page) and "ДРУЖБА" in text(page)
        assert_tidy(page)


@pytest.mark.parametrize("odd", ["猫", "😀", "ש"])
@pytest.mark.parametrize("where", ["title", "clue", "word", "message"])
def test_a_character_that_cannot_be_shown_is_named(odd, where):
    has = {where: f"a{odd}"}
    puzzle = made(["gato"])
    puzzle = Puzzle(puzzle.rows, (Placed(has.get("word", "gato"), puzzle.words[0].cells),))
    sheet = Sheet(
        has.get("title", ""), puzzle, {"gato": has.get("clue", "")}, has.get("message", "")
    )
    with pytest.raises(CannotPrint, match=f"“{odd}” .U.{ord(odd):04X}"):
        render([sheet], Options())


def test_a_title_stays_text():
    title = r"<b>Ñ</b> &amp; ) \( /JS (x) %s"
    page = pages(render([Sheet(title, made())], Options()))[0]
    assert title in text(page)
    assert page.pdf.metadata["Title"] == title


def test_the_library_is_not_loaded_until_it_is_needed():
    script = "import sys, puzzles.wordsearch.printing; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("options", EVERY_WAY)
def test_one_long_word_does_not_cost_the_rest_their_columns(options):
    full = longest()
    short = [Placed(word[:7], cells[:7]) for word, cells in full.words]
    mixed = (full.words[0], *short[1:])
    plain, printed = (
        pages(render([Sheet("List", Puzzle(full.rows, words))], options))
        for words in (tuple(short), mixed)
    )
    assert len(printed) <= len(plain) + 1
    everything = " ".join(map(text, printed)).split()
    assert all(everything.count(word) >= 2 for word, _ in mixed)
    for page in printed:
        assert_tidy(page)
