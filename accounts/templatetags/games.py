"""Template tags for the registry of games: `{% load games %}`."""

from django import template
from django.http import HttpRequest
from django.utils.text import get_text_list
from django.utils.translation import gettext

from accounts import games
from accounts.games import Game
from accounts.leaderboards import in_runs

register = template.Library()
register.simple_tag(games.switched_on, name="main_games")
register.filter("as_game", games.get)
register.filter(in_runs)


@register.filter
def part(game: Game, name: str) -> list[str]:
    """Lists templates to include the first of: the game's own part, then the default."""
    return [f"{game.templates}/site/_{name}.html", f"games/_{name}.html", "games/_nothing.html"]


@register.filter
def is_open_in(game: Game, request: HttpRequest) -> bool:
    """Whether the page is one of the game's own."""
    match = request.resolver_match
    return bool(match and match.func.__module__.startswith(f"{game.package}."))


@register.simple_tag
def game_names(having: str = "label") -> str:
    """Names the games, or those with this attribute true, as in "Chess, Go and Draughts"."""
    names = [game.label for game in games.switched_on() if getattr(game, having)]
    return str(get_text_list(names, gettext("and")))


@register.filter
def is_on(key: str) -> bool:
    return games.get(key).is_on


@register.simple_tag
def any_game(having: str) -> bool:
    """Whether a game with this attribute true is on."""
    return any(getattr(game, having) for game in games.switched_on())


@register.filter
def some_accent(number: int) -> str:
    """Picks a game's accent, always the same one for the same number."""
    return games.main()[number % len(games.main())].accent
