"""The strategy guide. Its examples are played by GET, from the opening board, and store nothing."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, Board, lines_of
from puzzles.wordfren.engine.examples import EXAMPLES, Example
from puzzles.wordfren.engine.word_lists import lists_of
from puzzles.wordfren.views import markup
from puzzles.wordfren.views.stage import masked_outcome
from wordgames.lexicon.cards import Dictionary
from wordgames.web.dictionary import dictionary_now, is_spelling
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

_PATH = re.compile("(?:[0-7][0-7]){0,64}")  # a row and a column for each tile


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    dictionary = dictionary_now()
    working = [one for one in EXAMPLES if one.works(dictionary.vocabulary, dictionary.blocked)]
    shown = {one.key: _unplayed(one) for one in working}
    played = next((one for one in working if one.key == request.GET.get("example")), None)
    if played:
        shown[played.key] |= _move(request, played, dictionary)
    if not wants_fragment(request):
        return render(request, "puzzles/wordfren/strategy/guide.html", {"shown": shown})
    if not played:
        raise Refused(404, _("The guide has no such example. Reload the page."))
    return render(request, "puzzles/wordfren/strategy/_state.html", {"one": shown[played.key]})


def _unplayed(example: Example) -> dict[str, Any]:
    return {"example": example, "tiles": _tiles(example, example.opening.board)}


def _move(request: HttpRequest, example: Example, dictionary: Dictionary) -> dict[str, Any]:
    word, cells = request.GET.get("word", "").strip().lower(), _path(request.GET.get("path", ""))
    if "show" in request.GET:
        word, cells = example.answer, []
    if "again" in request.GET or not (word or cells):
        return {}
    if not (cells or is_spelling(word)):
        return {"not_a_word": True}
    state, outcome = example.play(word, cells, dictionary.vocabulary, dictionary.blocked)
    done, outcome = example.is_done_by(outcome), masked_outcome(outcome, dictionary.blocked)
    move: dict[str, Any] = {"outcome": outcome, "done": done}
    # These boards' rules let a fall line up a rude word. Such a fall is not shown.
    lists = lists_of(dictionary.vocabulary)
    if done and not any(map(lists.reads_unwanted, lines_of(state.board.letters))):
        move["tiles"] = _tiles(example, state.board)
        move["falls"] = [(clear, markup.cells(clear.cells)) for clear in outcome.clears]
    return move


def _path(text: str) -> list[Cell]:
    if not _PATH.fullmatch(text):
        raise Refused(400, _("One of those tiles isn’t on the board."))
    return [(int(row), int(column)) for row, column in zip(text[::2], text[1::2], strict=True)]


def _tiles(example: Example, board: Board) -> list[dict[str, Any]]:
    ringed = example.opening.board.ids_at(example.ringed)
    label = _("%(letter)s, row %(row)s, column %(column)s")
    return [
        {
            "id": tile_id,
            "letter": letter,
            "row": row,
            "column": column,
            "ringed": tile_id in ringed,
            "label": label % {"letter": letter.upper(), "row": row + 1, "column": column + 1},
        }
        for tile_id, letter, (row, column) in zip(board.ids, board.letters, CELLS, strict=True)
    ]


urlpatterns = [path("strategy/", guide, name="strategy-wordfren")]
