"""My words: the page of a player's found words, and the way to the quiz on them."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.players import current_player
from wordgames.core.quiz import QUESTIONS
from wordgames.core.vocabulary import Tier, Vocabulary
from wordgames.pages.words import sitting
from wordgames.pages.words.found_words import Collection
from wordgames.pages.words.games import QUIZ
from wordgames.pages.words.views import games
from wordgames.web.dictionary import dictionary_now

PAGE = 50
REMEMBERED_TIERS = 20_000
SALT, STALE = QUIZ.route, sitting.STALE


@require_safe
def my_words(request: HttpRequest) -> HttpResponse:
    dictionary = dictionary_now()
    found = Collection.of(current_player(request))
    words = list(filterfalse(dictionary.blocked.__contains__, found.words))
    tier_of = _tiers_in(dictionary.vocabulary)
    order = request.GET.get("order")
    if order == "rarest":
        words.sort(key=tier_of, reverse=True)
    elif order == "az":
        words.sort()
    page = Paginator(words, PAGE).get_page(request.GET.get("page"))
    counts = Counter(map(tier_of, words))
    context = {
        "page": page,
        "order": order if order in ("rarest", "az") else "",
        "rows": [(card, found.find(card.word).game) for card in dictionary.cards(page)],
        "tiers": [(tier, counts[tier]) for tier in Tier if counts[tier]],
        "can_quiz": len(words) >= QUESTIONS,
        "deal": games.new_deal(),
    }
    return render(request, "words/mine.html", context)


@lru_cache(maxsize=1)
def _tiers_in(vocabulary: Vocabulary) -> Callable[[str], int]:
    """Gives a word's tier, or 0, and remembers it: players find much the same words."""
    return lru_cache(maxsize=REMEMBERED_TIERS)(vocabulary.accepted.value)


def quiz(request: HttpRequest) -> HttpResponse:
    return games.play(request, QUIZ)
