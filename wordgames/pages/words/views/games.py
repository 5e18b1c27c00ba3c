"""The page of vocabulary games, and the playing of each."""

import secrets
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from accounts import missed_words
from accounts.players import current_player
from wordgames.core.chance import Chance
from wordgames.core.quiz import QUESTIONS
from wordgames.lexicon.cards import Card
from wordgames.pages.words.games import GAMES
from wordgames.pages.words.games.base import VocabularyGame
from wordgames.pages.words.sitting import STALE, Sitting
from wordgames.pages.words.word_pool import Pool, fair_cards
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

LISTED = 12  # of the words that are coming back


def new_deal() -> str:
    """Returns a seed for a link to a game, so that a reload before any answer deals the same."""
    return secrets.token_hex(4)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    rows = list(missed_words.of(current_player(request)))
    fair = fair_cards([row.word for row in rows], dictionary_now())
    coming = [(row, (row.due_on - today()).days) for row in rows if row.due_on and row.word in fair]
    context = {
        "playing": True,
        "vocabulary_games": GAMES,
        "deal": new_deal(),
        "coming": coming[:LISTED],
        "due": sum(days <= 0 for _, days in coming),
        "learning": len(coming),
        "learned": sum(row.due_on is None for row in rows),
        "steps": range(len(missed_words.INTERVALS)),
    }
    return render(request, "words/games/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, game: VocabularyGame) -> HttpResponse:
    """Shows a game or takes an answer. Each step has an address, for a reload and for Back."""
    posted = request.method == "POST"
    sent = request.POST if posted else request.GET
    if posted or "quiz" in sent:
        before = Sitting.unsigned(sent.get("quiz", ""), game.route)
    else:
        before = _deal(request, game)
    cards = _cards(game, before)
    sitting = game.take(request, before) if posted and not before.over else before
    marked = len(sitting.answers) > len(before.answers) if posted else "marked" in sent
    query = {"quiz": sitting.signed(game.route)}
    if posted and not wants_fragment(request):
        return redirect(reverse(game.route, query=query | ({"marked": "1"} if marked else {})))
    context = _showing(request, game, sitting, cards, marked) | {"token": query["quiz"]}
    if not wants_fragment(request):
        return render(request, "words/quiz.html", context)
    response = render(request, "words/_quiz.html", context)
    response["HX-Replace-Url"] = reverse(game.route, query=query)
    return response


def _deal(request: HttpRequest, game: VocabularyGame) -> Sitting:
    chance = Chance.from_text(game.route + (request.GET.get("deal") or new_deal()))
    questions = game.set_questions(Pool(current_player(request), dictionary_now(), chance))
    if len(questions) < QUESTIONS:
        raise Refused(404, gettext("This site’s dictionary has too few words for this game."))
    return Sitting(questions)


def _cards(game: VocabularyGame, sitting: Sitting) -> dict[str, Card]:
    words = {word for question in sitting.questions for word in game.words_of(question)}
    cards = fair_cards(words, dictionary_now())
    if len(cards) < len(words):  # One has been blocked or edited since.
        raise Refused(400, gettext(STALE))
    return cards


def _showing(
    request: HttpRequest,
    game: VocabularyGame,
    sitting: Sitting,
    cards: dict[str, Card],
    marked: bool,
) -> dict[str, Any]:
    """Lays out the last question answered if `marked`, or else the next one, or the result."""
    asked = [cards[question.word] for question in sitting.questions]
    marks = [game.solution(card) == one for card, one in zip(asked, sitting.answers, strict=False)]
    context: dict[str, Any] = {"playing": game}
    if marked and sitting.answers:
        context |= {"marked": True, "answer": sitting.answers[-1], "is_right": marks[-1]}
        sitting = replace(sitting, answers=sitting.answers[:-1])
    elif sitting.over:
        review = list(zip(asked, marks, strict=True))
        others = [other for other in GAMES if other is not game]
        return context | {
            "review": review,
            "right": sum(marks),
            "others": others,
            "deal": new_deal(),
        }
    card = cards[sitting.question.word]
    return {
        **context,
        **game.context(request, sitting, cards),
        "number": len(sitting.answers) + 1,
        "marks": marks + [None] * (len(asked) - len(marks)),
        "card": card,
        "solution": game.solution(card),
    }
