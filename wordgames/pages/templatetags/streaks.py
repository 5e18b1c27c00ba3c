"""The visitor's streaks, for pages whose views know nothing of them: `{% load streaks %}`."""

from django import template
from django.http import HttpRequest

from accounts import results
from accounts.models import Game
from accounts.players import current_player
from wordgames.pages.stats.history import streaks_in
from wordgames.pages.stats.streaks import Streak, streak_of
from wordgames.web.days import today

register = template.Library()


@register.simple_tag
def streaks_of(request: HttpRequest) -> list[tuple[Game, Streak]]:
    """The three games, and untimed WordFren while its streak lasts. Empty for a newcomer."""
    day = today()
    played = streaks_in(results.held_by(current_player(request)), day)
    streaks = [(game, played.get(game) or streak_of([], day)) for game in Game if played]
    return [(game, streak) for game, streak in streaks if game != Game.UNTIMED or streak.current]


@register.simple_tag
def streak_in(request: HttpRequest, game: str) -> Streak | None:
    held = results.held_by(current_player(request)).filter(game=game)
    return streaks_in(held, today()).get(Game(game))
