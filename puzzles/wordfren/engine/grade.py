"""Grades a board from A to F, by how inviting it is at first sight."""

from collections import Counter

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import ROWS_AND_COLUMNS, lines_of
from puzzles.wordfren.engine.board_checks import count_awkward, count_vowels, has_consonant_run
from puzzles.wordfren.engine.word_lists import Lists

LEAST_MARKS = {"A": 80, "B": 65, "C": 50, "D": 35, "F": 0}


def marks(letters: str, lists: Lists) -> int:
    words: set[str] = set()
    uses: Counter[Cell] = Counter()
    busy_lines = 0
    for text, cells in zip(lines_of(letters), ROWS_AND_COLUMNS, strict=True):
        found = lists.common_words(text)
        words.update(text[start:end] for start, end in found)
        outer = [span for span in found if not any(_within(span, other) for other in found)]
        uses.update(cell for start, end in outer for cell in cells[start:end])
        busy_lines += len(outer) >= 2
    return (
        2 * min(len(words), 20)
        + min(sum(len(word) <= 4 for word in words), 15)
        + 2 * min(sum(count >= 2 for count in uses.values()), 10)
        + 5 * min(busy_lines, 3)
        + 5 * (23 <= count_vowels(letters) <= 29)
        + 3 * (count_awkward(letters) == 0)
        + 2 * (not has_consonant_run(letters, 4))
    )


def grade_of(marks: int) -> str:
    return next(grade for grade, least in LEAST_MARKS.items() if marks >= least)


def _within(span: tuple[int, int], other: tuple[int, int]) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]
