"""The pages around the daily roll: the card book, past rolls, and any word's score."""

import re
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

from accounts.players import current_player
from accounts.rate_limits import Limit
from rolls import dealing
from rolls.card_book import finds_of, open_book
from rolls.chart import chart_of
from rolls.engine.standing import TIERS
from rolls.hand import lay_out
from rolls.scoring import Scorer
from rolls.views import history as past_rolls
from rolls.views.daily import own_hand, result_context
from wordgames.core.graph import WordGraph
from wordgames.core.text import normalise
from wordgames.web import lanes
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now, spelling
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now
from wordgames.web.requests import address_of

LOOK_UP = Limit("roll-score", 60, 60, gettext_noop("That is a lot of words to score."))
history, ROLLS_A_PAGE = past_rolls.page, past_rolls.ROLLS_A_PAGE
SUGGESTIONS = ("coffee", "kayak", "bookkeeper", "rhythm", "queue", "stressed")


@require_safe
@lanes.PAGES
def cards(request: HttpRequest) -> HttpResponse:
    day, player = today(), current_player(request)
    finds = finds_of(dealing.rolls_of(player), hidden_now())
    book = open_book(Scorer.on(day), dictionary_now().vocabulary.unoffered, finds)
    show = request.GET.get("show", "")
    context = {
        "book": book,
        "today": day,
        "rolled": dealing.saved_roll(player, day),
        "show": show if show in ("collected", "missing") else "",
    }
    return render(request, "rolls/cards.html", context)


@require_safe
def past(request: HttpRequest, day: str) -> HttpResponse:
    return render(request, "rolls/past.html", result_context(own_hand(request, day)))


@require_safe
def score(request: HttpRequest) -> HttpResponse:
    scorer, dictionary = Scorer.on(today()), dictionary_now()
    # Family mode refuses a rude word, but no other word's score depends on it.
    judge = replace(scorer, blocked=scorer.blocked.union(dictionary.blocked))
    unfit = dictionary.vocabulary.unoffered
    context: dict[str, Any] = {
        "suggestions": [word for word in SUGGESTIONS if scorer.knows(word) and word not in unfit]
    }
    if not (typed := normalise(request.GET.get("word", "")).strip()):
        return render(request, "rolls/score.html", context)
    try:
        LOOK_UP.spend(address_of(request))
        word = _scorable(typed, judge, dictionary.vocabulary.accepted)
    except Refused as refusal:
        # What was typed is kept for mending, unless it would put a blocked word on the page.
        kept = typed[:100] if judge.blocked.isdisjoint(re.findall("[a-z]+", typed.lower())) else ""
        context |= {"typed": kept, "error": refusal.message}
        return refusal.applied_to(render(request, "rolls/score.html", context))
    hand = lay_out(dealing.unsaved_roll(scorer, word), scorer.blocked, unfit)
    context |= {
        "typed": word,
        "hand": hand,
        "card": dictionary.card(word),
        "tiers": TIERS,
        "chart": chart_of(scorer.census.histogram, hand.roll.score),
    }
    return render(request, "rolls/score.html", context)


def _scorable(typed: str, scorer: Scorer, accepted: WordGraph) -> str:
    try:
        word = spelling(typed)
    except ValueError as error:
        raise Refused(400, str(error)) from None
    if word in scorer.blocked:
        raise Refused(404, _("That word is blocked on this site, so it is never rolled or scored."))
    if scorer.knows(word):
        return word
    if word in accepted:
        reason = _(
            "“%(word)s” counts in WordFren, but RWGdle rolls only from ENABLE1, "
            "an older list without it."
        )
    else:
        reason = _("“%(word)s” isn’t in the dictionary. Check its spelling.")
    raise Refused(404, reason % {"word": word})
