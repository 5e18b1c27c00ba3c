import json
import random
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from accounts.rate_limits import Limit
from puzzles.grid import DIRECTIONS, line
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.word_finder import Finder
from puzzles.wordsearch.reader.grids import read_grid
from puzzles.wordsearch.solver import solve
from puzzles.wordsearch.views import solver
from wordgames.lexicon.models import BlockedWord

GRID = "RAINBOWQ\nXKAYAKZQ\nNERWXZQJ\nQZWRENXQ\nOTTXRQZJ"
URL = "/wordsearch/solve/"


def run(*args):
    output, errors = StringIO(), StringIO()
    call_command(*map(str, args), stdout=output, stderr=errors)
    return output.getvalue(), errors.getvalue()


def found(grid, words=None, **options):
    return {a.word: a.count for a in solve(read_grid(grid), words, **options).answers}


def test_the_finder_agrees_with_a_search_cell_by_cell():
    chance = random.Random(1)
    for _ in range(300):
        width, height = chance.randint(2, 7), chance.randint(2, 7)
        rows = ["".join(chance.choices("AABÑ ", k=width)) for _ in range(height)]
        word = "".join(chance.choices("ABÑ", k=chance.randint(2, 5)))
        letters = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != " "}
        lines = [line(cell, way, len(word)) for cell in letters for way in DIRECTIONS]
        wrong = {
            cells: sum(letters[cell] != letter for cell, letter in zip(cells, word, strict=True))
            for cells in lines
            if all(cell in letters for cell in cells)
        }
        exact = {frozenset(cells) for cells, count in wrong.items() if not count}
        finder = Finder(rows)
        assert finder.count(word) == len(exact)
        assert {frozenset(cells) for cells in finder.places(word)} == exact
        near = finder.near_miss(word)
        assert bool(near) == (len(word) > 3 and 1 in wrong.values())
        assert not near or wrong[near.cells] == 1


def test_the_page_tells_places_repeats_and_near_misses(client, db):
    page = client.post(URL, {"grid": GRID, "words": "kayak, wren, otter, <b>emu"}).text
    assert "Found 2 of 4 words" in page
    assert "Row 2, column 2, to the right" in page
    assert "Row 3, column 4, to the left" in page
    assert page.count("There 2 times") == 1
    assert page.count("Not in the grid") == 2
    assert "row 5, column 4 has X, not E" in page
    assert "<b>emu" not in page


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n\nKAYAK   WREN\nRAINBOW",
        f"{GRID}\nKAYAK\nWREN\nRAINBOW",
        f"{GRID}\n\nKAYAK WREN RAINBOW",
        f"{GRID}\n\nWords:\n1. KAYAK\n2. WREN\n3. RAINBOW",
        f"KAYAK, WREN, RAINBOW\n\n{GRID}",
    ],
)
def test_a_list_pasted_with_the_grid(db, text):
    assert found(text) == {"KAYAK": 1, "WREN": 2, "RAINBOW": 1}


def test_accents_and_other_alphabets(db):
    assert found("ARAÑA\nLEONX", "araña\nleón\narana") == {"araña": 1, "león": 1, "arana": 0}
    assert found("ΓΑΤΑ\nΦΩΣΞ", "γάτα\nφως") == {"γάτα": 1, "φως": 1}


def test_with_no_list_long_words_come_first_and_hide_their_parts(client, db):
    assert list(found(f"{GRID}\n\n© Our school")) == ["rainbow", "kayak", "wren"]
    assert list(found(GRID, shortest=6)) == ["rainbow"]
    assert 'href="/words/rainbow/"' in client.post(URL, {"grid": GRID}).text


def test_blocked_and_rude_words_are_not_shown(db, vocabulary):
    BlockedWord.objects.create(text="kayak")
    assert "kayak" not in found(GRID)
    assert found(GRID, "Kayak") == {"•••••": 1}
    rude = min(word for word in vocabulary.rude if len(word) > 3 and word in vocabulary.accepted)
    assert rude not in found(f"{rude}\n{'q' * len(rude)}")


def test_spanish_pages_add_the_themes_words(client, db, vocabulary):
    words = {word for theme in vocabulary.themes.values() for word in theme.spanish.values()}
    word = min(word for word in words if "ñ" in word and word.isalpha())
    grid = f"{grid_letters(word)}\n{'Q' * len(word)}"
    assert f'lang="es">{word}<' in client.post(f"/es{URL}", {"grid": grid}).text
    assert word not in client.post(URL, {"grid": grid}).text


def test_a_grid_of_one_letter_is_counted_in_full_but_shown_in_part(db):
    [answer] = solve(read_grid(("A" * 50 + "\n") * 50), "aaa").answers
    assert (answer.count, len(answer.places)) == (2 * 50 * 48 + 2 * 48 * 48, 20)


def test_a_ragged_upload_comes_back_in_the_box(client, db):
    upload = SimpleUploadedFile("grid.txt", "AÑC\nDE\nFGH".encode("utf-16"))
    reply = client.post(URL, {"grid_file": upload, "words": "owl", "shortest": 5})
    assert reply.status_code == 400
    for kept in ["Row 2 (DE…) has a length of 2", "AÑC\nDE\nFGH<", "owl<", '"5" selected']:
        assert kept in reply.text


def test_limits_keep_the_form(client, db, monkeypatch):
    monkeypatch.setattr(solver, "SOLVES", Limit("solves", 1, 60))
    form = {"grid": GRID, "words": "\n".join(f"word{n}" for n in range(101))}
    for status, said in [(400, "101 words. The limit is 100"), (429, "a lot of solving")]:
        reply = client.post(URL, form)
        assert (reply.status_code, said in reply.text, GRID in reply.text) == (status, True, True)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command_solves_our_own_puzzles(db, tmp_path, flags):
    make = ["wordsearch", "--theme", "animals/birds", "--difficulty", "hard"]
    (tmp_path / "grid").write_text(run(*make, *flags)[0])
    finds = run("solve", tmp_path / "grid", "--json")[0].splitlines()
    made = json.loads(run(*make, "--json")[0])["words"]
    assert [json.loads(find) for find in finds] == [
        {"word": placed["word"], "cells": placed["cells"]} for placed in made
    ]


def test_the_command_warns_and_refuses(db, tmp_path):
    (tmp_path / "grid").write_text(GRID)
    (tmp_path / "words").write_text("Kayak\nOtter")
    output, errors = run("solve", tmp_path / "grid", "--words", tmp_path / "words")
    assert "  · K A Y A K · ·\n" in output
    assert "kayak  → from [1, 1]" in output
    assert "[4, 3] has X, not E" in errors
    with pytest.raises(CommandError, match="No such file"):
        run("solve", tmp_path / "none")
