"""A player's finished dailies. Each function here makes one query, however many there are."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Game, Result
from wordgames.core.phrases import counted
from wordgames.lexicon.blocks import masked
from wordgames.pages.stats.streaks import Streak, streak_of

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Play:
    """All that a page may say of a result. It has no theme, and no word of a grid, to spoil."""

    day: date
    value: int  # WordFren's leaderboard score, Word Search's seconds, or a roll's points
    detail: str
    level: str = ""


def streaks_in(results: QuerySet[Result], today: date) -> dict[Game, Streak]:
    """For each game that has been played."""
    rows = list(_finished(results).values_list("game", "day"))
    days = {game: [day for name, day in rows if name == game and day] for game in Game}
    return {game: streak_of(days[game], today) for game in Game if days[game]}


def plays_in(results: QuerySet[Result], unshown: Set[str]) -> dict[Game, list[Play]]:
    """For every game, oldest first. A rolled word that is in `unshown` is masked."""
    plays: dict[Game, list[Play]] = {game: [] for game in Game}
    for result in _finished(results).only("game", "day", "score", "facts").order_by("day", "pk"):
        if result.day:
            plays[Game(result.game)].append(_play(result, result.day, unshown))
    return plays


def one_a_day(plays: list[Play]) -> dict[date, Play]:
    """Word Search has three puzzles a day, and the hardest that was solved stands for it."""
    ordered = sorted(plays, key=lambda play: (play.day, play.level and LEVELS.index(play.level)))
    return {play.day: play for play in ordered}


def _finished(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.filter(day__isnull=False, finished_at__lte=timezone.now())


def _play(result: Result, day: date, unshown: Set[str]) -> Play:
    facts = result.facts
    if result.game == Game.ROLL:
        word = masked(facts["word"], unshown).upper()
        return Play(day, result.score, f"{word}, {facts['tier'].lower()}")
    if result.game == Game.WORDSEARCH:
        level = facts["difficulty"]
        detail = f"{level.capitalize()}, {counted(facts['hints'], 'hint')}"
        return Play(day, facts["seconds"], detail, level)
    detail = f"{counted(facts['points'], 'point')}, {counted(facts['words'], 'word')}"
    return Play(day, facts["rating"], detail)
