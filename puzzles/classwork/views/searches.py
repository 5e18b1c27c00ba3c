"""A word search as work: the game's own page, at the work's address."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.players import current_player
from puzzles.classwork.models import Work
from puzzles.wordsearch.engine.play import NotALine
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.progress import solves_of
from puzzles.wordsearch.views import playing
from puzzles.wordsearch.views.context import page_context, state_context
from wordgames.web import family_mode
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated
from wordgames.web.requests import wants_fragment


def respond(request: HttpRequest, work: Work, search: WordSearch) -> HttpResponse:
    hidden, player = family_mode.hidden_now(), current_player(request)
    solves = solves_of(player).filter(search=search)
    with family_mode.trusting_the_list():
        if request.method != "POST":
            page, context = "page.html", page_context(player, search, solves.first())
        else:
            playing.spend_rate_limits(request)
            try:
                outcome = playing.play(request, search)
            except NotALine as error:
                if wants_fragment(request):
                    raise Refused(400, translated(error)) from None
                messages.error(request, translated(error))
                return redirect(request.path)
            page = "_reply.html"
            context = state_context(player, search, solves.first(), outcome=outcome)
            if not wants_fragment(request):
                messages.info(request, context["news"])
                return redirect(request.path)
    own: dict[str, Any] = {"work": work, "address": request.path, "action": request.path}
    # Family mode still holds for the dictionary's cards.
    own["listed"] = [(*rest, None if card in hidden else card) for *rest, card in context["listed"]]
    return render(request, f"puzzles/wordsearch/{page}", context | own)
