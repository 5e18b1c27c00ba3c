"""The visitor's streaks, for pages whose views know nothing of them: `{% load streaks %}`."""

from django import template
from django.http import HttpRequest

from accounts import games, results
from accounts.players import current_player
from wordgames.pages.stats.sheets import streaks_in
from wordgames.pages.stats.streaks import Streak, streak_of
from wordgames.web.days import today

register = template.Library()


@register.simple_tag
def streaks_of(request: HttpRequest) -> list[tuple[games.Game, Streak]]:
    """Lists each game's streak, and a second mode's while it lasts. Empty for a newcomer."""
    day = today()
    played = streaks_in(results.held_by(current_player(request)), day)
    streaks = [
        (game, played.get(game) or streak_of([], day)) for game in games.with_modes() if played
    ]
    return [(game, streak) for game, streak in streaks if not game.mode_of or streak.current]


@register.simple_tag
def streak_in(request: HttpRequest, game: str) -> Streak | None:
    held = results.held_by(current_player(request)).filter(game=game)
    return streaks_in(held, today()).get(games.get(game))
