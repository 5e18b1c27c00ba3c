"""Gravity, refills, and the words that a fall lines up."""

from collections.abc import Collection
from itertools import compress

from puzzles.grid import Cell, Placed
from puzzles.wordfren.engine.board import LINES, ROWS_AND_COLUMNS, SIZE, Board, lines_of
from puzzles.wordfren.engine.word_lists import Lists
from wordgames.core.chance import Chance, Weights

EMPTY = " "
DRAWS = 200  # Only lists that forbid nearly every letter could use these up.


def drop(board: Board, cleared: Collection[Cell]) -> tuple[list[str], list[int], list[int]]:
    """Clears cells and drops tiles. Returns the letters, the ids and the gaps' places.

    The gaps run through the columns from left to right, each from its lowest up.
    """
    letters, ids = list(board.letters), list(board.ids)
    gaps: list[int] = []
    for column in sorted({column for _, column in cleared}):
        kept = [(row, column) not in cleared for row in range(SIZE)]
        missing = kept.count(False)
        letters[column::SIZE] = [EMPTY] * missing + [*compress(letters[column::SIZE], kept)]
        ids[column::SIZE] = [0] * missing + [*compress(ids[column::SIZE], kept)]
        gaps += reversed(range(column, missing * SIZE, SIZE))
    return letters, ids, gaps


def completes_unwanted(letters: list[str], place: int, lists: Lists) -> bool:
    """Whether a blocked or rude word runs through this place, across or down."""
    row, column = divmod(place, SIZE)
    across, down = "".join(letters[LINES[row]]), "".join(letters[column::SIZE])
    return lists.reads_unwanted(across, column) or lists.reads_unwanted(down, row)


def clear_and_refill(
    board: Board,
    cleared: Collection[Cell],
    next_id: int,
    weights: Weights,
    chance: Chance,
    lists: Lists,
) -> Board:
    """The refill of rules 1: each gap takes a letter by its plain weight."""
    letters, ids, gaps = drop(board, cleared)
    for tile_id, place in enumerate(gaps, next_id):
        ids[place] = tile_id
        for _ in range(DRAWS):
            letters[place] = chance.weighted(weights)
            if not completes_unwanted(letters, place, lists):
                break
    return Board("".join(letters), tuple(ids))


def find_cascade(before: Board, after: Board, lists: Lists) -> Placed | None:
    """Finds the best common word, across or down, that was not in line before the fall."""
    lined_up = [
        Placed(text[start:end], cells[start:end])
        for text, cells, line in zip(lines_of(after.letters), ROWS_AND_COLUMNS, LINES, strict=True)
        if after.ids[line] != before.ids[line]
        for start, end in lists.common_words(text)
        if not _were_in_line(before, after, cells[start:end])
    ]
    # Cells sort topmost, then leftmost; from one start, across has the earlier second cell.
    return min(lined_up, key=lambda found: (-len(found.word), found.cells), default=None)


def _were_in_line(before: Board, after: Board, cells: tuple[Cell, ...]) -> bool:
    """Whether the tiles were in line before: as they keep their columns, all fell equally far."""
    first, *others = after.ids_at(cells)
    if not (was := before.cell_of(first)):
        return False
    fall = cells[0][0] - was[0]
    return before.ids_at([(row - fall, column) for row, column in cells[1:]]) == tuple(others)
