"""Counts other players' results by score, for a result to be placed among them."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import lru_cache

from django.core.cache import cache
from django.db.models import Count, Expression, F, QuerySet
from django.utils import timezone

from accounts.models import Player, Result, User
from accounts.models.results import ON_BOARDS

FEWEST = 20  # With fewer other players than this, a result is compared with simulated ones.
# Fewer results than this are counted afresh: it is cheap, and one result more would show.
SOME, SOME_SECONDS = 100, 5
MANY, MANY_SECONDS = 1000, 600


def ranked_on(game: str, day: date) -> QuerySet[Result]:
    """Returns the results on a day's leaderboard whose clocks have stopped, along its index."""
    return _listed_on(game, day).exclude(finished_at__gt=timezone.now())


@lru_cache(maxsize=16)  # The query, never its rows: it takes longer to build than to run.
def _listed_on(game: str, day: date) -> QuerySet[Result]:
    of_day = Result.objects.filter(game=game, day=day)
    # As a join, this would read every result that was ever stored.
    players = Player.objects.filter(user__in=User.objects.filter(is_active=False))
    return of_day.filter(ON_BOARDS).exclude(pk__in=of_day.filter(player__in=players))


def tally(
    name: str, results: QuerySet[Result], value: Expression | F, scale: Callable[[int], int] = int
) -> Counter[int]:
    """Counts results by a value, in the database. Many are counted once, and kept by `name`."""
    counts: Counter[int] | None = cache.get(f"crowd:{name}")
    if counts is None:
        counts = Counter()
        for each, count in results.annotate(value=value).values_list("value").annotate(Count("pk")):
            counts[scale(each)] += count
        if (total := counts.total()) >= min(SOME, MANY):
            cache.set(f"crowd:{name}", counts, MANY_SECONDS if total >= MANY else SOME_SECONDS)
    return counts
