"""A day's results of a player and their friends, side by side."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils import timezone

from accounts.friends import Circle, circle_of
from accounts.models import Game, Result, User

HOME_ROWS = 3
# Only these facts reach a page, so one that a game adds later can't spoil its puzzle.
_SHOWN: dict[str, tuple[str, ...]] = {
    Game.WORDFREN: ("points", "words"),
    Game.UNTIMED: ("points", "words"),
    Game.WORDSEARCH: ("difficulty", "seconds", "hints"),
    Game.ROLL: ("word", "tier"),
}
_LEVELS = {"hard": 0, "medium": 1, "easy": 2}


@dataclass(frozen=True)
class Row:
    result_id: int
    rank: int | None  # None in Word Search, which isn't ranked, and for a round with no points
    name: str
    own: bool
    score: int
    facts: dict[str, Any]


@dataclass(frozen=True)
class Table:
    game: Game
    rows: list[Row]
    more: int  # rows left out

    @property
    def is_wordfren(self) -> bool:
        return self.game in (Game.WORDFREN, Game.UNTIMED)

    @property
    def played(self) -> bool:
        return any(row.own for row in self.rows)


def compare(
    user: User, circle: Circle, day: date, blocked: Set[str], most: int | None = None
) -> list[Table]:
    """A table for each game, with its first `most` rows and always the player's own."""
    names = {friend.user_id: friend.name for friend in circle.friends} | {user.pk: "You"}
    results = Result.objects.filter(
        player__user__in=list(names), day=day, hidden=False, finished_at__lte=timezone.now()
    ).select_related("player")
    shown = [one for one in results if one.facts.get("word") not in blocked]
    tables = []
    for game, facts in _SHOWN.items():
        ordered = sorted((one for one in shown if one.game == game), key=_order)
        if game == Game.UNTIMED and not ordered:
            continue  # An empty table for a second mode would only crowd the three games.
        rows = [
            Row(
                result_id=result.pk,
                rank=None if game == Game.WORDSEARCH or result.facts.get("points") == 0 else rank,
                name=names[result.player.user_id or 0],
                own=result.player.user_id == user.pk,
                score=result.facts.get("rating", result.score),
                facts={fact: result.facts.get(fact, 0) for fact in facts},
            )
            for rank, result in enumerate(ordered, 1)
        ]
        kept = [row for place, row in enumerate(rows) if most is None or place < most or row.own]
        tables.append(Table(Game(game), kept, len(rows) - len(kept)))
    return tables


def for_home(user: object, day: date, blocked: Set[str]) -> dict[str, Any] | None:
    if not isinstance(user, User):
        return None
    circle = circle_of(user, blocked)
    return {"circle": circle, "tables": compare(user, circle, day, blocked, HOME_ROWS)}


def _order(result: Result) -> tuple[Any, ...]:
    if result.game == Game.WORDSEARCH:
        facts = result.facts
        return (_LEVELS.get(facts["difficulty"], len(_LEVELS)), facts["seconds"], result.pk)
    return (-result.score, result.finished_at, result.pk)
