"""Counts the players and games of each recent day."""

from datetime import date
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Q

from accounts import games
from accounts.models import Result
from wordgames.core.days import ONE_DAY, days_from
from wordgames.web.days import start_of, today

DAYS = 30
MANY = 1000  # A day with fewer games is counted afresh: it is cheap, and one more would show.
TODAY_SECONDS, PAST_SECONDS = 60, 24 * 3600


class Day(NamedTuple):
    day: date
    players: int  # who started a game
    games: int
    by_game: list[int]  # in the registry's order


def recent() -> list[Day]:
    """Lists the days up to today, the oldest first."""
    return [_day(day) for day in days_from(today() - ONE_DAY * (DAYS - 1), DAYS)]


def _day(day: date) -> Day:
    found: Day | None = cache.get(key := f"activity:{day}")
    if found is None:
        found = _counted(day)
        if found.games >= MANY:
            cache.set(key, found, PAST_SECONDS if day < today() else TODAY_SECONDS)
    return found


def _counted(day: date) -> Day:
    """It reads the day's run of one index, and none of the results themselves."""
    each = {f"of_{key}": Count("game", filter=Q(game=str(key))) for key in games.with_modes()}
    started = Result.objects.filter(
        started_at__gte=start_of(day), started_at__lt=start_of(day + ONE_DAY)
    )
    counts = started.aggregate(players=Count("player", distinct=True), games=Count("*"), **each)
    return Day(day, counts["players"], counts["games"], [counts[name] for name in each])
