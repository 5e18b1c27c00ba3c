"""The list of a player's past rolls. It reads only those that it shows."""

from collections import Counter

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts import results
from accounts.players import current_player
from rolls.collected import first_days
from rolls.models import KEY, Roll
from wordgames.lexicon.blocks import masked
from wordgames.web.family_mode import hidden_now

ROLLS_A_PAGE = 30


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    player, blocked = current_player(request), hidden_now()
    ids = results.held_by(player).filter(game=KEY).values_list("pk", flat=True)
    by_score = request.GET.get("order") == "best"
    # A roll's slot is its day, and has an index with its player and game.
    best_first, newest_first = ids.order_by("-score", "slot"), ids.order_by("-slot")
    paginator = Paginator(best_first if by_score else newest_first, ROLLS_A_PAGE)
    shown = paginator.get_page(request.GET.get("page"))
    best = best_first.first()
    wanted = Roll.objects.filter(result__in=[*shown, best]).select_related("result")
    rolls = {roll.result_id: roll for roll in wanted.defer("cards", "missed")}
    firsts = Counter(first_days(player).values())
    listed = [rolls[pk] for pk in shown if pk in rolls]
    context = {
        "page": shown,
        "rows": [(roll, masked(roll.word, blocked), firsts[roll.day]) for roll in listed],
        "best": best and rolls.get(best),
        "collected": firsts.total(),
        "by_score": by_score,
    }
    return render(request, "rolls/history.html", context)
