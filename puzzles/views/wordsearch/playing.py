"""Word Search's page. A move is posted to the address of the puzzle that it is for."""

import re
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods

from accounts.players import current_player, ensure_player
from puzzles.engine.grid import Cell
from puzzles.engine.wordsearch.difficulty import Difficulty, parse_difficulty
from puzzles.engine.wordsearch.play import NotALine, between
from puzzles.models import WordSearch
from puzzles.views.wordsearch.context import page_context, state_context
from puzzles.wordsearch import choosing, solving
from puzzles.wordsearch.progress import solves_of
from wordgames.web.dailies import published_day, today
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

THEME_PATH = re.compile(r"[\w/-]{1,100}")


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: HttpRequest, name: str = "") -> HttpResponse:
    """`name` is a date, a theme's path, or nothing for today's daily."""
    name = name or today().isoformat()
    day = _day_named(name)
    if request.method == "POST":
        return _move(request, name)
    player = current_player(request)
    search, solve = choosing.open_grid(player, name, day, _difficulty(request))
    return render(request, "puzzles/wordsearch/page.html", page_context(player, search, solve))


def _day_named(name: str) -> date | None:
    if name[0].isdigit() and "/" not in name:
        return published_day(name)
    if not THEME_PATH.fullmatch(name):
        raise Refused(404, f"There is no theme called {name[:100]!r}.")
    return None


def _difficulty(request: HttpRequest) -> Difficulty | None:
    text = request.GET.get("difficulty")
    try:
        return None if text is None else parse_difficulty(text)
    except ValueError as error:
        raise Refused(400, str(error)) from None


def _move(request: HttpRequest, name: str) -> HttpResponse:
    search = choosing.grid_for_move(current_player(request), name, _number(request.POST, "puzzle"))
    outcome, slip = None, ""
    try:
        outcome = _play(request, search)
    except NotALine as error:
        if wants_fragment(request):
            raise Refused(400, str(error)) from None
        slip = str(error)
    player = current_player(request)
    context = state_context(
        player, search, solves_of(player).filter(search=search).first(), outcome
    )
    if wants_fragment(request):
        return render(request, "puzzles/wordsearch/_reply.html", context)
    messages.add_message(
        request, messages.ERROR if slip else messages.INFO, slip or context["news"]
    )
    return redirect(context["address"])


def _play(request: HttpRequest, search: WordSearch) -> solving.Outcome:
    """Make the move. It is read in full first, so that a malformed one stores nothing."""
    form = request.POST
    claimed_ms = _number(form, "ms") if "ms" in form else None
    if "finish" in form:
        return solving.finish(ensure_player(request), search, claimed_ms)
    if "hint" in form:
        number = _number(form, "hint")
        if number >= len(search.words):
            raise Refused(400, f"This list has only {len(search.words)} words to give a hint for.")
        return solving.take_hint(ensure_player(request), search, number, claimed_ms)
    ends = form.getlist("cell")
    if len(ends) != 2:
        raise NotALine(f"Choose two letters, a word’s first and its last. You chose {len(ends)}.")
    start, end = map(_cell, ends)
    between(start, end, search.puzzle.size)
    return solving.try_line(ensure_player(request), search, start, end, claimed_ms)


def _number(form: QueryDict, field: str) -> int:
    text = form.get(field, "")
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise Refused(400, f"A move’s “{field}” must be a whole number of up to 12 digits.")
    return int(text)


def _cell(text: str) -> Cell:
    if not (match := re.fullmatch(r"(-?[0-9]{1,4}),(-?[0-9]{1,4})", text)):
        raise Refused(400, f"{text[:20]!r} is not a cell. Write it as row,column.")
    return int(match[1]), int(match[2])


urlpatterns = [
    path("", puzzle, name="wordsearch"),
    path("<path:name>/", puzzle, name="wordsearch"),  # Last: it would take any other name.
]
