"""Starting a round, and finding it again."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import results
from accounts.models import Game, Player
from puzzles.engine.wordfren.clock import ROUND_MS
from puzzles.engine.wordfren.state import State
from puzzles.models import Round
from puzzles.wordfren.publishing import daily
from wordgames.core.days import day_of


def rounds_of(player: Player | None) -> QuerySet[Round]:
    return Round.objects.filter(result__in=results.held_by(player)).select_related(
        "result", "puzzle"
    )


def running(player: Player | None) -> QuerySet[Round]:
    return rounds_of(player).filter(result__finished_at__gt=timezone.now())


def ranked_round(player: Player | None, day: date) -> Round | None:
    return rounds_of(player).filter(result__day=day).first()


def start(player: Player, day: date) -> Round:
    """Start a round, ranked if it is the player's first and the day is today.

    A round of this board that is still running is taken up again, so a second press of Start,
    or one whose reply was lost, costs nothing.
    """
    puzzle = daily(day)
    with transaction.atomic():
        Player.objects.select_for_update().get(pk=player.pk)  # Racing presses take turns.
        if under_way := running(player).filter(puzzle=puzzle).first():
            return under_way
        now = timezone.now()
        slot = day.isoformat()
        ranked = day == day_of(now) and not results.find(player, Game.WORDFREN, slot)
        result, _ = results.begin(
            player,
            Game.WORDFREN,
            slot if ranked else None,
            day=day if ranked else None,
            facts={"points": 0, "words": 0, "rating": 0},
            started_at=now,
            finished_at=now + timedelta(milliseconds=ROUND_MS),
        )
        state = State.opening(puzzle.to_engine())
        return Round.objects.create(result=result, puzzle=puzzle, state=state.to_json())
