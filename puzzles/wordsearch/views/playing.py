"""Word Search's page. A move is posted to the address of the puzzle that it is for."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.players import current_player, ensure_player
from accounts.rate_limits import Limit
from puzzles.wordsearch import current_grid, moves
from puzzles.wordsearch.cells import ends_in
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.play import NotALine
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.progress import solves_of
from puzzles.wordsearch.views.context import page_context, state_context
from wordgames.web.days import today
from wordgames.web.display import LIFETIME
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated
from wordgames.web.requests import address_of, set_private_cookie, wants_fragment

_MESSAGE = gettext_noop("That is a lot of moves. Your finds are kept.")
A_PLAYER = Limit("word search moves of a player", 600, 300, _MESSAGE)
# Forty pupils who each move every two seconds just stay within it.
AN_ADDRESS = Limit("word search moves from an address", 6000, 300, _MESSAGE)
LEARNER_COOKIE = "learner"


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: HttpRequest, name: str = "") -> HttpResponse:
    """Shows or plays the puzzle named by a date, a theme's path or a token; by default today's."""
    name = name or today().isoformat()
    day = current_grid.day_named(name)
    if request.method == "POST":
        return _move(request, name)
    player = current_player(request)
    search, solve = current_grid.open_grid(player, name, day, _difficulty(request), get_language())
    context = page_context(player, search, solve, _learning(request))
    response = render(request, "puzzles/wordsearch/page.html", context)
    if request.GET.get("learn") == "1":
        set_private_cookie(response, LEARNER_COOKIE, "1", LIFETIME)
    elif "learn" in request.GET:
        response.delete_cookie(LEARNER_COOKIE, samesite="Lax")
    return response


def _learning(request: HttpRequest) -> bool:
    """Whether the address asks for learner's mode, or else this browser last chose it.

    A move goes by its address alone, so that a choice in another tab changes no open page.
    """
    remembered = request.method != "POST" and request.COOKIES.get(LEARNER_COOKIE)
    return request.GET.get("learn", remembered) == "1"


def _difficulty(request: HttpRequest) -> Difficulty | None:
    text = request.GET.get("difficulty")
    try:
        return None if text is None else Difficulty(text)
    except ValueError:
        message = _("%(text)s is not a difficulty. Choose easy, medium or hard.")
        raise Refused(400, message % {"text": repr(str(text)[:40])}) from None


def spend_rate_limits(request: HttpRequest) -> None:
    """Counts a move against the rate limits, the player's first: one can't use up a class's."""
    if player := current_player(request):
        A_PLAYER.spend(str(player.pk))
    AN_ADDRESS.spend(address_of(request))


def _move(request: HttpRequest, name: str) -> HttpResponse:
    spend_rate_limits(request)
    search_id = _number(request.POST, "puzzle")
    search = current_grid.grid_for_move(current_player(request), name, search_id)
    outcome, slip = None, ""
    try:
        outcome = play(request, search)
    except NotALine as error:
        slip = translated(error)
        if wants_fragment(request):
            raise Refused(400, slip) from None
    player = current_player(request)
    solve = solves_of(player).filter(search=search).first()
    context = state_context(player, search, solve, _learning(request), outcome)
    if wants_fragment(request):
        return render(request, "puzzles/wordsearch/_reply.html", context)
    messages.add_message(
        request, messages.ERROR if slip else messages.INFO, slip or context["news"]
    )
    return redirect(context["address"])


def play(request: HttpRequest, search: WordSearch) -> moves.Outcome:
    """Makes the move. It is read in full first, so that a malformed one stores nothing."""
    form = request.POST
    claimed_ms = _number(form, "ms") if "ms" in form else None
    if "finish" in form:
        return moves.finish(ensure_player(request), search, claimed_ms)
    if "hint" in form:
        number = _number(form, "hint")
        if number >= len(search.words):
            message = _("This list has only %(count)s words to give a hint for.")
            raise Refused(400, message % {"count": len(search.words)})
        return moves.take_hint(ensure_player(request), search, number, claimed_ms)
    start, end = ends_in(form)
    search.rules.judge(search.puzzle, start, end)
    return moves.try_line(ensure_player(request), search, start, end, claimed_ms)


def _number(form: QueryDict, field: str) -> int:
    text = form.get(field, "")
    if not re.fullmatch(r"[0-9]{1,12}", text):
        message = _("A move’s “%(field)s” must be a whole number of up to 12 digits.")
        raise Refused(400, message % {"field": field})
    return int(text)


urlpatterns = [
    path("", puzzle, name="wordsearch"),
    path("<path:name>/", puzzle, name="wordsearch"),  # Last: it would take any other name.
]
