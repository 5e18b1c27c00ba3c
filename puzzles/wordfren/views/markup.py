"""The repeated parts of the stage. As loops in its template, they were nearly half of a move."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, TILES, Board


def tiles(board: Board) -> SafeString:
    """In the order of their ids, which no fall changes."""
    return SafeString(
        "".join(
            [
                f'<button type="button" class="tile{" starting" if tile_id < TILES else ""}" '
                f'id="t{tile_id}" {_face(letter, cell)}</button>'
                for tile_id, letter, cell in sorted(
                    zip(board.ids, board.letters, CELLS, strict=True)
                )
            ]
        )
    )


@lru_cache(maxsize=26 * TILES)
def _face(letter: str, cell: Cell) -> str:
    row, column = cell
    letter = escape(letter)
    return (
        f'data-row="{row}" data-column="{column}" tabindex="-1" aria-pressed="false" '
        f'aria-label="{letter.upper()}, row {row + 1}, column {column + 1}">{letter}'
    )


def items(words: Iterable[str]) -> SafeString:
    return SafeString("".join([f"<li>{escape(word)}</li>" for word in words]))


def cells(path: Iterable[Cell]) -> str:
    return "".join([f"{row}{column} " for row, column in path])
