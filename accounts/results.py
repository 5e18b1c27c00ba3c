"""Stores and finds results. A game calls these in its own transaction."""

from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import games
from accounts.models import Player, Result
from accounts.rate_limits import Limit, guest_starts
from wordgames import sql
from wordgames.core.days import month_of, week_of

_IN_SLOT = f"""
    SELECT {sql.columns(Result, "result")} FROM {Result._meta.db_table} result
    WHERE game = %s AND slot = %s
"""


def claims(player: Player | None) -> dict[str, list[int]]:
    """Returns columns and values, any of which makes a result the player's: the one such rule.

    A guest also holds what an account lent their browser when it logged out.
    """
    columns = {"player_id": [player.pk], "id": player.lent} if player else {}
    return {column: values for column, values in columns.items() if values}


def held_by(player: Player | None) -> QuerySet[Result]:
    """Returns the results that this player may open and play on."""
    matches = [(f"{column}__in", values) for column, values in claims(player).items()]
    return Result.objects.filter(Q(*matches, _connector=Q.OR)) if player else Result.objects.none()


def holds(player: Player | None, result: Any) -> bool:
    """Whether a result, or a row with its `id` and `player_id`, is `held_by` the player."""
    return any(getattr(result, column) in values for column, values in claims(player).items())


def find(player: Player | None, game: str, slot: str) -> Result | None:
    """Returns the first result that is `held_by` the player in this slot."""
    if not player:
        return None
    matches = [(column, value) for column, values in claims(player).items() for value in values]
    columns, values = zip(*matches, strict=True)
    held = " OR ".join(f"{column} = %s" for column in columns)
    found = sql.rows(f"{_IN_SLOT} AND ({held}) ORDER BY id", str(game), slot, *values)
    return sql.take(Result, list(found[0])) if found else None


def lock_player(player: Player) -> None:
    """Locks the player's row, so that other new results and a login wait for the transaction.

    Take it before any other lock. A new result needs the player's row when it commits, and to
    ask only then may deadlock. SQLite's writers take turns anyway.
    """
    if connection.vendor == "postgresql":
        sql.rows(f"SELECT id FROM {Player._meta.db_table} WHERE id = %s FOR UPDATE", player.pk)


def lock_play(doomed: QuerySet[Result]) -> None:
    """Waits for moves in results that are to be deleted, and keeps out any more.

    A move locks its round and then its room. Deleting goes the other way, and could deadlock.
    """
    for game in games.main():
        game.lock_play(doomed)


def lock_for_deletion(players: QuerySet[Player]) -> list[Player]:
    """Locks all of these players and then all their play. Call it before any is forgotten."""
    locked = list(players.select_for_update().order_by("pk"))
    lock_play(Result.objects.filter(player__in=locked))
    return locked


def begin(
    player: Player,
    game: str,
    slot: str | None,
    *,
    day: date | None = None,
    score: int = 0,
    facts: dict[str, Any] | None = None,
    started_at: datetime | None = None,
    finished_at: datetime | None = None,
) -> tuple[Result, bool]:
    """Gets or creates the player's result in this slot. Of racing calls, one is told it is new."""
    lock_player(player)
    if slot and (held := find(player, game, slot)):
        return held, False
    if player.user_id is None and player.address:
        guest_starts().spend(player.address)
    result = Result.objects.create(
        player=player,
        game=str(game),
        slot=slot,
        day=day,
        week=day and week_of(day),
        month=day and month_of(day),
        listed=bool(slot and day and games.get(game).ranked and _may_be_listed(player, day)),
        hidden=player.is_pupil,  # So it has no shared link, challenge or replay.
        score=score,
        facts=facts or {},
        started_at=started_at or timezone.now(),
        finished_at=finished_at,
    )
    return result, True


def _may_be_listed(player: Player, day: date) -> bool:
    """Whether a result may go on leaderboards. Guests are free, so an address has a daily cap."""
    if player.is_pupil:
        return False
    guests = Limit(f"guest results {day}", settings.GUEST_RESULTS_PER_ADDRESS, 24 * 3600)
    return player.user_id is not None or guests.allows(player.address)


def update(
    result: Result, *, facts: dict[str, Any], score: int = 0, finished_at: datetime | None = None
) -> None:
    result.facts, result.score = facts, score
    result.finished_at = finished_at or result.finished_at
    sql.update(result, "facts", "score", "finished_at")


def of_day(player: Player | None, day: date) -> dict[str, Result]:
    """Returns each game's result that counts for the day: finished before under way."""
    results = sorted(held_by(player).filter(day=day), key=lambda one: (one.finished, one.pk))
    return {result.game: result for result in results}
