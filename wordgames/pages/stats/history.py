"""A player's finished dailies. Each function here makes one query, however many there are."""

from collections.abc import Set
from datetime import date

from django.db.models import QuerySet
from django.utils import timezone

from accounts import games
from accounts.games import Game
from accounts.models import Result
from accounts.summaries import Play
from wordgames.pages.stats.streaks import Streak, streak_of


def streaks_in(results: QuerySet[Result], today: date) -> dict[Game, Streak]:
    """Returns the streak of each game that has been played, in one query."""
    rows = list(_finished(results).values_list("game", "day"))
    days = {
        game: [day for name, day in rows if name == game and day] for game in games.with_modes()
    }
    return {game: streak_of(days[game], today) for game in days if days[game]}


def plays_in(results: QuerySet[Result], unshown: Set[str]) -> dict[Game, list[Play]]:
    """Returns every game's dailies, oldest first, in one query. `unshown` words are masked."""
    plays: dict[Game, list[Play]] = {game: [] for game in games.with_modes()}
    for result in _finished(results).only("game", "day", "score", "facts").order_by("day", "pk"):
        if result.day:
            game = games.get(result.game)
            plays[game].append(game.statistic(result, result.day, unshown))
    return plays


def one_a_day(plays: list[Play]) -> dict[date, Play]:
    """Picks a play for each day: of several puzzles, the hardest that was solved."""
    levels = ["", *(level for game in games.main() for level in game.levels)]
    ordered = sorted(plays, key=lambda play: (play.day, levels.index(play.level)))
    return {play.day: play for play in ordered}


def _finished(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.filter(day__isnull=False, finished_at__lte=timezone.now())
