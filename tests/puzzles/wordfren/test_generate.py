import json
import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest

from puzzles.wordfren.engine import generate as generator
from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.generate import daily_seed, find_place, generate
from puzzles.wordfren.engine.grade import marks
from puzzles.wordfren.engine.word_lists import lists_of
from tests.support.sweeps import STEP
from tests.support.wordfren import letters_of, small_vocabulary
from wordgames.core.chance import Chance
from wordgames.core.days import days_from

pytestmark = pytest.mark.slow

GOLDEN = Path(__file__).with_name("golden.jsonl")
CHECKERED = ["vavavava", "avavavav"] * 4


# The checker: the rules read afresh, with nothing of the generator's.
def straight_lines(letters):
    rows = re.findall(".{8}", letters)
    return rows, ["".join(column) for column in zip(*rows, strict=True)]


def slices(text):
    return [(i, j) for i in range(len(text)) for j in range(i + 3, len(text) + 1)]


def faults(letters, unwanted):
    rows, columns = straight_lines(letters)
    diagonals = [
        "".join(rows[r][c] for r in range(8) for c in range(8) if r + sign * c == total)
        for sign in (1, -1)
        for total in range(-7, 15)
    ]
    lines = rows + columns + diagonals
    readable = {text[i:j] for text in lines + [t[::-1] for t in lines] for i, j in slices(text)}
    checks = {
        "vowels": len(re.findall("[aeiou]", letters)) / 64 < 0.3,
        "awkward row": any(len(re.findall("[jqxz]", row)) > 1 for row in rows),
        "awkward board": len(re.findall("[jqxz]", letters)) > 3,
        "run": any(re.search("[^aeiou]{5}", text) for text in rows + columns),
        "rude": readable & unwanted,
    }
    return [name for name, failed in checks.items() if failed]


def independent_marks(letters, common):
    rows, columns = straight_lines(letters)
    words, covered, busy = set(), [], 0
    for number, text in enumerate(rows + columns):
        hits = [(i, j) for i, j in slices(text) if text[i:j] in common]
        words |= {text[i:j] for i, j in hits}
        outer = [(i, j) for i, j in hits if sum(a <= i and j <= b for a, b in hits) == 1]
        busy += len(outer) > 1
        for i, j in outer:
            covered += [(number, k) if number < 8 else (k, number - 8) for k in range(i, j)]
    shared = len({cell for cell in covered if covered.count(cell) > 1})
    total = 2 * min(len(words), 20) + min(len([w for w in words if len(w) < 5]), 15)
    total += 2 * min(shared, 10) + 5 * min(busy, 3)
    total += 5 if len(re.findall("[aeiou]", letters)) in range(23, 30) else 0
    total += 0 if re.search("[jqxz]", letters) else 3
    return total + (0 if re.search("[^aeiou ]{4}", " ".join(rows + columns)) else 2)


@pytest.mark.parametrize("year", range(2025, 2035))
def test_ten_years_of_boards_pass_the_checks_and_grade_c_or_better(vocabulary, year):
    first = date(year, 1, 1)
    for day in list(days_from(first, (date(year + 1, 1, 1) - first).days))[::STEP]:
        puzzle = generate(daily_seed(day, ""), vocabulary)
        assert faults(puzzle.letters, vocabulary.unwanted) == [], day
        earned = independent_marks(puzzle.letters, vocabulary.common)
        assert earned >= 50, day
        assert puzzle.grade == ("A" if earned >= 80 else "B" if earned >= 65 else "C")
        assert 1 <= len({word for word, _ in puzzle.planted}) == len(puzzle.planted) <= 4
        for word, cells in puzzle.planted:
            assert word in vocabulary.common and 4 <= len(word) <= 8
            assert "".join(puzzle.letters[r * 8 + c] for r, c in cells) == word
            steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
            assert steps in ({(0, 1)}, {(1, 0)}, {(1, 1)}, {(1, -1)})
        fixed = {r * 8 + c for _, cells in puzzle.planted for r, c in cells}
        assert not any(ch in "jqxz" for at, ch in enumerate(puzzle.letters) if at not in fixed)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (CHECKERED, []),
        (["avvavvav", "vavvavvv", "vvavvavv"] * 2 + ["avvavvav", "vavvavvv"], ["vowels", "run"]),
        (["jaqavava", *CHECKERED[1:]], ["awkward row"]),
        (["javavava", "aqavavav"] * 2 + CHECKERED[4:], ["awkward board"]),
        (["vvvvvava", *CHECKERED[1:]], ["run"]),
        (["savavava", "asavavav", "vaoavava", "avamavav", *CHECKERED[4:]], ["rude"]),
    ],
)
def test_the_checker_and_the_generator_catch_each_fault(rows, expected):
    lists = lists_of(small_vocabulary(blocked=["moss"]))
    assert faults("".join(rows), {"moss"}) == expected
    assert passes_checks("".join(rows), lists) == (not expected)


def test_the_grade_ignores_a_word_inside_a_longer_one():
    lists = lists_of(small_vocabulary(["stone", "ton", "one", "sea", "eat"]))
    # Five words, four of them short; S and E are shared; the top row has STONE and EAT.
    assert marks(letters_of(["stoneat", "e", "a"]), lists) == 10 + 4 + 2 * 2 + 5 + 3


def test_a_word_that_random_starts_miss_takes_the_one_place_that_fits(monkeypatch):
    monkeypatch.setattr(generator, "STARTS", 0)
    fixed = {(row, column): "v" for row in range(8) for column in range(8)}
    assert find_place("star", fixed, Chance(1)) is None
    fixed |= {(4, 7): "s", (5, 6): "t", (6, 5): "a"}
    del fixed[7, 4]
    assert find_place("star", fixed, Chance(1)) == ((4, 7), (5, 6), (6, 5), (7, 4))


def test_when_every_candidate_falls_short_the_rescue_board_is_planted_and_graded(vocabulary):
    words = replace(vocabulary)
    # Each of these has five consonants running, so no board that holds one can pass.
    lists_of(words).targets = generator.Weights({"lengths": 1, "rhythm": 1, "myths": 1, "psych": 1})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(generator, "FORWARDS", ((0, 1), (1, 0)))
        puzzle = generate("rescue", words)
    assert [word for word, _ in puzzle.planted] == ["star", "rain", "note", "light"]
    assert faults(puzzle.letters, vocabulary.unwanted) == []
    assert independent_marks(puzzle.letters, vocabulary.common) >= 50
    assert puzzle.grade in "ABC"


def test_everyday_words_weigh_more_and_inflections_less(vocabulary):
    targets = lists_of(vocabulary).targets
    ends = [0, *targets.ends]
    weight = {word: ends[at + 1] - ends[at] for at, word in enumerate(targets.items)}
    assert (weight["house"], weight["lemon"], weight["houses"]) == (12, 4, 1)
    assert "class" not in weight


@pytest.mark.parametrize(
    "env",
    [
        {"PYTHONHASHSEED": "1", "TZ": "Pacific/Kiritimati", "LC_ALL": "C"},
        {"PYTHONHASHSEED": "4721", "TZ": "America/Adak", "LC_ALL": "C.UTF-8"},
    ],
)
def test_golden_boards_are_the_same_everywhere(manage, env):
    printed = manage("wordfren", "--date", "2025-01-01", "--days", "3", "--json", **env).stdout
    assert printed == GOLDEN.read_text()
    assert json.loads(printed.splitlines()[0])["number"] == 1


def test_the_salt_changes_the_board(vocabulary):
    plain, salted = (generate(daily_seed(date(2025, 1, 1), s), vocabulary) for s in ("", "x"))
    assert plain.letters != salted.letters
    assert plain.seed != salted.seed
