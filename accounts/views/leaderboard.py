"""The leaderboard page."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from accounts import games
from accounts.groups import membership, names
from accounts.leaderboards import DEEPEST, Entry, Leaderboard, Period, Row
from accounts.models import User
from accounts.plain_queries import is_in_a_group
from accounts.players import current_player
from accounts.views.access import account_of, account_required, after_login
from accounts.views.groups.access import member_of
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.tags import thousands

# Each parameter's values and their labels. The first is the default.
CHOICES: dict[str, dict[str, Any]] = {
    "game": {game: game.label for game in games.ranked()},
    "period": {
        "today": pgettext_lazy("leaderboard", "Today"),
        "week": pgettext_lazy("leaderboard", "Week"),
        "month": pgettext_lazy("leaderboard", "Month"),
        "all": pgettext_lazy("leaderboard", "All time"),
    },
    "view": {
        "everyone": pgettext_lazy("leaderboard", "Everyone"),
        "friends": pgettext_lazy("leaderboard", "Friends"),
    },
}


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    choices = _choices()
    if not choices["game"]:
        raise Refused(404, _("None of this site’s games has a leaderboard."))
    chosen = {name: request.GET.get(name, next(iter(labels))) for name, labels in choices.items()}
    for name, value in chosen.items():
        if value not in choices[name]:
            known = ", ".join(choices[name])
            fault = _("There is no %(name)s “%(value)s”. Choose from: %(known)s.")
            raise Refused(400, fault % {"name": name, "value": value[:40], "known": known})
    board = Leaderboard(games.get(chosen["game"]), Period(chosen["period"]), today(), blocked_now())
    if group_id := request.GET.get("group"):
        if not (group_id.isascii() and group_id.isdigit() and len(group_id) < 19):
            raise membership.no_such_group()
        member = member_of(request, int(group_id), waiting=False)
        return _page(request, board, board.in_group(member), chosen | {"view": member.group_id})
    if chosen["view"] == "friends":
        return _friends(request, board, chosen)
    return _render(request, board, board.shared(), chosen)


def _choices() -> dict[str, dict[str, Any]]:
    return CHOICES | {"game": {game: game.label for game in games.switched_on(games.ranked())}}


@account_required
def _friends(request: HttpRequest, board: Leaderboard, chosen: dict[str, str]) -> HttpResponse:
    user = account_of(request)
    if not user.username:
        return redirect(after_login(user, request.get_full_path()))
    return _render(request, board, board.among_friends(user), chosen, user)


def _render(
    request: HttpRequest,
    board: Leaderboard,
    entries: list[Entry],
    chosen: dict[str, str],
    friends_of: User | None = None,
) -> HttpResponse:
    rows = board.rows(entries, current_player(request), friends_of)
    return _page(request, board, rows, chosen)


def _page(
    request: HttpRequest, board: Leaderboard, rows: list[Row], chosen: Mapping[str, object]
) -> HttpResponse:
    player = current_player(request)
    places = (
        membership.memberships_of(player).filter(waiting=False) if is_in_a_group(player) else ()
    )
    context = {
        "groups": {one.group_id: names.shown(one.group.name, board.blocked) for one in places},
        "choices": _choices(),
        "chosen": chosen,
        "game": board.game,
        "rows": rows,
        "below": f"{thousands(DEEPEST)}+" if rows and rows[-1].too_deep else "–",
    }
    return render(request, "accounts/leaderboard.html", context)
