"""Chooses which grid a player is shown, and which a move is for."""

import re
from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.models import MadePuzzle, Solve, WordSearch
from puzzles.wordsearch.names import MADE, is_made
from puzzles.wordsearch.progress import solves_of
from puzzles.wordsearch.publishing import in_force
from wordgames.web.days import published_day, yesterday
from wordgames.web.errors import Refused

UNDER_WAY = timedelta(hours=1)  # since a player's last move, when a made puzzle's link moves on


def day_named(name: str) -> date | None:
    """Returns a daily's day, or None for another puzzle's name. Anything else is a 404."""
    if name[0].isdigit() and "/" not in name:
        return published_day(name)
    if not re.fullmatch(r"[\w/-]{1,110}", name):
        message = gettext("There is no theme called %(name)s.")
        raise Refused(404, message % {"name": repr(name[:100])})
    return None


def open_grid(
    player: Player | None,
    name: str,
    day: date | None,
    difficulty: Difficulty | None,
    language: str = "en",
) -> tuple[WordSearch, Solve | None]:
    """Returns the grid that the player has begun, even if since replaced, or the one in force.

    With no difficulty named, it is the one that they last played here. Failing that, a daily
    opens at the one they last played at all, and a theme at medium, as it does for everyone.
    """
    if is_made(name) and (moved := _moved(player, name)):
        return moved
    here = _solves_at(player, name, language)
    if difficulty and not is_made(name):
        here = here.filter(search__difficulty=difficulty)
    if solve := here.first():
        return solve.search, solve
    if not difficulty:
        last = day and solves_of(player).exclude(search__name__startswith=MADE).first()
        difficulty = Difficulty(last.search.difficulty) if last else Difficulty.MEDIUM
    return in_force(name, day, difficulty, language), None


def _moved(player: Player | None, name: str) -> tuple[WordSearch, Solve | None] | None:
    """Follows a pupils' link that the maker has moved, except for a player who is under way."""
    made = MadePuzzle.objects.filter(first__name=name, moved_to__isnull=False).first()
    if not made:
        return None
    own = solves_of(player).filter(search__version__made=made)
    solve = (
        own.filter(search=made.given).first()
        or own.filter(moved_at__gt=timezone.now() - UNDER_WAY).first()
    )
    return solve.search if solve else made.given, solve


def grid_for_move(player: Player | None, name: str, search_id: int) -> WordSearch:
    """Returns the grid on the player's page, provided that it is still theirs to play."""
    shown = WordSearch.objects.filter(pk=search_id, name=name).first()
    if not shown:
        raise Refused(404, gettext("That move is for another puzzle. Reload the page."))
    search, _ = open_grid(player, name, shown.day, Difficulty(shown.difficulty), shown.language)
    if search != shown:
        raise Refused(409, gettext("This grid has been replaced. Reload the page for the new one."))
    return search


def solved_levels(player: Player | None, name: str, language: str = "en") -> set[str]:
    solved = _solves_at(player, name, language).filter(result__finished_at__isnull=False)
    return set(solved.values_list("search__difficulty", flat=True))


def _solves_at(player: Player | None, name: str, language: str) -> QuerySet[Solve]:
    here = solves_of(player).filter(search__name=name)
    return here if is_made(name) else here.filter(search__language=language)


def left_yesterday(player: Player | None) -> Solve | None:
    """Finds yesterday's daily, if midnight came while the player was part of the way through."""
    last = solves_of(player).filter(result__day=yesterday()).first()
    return last if last and not last.result.finished_at else None
