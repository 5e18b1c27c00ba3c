"""Keeps a player's missed words, and says when the quiz should ask each again."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet

from accounts import results
from accounts.models import MissedWord, Player

INTERVALS = (1, 3, 7, 21)  # days to wait: after a miss, then after each right answer but the last
MOST = 200  # for each player


def of(player: Player | None) -> QuerySet[MissedWord]:
    """Returns the player's words, the longest due first."""
    rows = MissedWord.objects.filter(player=player) if player else MissedWord.objects.none()
    return rows.order_by("due_on", "pk")


@transaction.atomic
def miss(player: Player, word: str, day: date) -> None:
    """Starts the word's intervals, or starts them again."""
    results.lock_player(player)
    start = {"missed_on": day, "times_right": 0, "due_on": _due(0, day)}
    MissedWord.objects.update_or_create(player=player, word=word, defaults=start)
    _trim(player)


def get_right(player: Player | None, word: str, day: date) -> None:
    """Moves a word on to its next interval if it is due, so a repeated answer counts once."""
    due = of(player).filter(word=word, due_on__lte=day)
    if row := due.first():
        times = row.times_right + 1
        due.update(times_right=times, due_on=_due(times, day))


def merge(guest: Player, into: Player) -> None:
    """Moves a guest's words to a player. Of a word that both have, the later miss stands."""
    missed_on = dict(of(into).values_list("word", "missed_on"))
    later = [row.word for row in of(guest) if row.missed_on > missed_on.get(row.word, date.min)]
    of(into).filter(word__in=later).delete()
    of(guest).filter(word__in=later).update(player=into)
    of(guest).delete()
    _trim(into)


def _due(times_right: int, day: date) -> date | None:
    return day + timedelta(INTERVALS[times_right]) if times_right < len(INTERVALS) else None


def _trim(player: Player) -> None:
    """Forgets what is over the limit: learned words first, then those missed longest ago."""
    rows = sorted(of(player), key=lambda row: (row.due_on is not None, row.missed_on, row.pk))
    of(player).filter(pk__in=[row.pk for row in rows[:-MOST]]).delete()
