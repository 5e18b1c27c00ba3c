"""The checks that every starting board must pass."""

from puzzles.grid import FORWARDS, full_lines, spell
from puzzles.wordfren.engine.board import SIZE, TILES, lines_of, rows_of
from puzzles.wordfren.engine.word_lists import AWKWARD, Lists

_SHAPES = str.maketrans({chr(code): "c" for code in range(97, 123)} | dict.fromkeys("aeiou", "v"))
_EVERY_LINE = [line for direction in FORWARDS for line in full_lines(SIZE, direction)]


def count_vowels(letters: str) -> int:
    return letters.translate(_SHAPES).count("v")


def count_awkward(letters: str) -> int:
    return sum(map(letters.count, AWKWARD))


def has_consonant_run(letters: str, length: int) -> bool:
    return "c" * length in " ".join(lines_of(letters.translate(_SHAPES)))


def passes_checks(letters: str, lists: Lists) -> bool:
    rows = rows_of(letters)
    return (
        not has_consonant_run(letters, 5)
        and count_vowels(letters) * 100 >= 30 * TILES
        and count_awkward(letters) <= 3
        and all(count_awkward(row) <= 1 for row in rows)
        and not any(lists.reads_unwanted(spell(rows, line)) for line in _EVERY_LINE)
    )
