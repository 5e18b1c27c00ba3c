"""The visitor's streaks, for pages whose views know nothing of them: `{% load streaks %}`."""

from django import template
from django.http import HttpRequest
from django.utils import timezone

from accounts import games, results
from accounts.plain_queries import days_played
from accounts.players import current_player
from wordgames.pages.stats.sheets import site_streak, streaks_in
from wordgames.pages.stats.streaks import Streak
from wordgames.web.days import today

register = template.Library()


@register.simple_tag
def streaks_of(request: HttpRequest) -> list[tuple[games.Game, Streak]]:
    """Lists each game's streak, and a second mode's while it lasts. Empty for a newcomer."""
    day = today()
    played = streaks_in(results.held_by(current_player(request)), day)
    offered = games.switched_on(games.with_modes())
    streaks = [(game, played.get(game) or site_streak([], day)) for game in offered if played]
    return [(game, streak) for game, streak in streaks if not game.mode_of or streak.current]


@register.simple_tag
def streak_in(request: HttpRequest, game: str) -> Streak | None:
    days = days_played(current_player(request), game, timezone.now())
    return site_streak(days, today()) if days else None
