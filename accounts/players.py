"""Who is making this request."""

from typing import Any

from django.http import HttpRequest

from accounts import browsers
from accounts.models import Player
from wordgames.web.requests import address_of


def current_player(request: HttpRequest) -> Player | None:
    """None for someone who has never played: looking at a page stores nothing."""
    return Player.objects.filter(**_identity(request)).first()


def ensure_player(request: HttpRequest) -> Player:
    browsers.renew(request)
    player, _ = Player.objects.get_or_create(**_identity(request))
    player.address = address_of(request)
    return player


def guest_of(request: HttpRequest) -> Player | None:
    """This browser's own player, even while an account is logged in."""
    return Player.objects.filter(browser=browsers.browser_of(request)).first()


def _identity(request: HttpRequest) -> dict[str, Any]:
    if request.user.is_authenticated:
        return {"user": request.user}
    return {"browser": browsers.browser_of(request)}
