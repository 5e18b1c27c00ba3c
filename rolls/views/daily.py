"""The roll page, and the fragments that its reveal is made of."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import current_player, ensure_player
from accounts.rate_limits import Limit
from rolls import dealing
from rolls.chart import chart_of
from rolls.collected import new_cards
from rolls.engine.cards import CARDS
from rolls.engine.standing import TIERS
from rolls.hand import Hand, hand_of, pace_of
from rolls.scoring import census_of
from rolls.sharing import share_text
from wordgames.core.days import daily_number
from wordgames.web.days import published_day, today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of, wants_fragment

GENERATE = Limit(
    "roll", 60, 60, gettext_noop("That is a lot of rolling, and it is one word a day.")
)


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _generate(request)
    day = today()
    context: dict[str, Any] = {"number": daily_number(day), "deck": len(CARDS), "tiers": TIERS}
    if roll := dealing.saved_roll(current_player(request), day):
        context |= result_context(hand_of(roll))
    return render(request, "rolls/page.html", context)


def _generate(request: HttpRequest) -> HttpResponse:
    GENERATE.spend(address_of(request))
    roll, new = dealing.deal(ensure_player(request), timezone.now())
    if not wants_fragment(request):
        return redirect("roll")
    # The reveal plays for a saved word too: the reply that dealt it may have been lost.
    context = {"hand": hand_of(roll), "again": not new, "dealt": True}
    return render(request, "rolls/_reveal.html", context | {"number": daily_number(roll.day)})


# The fragments' addresses name the day, so that a reveal can run past midnight.


@require_safe
def replay(request: HttpRequest, day: str) -> HttpResponse:
    return _fragment(request, "rolls/_reveal.html", {"hand": own_hand(request, day)})


@require_safe
def card(request: HttpRequest, day: str, number: int) -> HttpResponse:
    """One card, which asks for the next. A reveal brings all of its own, and needs none."""
    hand = own_hand(request, day)
    if number >= len(hand.plays):
        raise Refused(404, _("That roll has no such card."))
    play = hand.plays[number]
    following = number + 1 if number + 1 < len(hand.plays) else None
    context = {"hand": hand, "play": play, "pace": pace_of(play, hand), "following": following}
    context["last"] = following is None
    return _fragment(request, "rolls/_card.html", context)


@require_safe
def result(request: HttpRequest, day: str) -> HttpResponse:
    return _fragment(request, "rolls/_result.html", result_context(own_hand(request, day)))


def own_hand(request: HttpRequest, day: str) -> Hand:
    roll = dealing.saved_roll(current_player(request), published_day(day))
    if not roll:
        message = _("You have no roll for %(day)s. Open RWGdle again for today’s.")
        raise Refused(404, message % {"day": day})
    return hand_of(roll)


def result_context(hand: Hand) -> dict[str, Any]:
    dictionary = dictionary_now()
    share = "" if hand.withdrawn else share_text(hand.roll, dictionary.vocabulary.rude)
    roll = hand.roll
    return {
        "hand": hand,
        "share": share,
        "is_today": roll.day == today(),
        "card": dictionary.card(roll.word),
        "tiers": TIERS,
        # Its own edition's histogram, so that the chart agrees with the stored standing.
        "chart": chart_of(census_of(roll.edition_id).histogram, roll.score),
        "new_cards": new_cards(roll),
    }


def _fragment(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, template, context) if wants_fragment(request) else redirect("roll")
