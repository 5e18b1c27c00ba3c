"""The refill of rules 2, which keeps a board full of words and free of rude ones."""

from bisect import bisect_right
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import getitem, itemgetter, mul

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
_AROUND = [itemgetter(*(row * SIZE + column for row, column in NEIGHBOURS[at])) for at in CELLS]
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
    gaps = _break_unwanted(board, letters, ids, lists) + gaps
    by_count, leanings = _tables(tuple(weights.items), tuple(weights.ends))
    counts = list(map("".join(letters).count, weights.items))
    shares = list(map(getitem, by_count, counts))
    for tile_id, place in enumerate(gaps, next_id):
        ids[place] = tile_id
        ends = list(accumulate(map(mul, shares, leanings[_lean(letters, place)])))
        for _ in range(DRAWS):
            drawn = bisect_right(ends, chance.below(ends[-1]))
            letters[place] = weights.items[drawn]
            if not completes_unwanted(letters, place, lists):
                break
        counts[drawn] += 1
        shares[drawn] = by_count[drawn][counts[drawn]]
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


def _lean(letters: list[str], place: int) -> tuple[int, int]:
    """Returns what this place's neighbours multiply a vowel's weight by, and another letter's."""
    around = _AROUND[place](letters)
    tiles, vowels = len(around) - around.count(EMPTY), sum(map(VOWELS.__contains__, around))
    return LEAN if 100 * vowels < 25 * tiles else 1, LEAN if 100 * vowels > 55 * tiles else 1


@lru_cache(maxsize=8)
def _tables(
    items: tuple[str, ...], ends: tuple[int, ...]
) -> tuple[list[list[int]], dict[tuple[int, int], list[int]]]:
    """Returns each letter's weight for each number of its tiles, and its factor for each `_lean`.

    A weight is the letter's share × (its due ÷ its count)³, where both have one added. All is in
    whole numbers, so that no install rounds differently.
    """
    total = ends[-1]
    by_count = [
        [
            max(_SCALE * weight * (TILES * weight + total) ** 3 // (total**4 * (count + 1) ** 3), 1)
            for count in range(TILES + 1)
        ]
        for weight in (end - start for start, end in pairwise((0, *ends)))
    ]
    leans = (1, 1), (LEAN, 1), (1, LEAN)
    return by_count, {lean: [lean[letter not in VOWELS] for letter in items] for lean in leans}
