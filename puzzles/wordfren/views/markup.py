"""The repeated parts of the stage and the result, which are slow as loops in a template."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache
from html import escape

from django.conf import settings
from django.urls import reverse
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, TILES, Board
from puzzles.wordfren.engine.outcome import Outcome
from wordgames.web.tags import card_link, familiarity, thousands


def tiles(
    board: Board, marked: Container[int] = (), golden: str = "", before: Board | None = None
) -> SafeString:
    """In the order of their ids, which no fall changes. Given `before`, only those that changed."""
    label = _("%(letter)s, row %(row)s, column %(column)s")
    drawn = []
    places = [at for at in range(TILES) if not before or before.ids[at] != board.ids[at]]
    for tile_id, place in sorted([(board.ids[at], at) for at in places]):
        letter, cell = board.letters[place], CELLS[place]
        look, said = " starting" if tile_id < TILES else "", label
        if tile_id in marked:
            look, said = f"{look} marked", ", ".join([said, pgettext("a tile", "gem")])
        if letter == golden:
            look, said = f"{look} golden", ", ".join([said, pgettext("a tile", "golden")])
        face = _face(letter, cell, said)
        drawn.append(f'<button type="button" class="tile{look}" id="t{tile_id}" {face}</button>')
    return SafeString("".join(drawn))


def gone(before: Board, board: Board) -> str:
    return " ".join([f"t{each}" for each in sorted(set(before.ids).difference(board.ids))])


@lru_cache(maxsize=26 * TILES * len(settings.LANGUAGES))
def _face(letter: str, cell: Cell, label: str) -> str:
    row, column = cell
    spoken = label % {"letter": letter.upper(), "row": row + 1, "column": column + 1}
    return (
        f'data-row="{row}" data-column="{column}" tabindex="-1" aria-pressed="false" '
        f'aria-label="{escape(spoken)}">{escape(letter)}'
    )


def items(words: Iterable[str]) -> SafeString:
    return SafeString("".join(map(_item, words)))


@lru_cache(maxsize=4096)  # Each move lists all of its round's words again.
def _item(word: str) -> str:
    return f"<li>{escape(word)}</li>"


def cells(path: Iterable[Cell]) -> str:
    return "".join([f"{row}{column} " for row, column in path])


def squares(lengths: Iterable[int]) -> SafeString:
    drawn = [f'<span data-length="{each}">{each}{"+" * (each == 7)}</span>' for each in lengths]
    return SafeString("".join(drawn))


def moves(outcomes: Iterable[Outcome]) -> SafeString:
    """A result's list: each word with its points, and its cascades under it."""
    look_up, tier_name = reverse("look-up"), cache(familiarity)
    cascade = f'<span class="muted">{pgettext("WordFren move", "cascade")}</span> '
    drawn = []
    for outcome in outcomes:
        for place, clear in enumerate(outcome.clears):
            badge = f'<span class="badge">{tier_name(clear.tier)}</span> ' * (clear.tier > 1)
            combo = f'<span class="muted">{clear.multiplier}</span> ' * (clear.combo > 1)
            notes = f"{cascade * bool(place)}{badge}{combo}"
            name = conditional_escape(card_link(clear.word, look_up))
            drawn.append(_move(name, notes, clear.points, follows=bool(place)))
        if outcome.bonus:
            cleared = escape(pgettext("WordFren", "Board cleared"))
            drawn.append(_move(cleared, "", outcome.bonus, follows=True))
    return SafeString("".join(drawn))


def _move(name: str, notes: str, points: int, *, follows: bool) -> str:
    look = ' class="wf-cascade"' * follows
    return f'<li{look}><b>{name}</b> {notes}<span class="wf-gain">{thousands(points)}</span></li>'
