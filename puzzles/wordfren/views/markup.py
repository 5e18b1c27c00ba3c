"""The repeated parts of the stage. As loops in its template, they were nearly half of a move."""

from collections.abc import Container, Iterable
from functools import lru_cache
from html import escape

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, TILES, Board


def tiles(board: Board, marked: Container[int] = (), golden: str = "") -> SafeString:
    """In the order of their ids, which no fall changes."""
    label = _("%(letter)s, row %(row)s, column %(column)s")
    drawn = []
    for tile_id, letter, cell in sorted(zip(board.ids, board.letters, CELLS, strict=True)):
        look, said = " starting" if tile_id < TILES else "", label
        if tile_id in marked:
            look, said = f"{look} marked", ", ".join([said, pgettext("a tile", "gem")])
        if letter == golden:
            look, said = f"{look} golden", ", ".join([said, pgettext("a tile", "golden")])
        face = _face(letter, cell, said)
        drawn.append(f'<button type="button" class="tile{look}" id="t{tile_id}" {face}</button>')
    return SafeString("".join(drawn))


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
