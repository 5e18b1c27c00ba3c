"""How games write their results and find them again. A game calls these in its own transaction."""

from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import Game, Player, Result
from accounts.models.results import RANKED_GAMES
from wordgames import sql
from wordgames.core.days import month_of, week_of


def held_by(player: Player | None) -> QuerySet[Result]:
    """The results that this player may open and play on."""
    if not player:
        return Result.objects.none()
    return Result.objects.filter(Q(player=player) | Q(pk__in=player.lent))


def holds(player: Player | None, result: Result) -> bool:
    """Whether the result is among those `held_by` the player."""
    return player is not None and (result.player_id == player.pk or result.pk in player.lent)


def find(player: Player | None, game: Game, slot: str) -> Result | None:
    return held_by(player).filter(game=game, slot=slot).first()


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
    values = {
        "day": day,
        "week": day and week_of(day),
        "month": day and month_of(day),
        "score": score,
        "facts": facts or {},
        "started_at": started_at or timezone.now(),
        "finished_at": finished_at,
    }
    if slot is None:
        return Result.objects.create(player=player, game=game, **values), True
    if held := find(player, game, slot):
        return held, False
    result, new = Result.objects.get_or_create(player=player, game=game, slot=slot, defaults=values)
    if new and day and game in RANKED_GAMES and _may_be_listed(player, day):
        result.listed = True
        result.save(update_fields=["listed"])
    return result, new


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
