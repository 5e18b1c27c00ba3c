"""The repeated parts of the stage. As loops in its template, they were nearly half of a move."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, TILES, Board


def tiles(board: Board) -> SafeString:
    """In the order of their ids, which no fall changes."""
    label = _("%(letter)s, row %(row)s, column %(column)s")
    return SafeString(
        "".join(
            [
                f'<button type="button" class="tile{" starting" if tile_id < TILES else ""}" '
                f'id="t{tile_id}" {_face(letter, cell, label)}</button>'
                for tile_id, letter, cell in sorted(
                    zip(board.ids, board.letters, CELLS, strict=True)
                )
            ]
        )
    )


@lru_cache(maxsize=26 * TILES * len(settings.LANGUAGES))
def _face(letter: str, cell: Cell, label: str) -> str:
    row, column = cell
    spoken = label % {"letter": letter.upper(), "row": row + 1, "column": column + 1}
    return (
        f'data-row="{row}" data-column="{column}" tabindex="-1" aria-pressed="false" '
        f'aria-label="{escape(spoken)}">{escape(letter)}'
    )


def items(words: Iterable[str]) -> SafeString:
    return SafeString("".join([f"<li>{escape(word)}</li>" for word in words]))


def cells(path: Iterable[Cell]) -> str:
    return "".join([f"{row}{column} " for row, column in path])
