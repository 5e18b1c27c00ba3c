"""Finds or creates the player who is making a request."""

from typing import Any

from django.http import HttpRequest

from accounts import guest_cookie
from accounts.models import Player
from accounts.rate_limits import new_guests
from wordgames import sql
from wordgames.web.requests import address_of

_PLAYERS = f"SELECT {sql.columns(Player, 'player')} FROM {Player._meta.db_table} player"
_FOUND = "wordgames.players"


def current_player(request: HttpRequest) -> Player | None:
    """Returns the request's player, or None if they never played: looking stores nothing."""
    identity = _identity(request)
    found: dict[tuple[str, Any], Player | None] = request.META.setdefault(_FOUND, {})
    found[identity] = found.get(identity) or _find(*identity)
    return found[identity]


def remember(request: HttpRequest, player: Player) -> None:
    """Saves `current_player` its query, where the caller has already read the player."""
    request.META[_FOUND] = {_identity(request): player}


def ensure_player(request: HttpRequest) -> Player:
    """Returns the request's player, stored if need be. Too many new guests get a 429."""
    guest_cookie.renew(request)
    column, value = _identity(request)
    if not (player := _find(column, value)):
        if column == "browser":
            new_guests().spend(address_of(request))
        player = Player.objects.get_or_create(**{column: value})[0]
    player.address = address_of(request)
    return player


def guest_of(request: HttpRequest) -> Player | None:
    """Returns this browser's guest player, even while an account is logged in."""
    return _find("browser", guest_cookie.browser_of(request))


def _identity(request: HttpRequest) -> tuple[str, Any]:
    if request.user.is_authenticated:
        return "user_id", request.user.pk
    return "browser", guest_cookie.browser_of(request)


def _find(column: str, value: Any) -> Player | None:
    found = sql.rows(f"{_PLAYERS} WHERE {column} = %s", value)
    return sql.take(Player, list(found[0])) if found else None
