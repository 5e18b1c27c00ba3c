"""How games write their results and find them again. A game calls these in its own transaction."""

from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Game, Player, Result
from accounts.models.results import RANKED_GAMES
from accounts.rate_limits import Limit
from wordgames import sql
from wordgames.core.days import month_of, week_of

_IN_SLOT = f"""
    SELECT {sql.columns(Result, "result")} FROM {Result._meta.db_table} result
    WHERE game = %s AND slot = %s
"""


def held_by(player: Player | None) -> QuerySet[Result]:
    """The results that this player may open and play on."""
    if not player:
        return Result.objects.none()
    return Result.objects.filter(Q(player=player) | Q(pk__in=player.lent))


def holds(player: Player | None, result: Result) -> bool:
    """Whether the result is among those `held_by` the player."""
    return player is not None and (result.player_id == player.pk or result.pk in player.lent)


def find(player: Player | None, game: Game, slot: str) -> Result | None:
    """The first of those `held_by` the player in this slot."""
    if not player:
        return None
    lent = " OR id = %s" * len(player.lent)
    held = f"{_IN_SLOT} AND (player_id = %s{lent}) ORDER BY id"
    found = sql.rows(held, str(game), slot, player.pk, *player.lent)
    return sql.take(Result, list(found[0])) if found else None


def lock_player(player: Player) -> None:
    """Make the player's other new results, and a login, wait until the transaction ends.

    Take it before any other lock. A new result needs the player's row when it commits, and to
    ask only then may deadlock. SQLite's writers take turns anyway.
    """
    if connection.vendor == "postgresql":
        sql.rows(f"SELECT id FROM {Player._meta.db_table} WHERE id = %s FOR UPDATE", player.pk)


def begin(
    player: Player,
    game: Game,
    slot: str | None,
    *,
    day: date | None = None,
    score: int = 0,
    facts: dict[str, Any] | None = None,
    started_at: datetime | None = None,
    finished_at: datetime | None = None,
) -> tuple[Result, bool]:
    """The player's result in this slot, and whether it is new. Of racing calls, one is new."""
    lock_player(player)
    if slot and (held := find(player, game, slot)):
        return held, False
    result = Result.objects.create(
        player=player,
        game=game,
        slot=slot,
        day=day,
        week=day and week_of(day),
        month=day and month_of(day),
        listed=bool(slot and day and game in RANKED_GAMES and _may_be_listed(player, day)),
        score=score,
        facts=facts or {},
        started_at=started_at or timezone.now(),
        finished_at=finished_at,
    )
    return result, True


def _may_be_listed(player: Player, day: date) -> bool:
    """Guests cost nothing to make, so one address gets only so many places a day."""
    guests = Limit(f"guest results {day}", settings.GUEST_RESULTS_PER_ADDRESS, 24 * 3600)
    return player.user_id is not None or guests.allows(player.address)


def update(
    result: Result, *, facts: dict[str, Any], score: int = 0, finished_at: datetime | None = None
) -> None:
    result.facts, result.score = facts, score
    result.finished_at = finished_at or result.finished_at
    sql.update(result, "facts", "score", "finished_at")


def of_day(player: Player | None, day: date) -> dict[str, Result]:
    """By game, the result that counts for the day: a finished one before one under way."""
    results = sorted(held_by(player).filter(day=day), key=lambda one: (one.finished, one.pk))
    return {result.game: result for result in results}
