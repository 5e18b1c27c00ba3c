"""What a player has made of the daily boards."""

from datetime import date

from accounts.models import Player
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round


def by_day(player: Player | None, mode: str, first: date, last: date) -> dict[date, Round]:
    """Returns each day's ranked round, or else its best practice, in one query.

    Branches are left out, since part of their score is another round's.
    """
    played = rounds.rounds_of(player).filter(
        puzzle__mode=mode, puzzle__day__range=(first, last), schedule=[]
    )
    best_last = sorted(played.defer("state"), key=lambda each: (each.ranked, each.result.score))
    return {round_.puzzle.day: round_ for round_ in best_last if round_.puzzle.day}
