"""My words: the page of a player's found words, and the way to the quiz on them."""

from collections import Counter

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.players import current_player
from wordgames.core.quiz import QUESTIONS
from wordgames.core.vocabulary import Tier
from wordgames.pages.words import sitting
from wordgames.pages.words.found_words import found_by
from wordgames.pages.words.games import QUIZ
from wordgames.pages.words.views import games
from wordgames.web.dictionary import dictionary_now

PAGE = 50
SALT, STALE = QUIZ.route, sitting.STALE


@require_safe
def my_words(request: HttpRequest) -> HttpResponse:
    dictionary = dictionary_now()
    finds = [
        each for each in found_by(current_player(request)) if each.word not in dictionary.blocked
    ]
    tiers = {find.word: dictionary.vocabulary.tier(find.word) or 0 for find in finds}
    order = request.GET.get("order")
    if order == "rarest":
        finds.sort(key=lambda find: -tiers[find.word])
    elif order == "az":
        finds.sort(key=lambda find: find.word)
    page = Paginator(finds, PAGE).get_page(request.GET.get("page"))
    found_in = {find.word: find.game for find in page}
    counts = Counter(tiers.values())
    context = {
        "page": page,
        "order": order if order in ("rarest", "az") else "",
        "rows": [(card, found_in[card.word]) for card in dictionary.cards(found_in)],
        "tiers": [(tier, counts[tier]) for tier in Tier if counts[tier]],
        "can_quiz": len(finds) >= QUESTIONS,
        "deal": games.new_deal(),
    }
    return render(request, "words/mine.html", context)


def quiz(request: HttpRequest) -> HttpResponse:
    return games.play(request, QUIZ)
