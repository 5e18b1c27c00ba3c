"""The leaderboard page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts import games
from accounts.leaderboards import TOP, Entry, Leaderboard, Period
from accounts.players import current_player
from accounts.views.access import account_of, account_required, after_login
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today
from wordgames.web.errors import Refused

# Each parameter's values and their labels. The first is the default.
CHOICES: dict[str, dict[str, Any]] = {
    "game": {game: game.label for game in games.ranked()},
    "period": {"today": "Today", "week": "Week", "month": "Month", "all": "All time"},
    "view": {"everyone": "Everyone", "friends": "Friends"},
}


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    chosen = {name: request.GET.get(name, next(iter(labels))) for name, labels in CHOICES.items()}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            known = ", ".join(CHOICES[name])
            raise Refused(400, f"There is no {name} “{value[:40]}”. Choose from: {known}.")
    board = Leaderboard(games.get(chosen["game"]), Period(chosen["period"]), today(), blocked_now())
    if chosen["view"] == "friends":
        return _friends(request, board, chosen)
    return _render(request, board, board.shared(), chosen)


@account_required
def _friends(request: HttpRequest, board: Leaderboard, chosen: dict[str, str]) -> HttpResponse:
    user = account_of(request)
    if not user.username:
        return redirect(after_login(user, request.get_full_path()))
    return _render(request, board, board.among_friends(user), chosen)


def _render(
    request: HttpRequest, board: Leaderboard, entries: list[Entry], chosen: dict[str, str]
) -> HttpResponse:
    rows = board.rows(entries, current_player(request))
    context = {
        "choices": CHOICES,
        "chosen": chosen,
        "game": board.game,
        "rows": rows,
        "below": f"{TOP}+" if len(rows) > TOP else "–",
    }
    return render(request, "accounts/leaderboard.html", context)
