"""Turns family mode on for the requests of a player who has chosen it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from accounts.players import current_player
from wordgames.web import family_mode


def is_chosen(request: HttpRequest) -> bool:
    player = current_player(request)
    return bool(player and player.family_mode)


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # A group that is in family mode asks for its words' cards with `?family`.
        with family_mode.on_if(lambda: "family" in request.GET or is_chosen(request)):
            return self.get_response(request)
