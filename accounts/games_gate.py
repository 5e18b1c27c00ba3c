"""Closes the pages of a game that the site's admin has switched off."""

from typing import Any

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts import games
from accounts.games import Game
from wordgames.web.errors import Refused


def switched_off(game: Game) -> Refused:
    return Refused(404, _("%(game)s is switched off on this site.") % {"game": game.full_name})


class Middleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *rest: Any) -> Any:
        assert request.resolver_match
        for game in games.main():
            if (
                not game.is_on
                and view.__module__.startswith(f"{game.package}.")
                and request.resolver_match.url_name not in game.open_while_off
                and not request.path_info.startswith("/admin/")
            ):
                return switched_off(game).reply(request)
        return None
