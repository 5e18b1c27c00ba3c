"""The refill of rules 2, which keeps a board full of words and free of rude ones."""

from bisect import bisect_right
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate, pairwise

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import (
    CELLS,
    LINES,
    NEIGHBOURS,
    ROWS_AND_COLUMNS,
    SIZE,
    TILES,
    Board,
)
from puzzles.wordfren.engine.falling import DRAWS, EMPTY, completes_unwanted, drop
from puzzles.wordfren.engine.word_lists import Lists, spans
from wordgames.core.chance import Chance, Weights

VOWELS = frozenset("aeiou")
LEAN = 4  # how much likelier a vowel is among consonants, or the reverse
_SCALE = 2**16
_AROUND = [[row * SIZE + column for row, column in NEIGHBOURS[cell]] for cell in CELLS]
_PLACES = [[row * SIZE + column for row, column in cells] for cells in ROWS_AND_COLUMNS]


def refill_lively(
    board: Board,
    cleared: Collection[Cell],
    next_id: int,
    weights: Weights,
    chance: Chance,
    lists: Lists,
) -> Board:
    """Clears cells, drops tiles, replaces any that line up an unwanted word, and fills the gaps."""
    letters, ids, gaps = drop(board, cleared)
    table = _weights_by_count(tuple(weights.items), tuple(weights.ends))
    for tile_id, place in enumerate(_break_unwanted(board, letters, ids, lists) + gaps, next_id):
        ids[place] = tile_id
        ends = _odds(letters, place, table)
        for _ in range(DRAWS):
            letters[place] = weights.items[bisect_right(ends, chance.below(ends[-1]))]
            if not completes_unwanted(letters, place, lists):
                break
    return Board("".join(letters), tuple(ids))


def _break_unwanted(before: Board, letters: list[str], ids: list[int], lists: Lists) -> list[int]:
    """Empties a tile of each unwanted word, and returns their places.

    It takes one that has just fallen, since a player may be tracing those that stood still.
    """
    emptied = []
    for line, places in zip(LINES, _PLACES, strict=True):
        if tuple(ids[line]) == before.ids[line]:
            continue
        while lists.reads_unwanted(text := "".join(letters[line])):
            found = (at for at in spans(SIZE, 2) if lists.reads_unwanted(text[slice(*at)]))
            start, end = min(found, key=lambda span: span[1] - span[0])
            place = max(places[start:end], key=lambda at: (ids[at] != before.ids[at], ids[at]))
            letters[place] = EMPTY
            emptied.append(place)
    return emptied


def _odds(letters: list[str], place: int, table: dict[str, list[int]]) -> list[int]:
    """Returns the running total of each letter's weight at this place."""
    around = [letters[other] for other in _AROUND[place] if letters[other] != EMPTY]
    vowels = sum(map(VOWELS.__contains__, around))
    for_vowel = LEAN if 100 * vowels < 25 * len(around) else 1
    for_other = LEAN if 100 * vowels > 55 * len(around) else 1
    count = "".join(letters).count
    odds = [
        by_count[count(letter)] * (for_vowel if letter in VOWELS else for_other)
        for letter, by_count in table.items()
    ]
    return list(accumulate(odds))


@lru_cache(maxsize=8)
def _weights_by_count(items: tuple[str, ...], ends: tuple[int, ...]) -> dict[str, list[int]]:
    """Weighs each letter for each number of its tiles: its share × (its due ÷ its count)³.

    Both have one added. All is in whole numbers, so that no install rounds differently.
    """
    total, weights = ends[-1], (end - start for start, end in pairwise((0, *ends)))
    return {
        letter: [
            max(_SCALE * weight * (TILES * weight + total) ** 3 // (total**4 * (count + 1) ** 3), 1)
            for count in range(TILES + 1)
        ]
        for letter, weight in zip(items, weights, strict=True)
    }
