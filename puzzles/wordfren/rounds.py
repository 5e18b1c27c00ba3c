"""Starts, finds, ends and replays a player's rounds."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import games, plain_queries, results
from accounts.models import Player, Result
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.replay import Step, replay
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import DAILY_GAMES, Mode, Round, WordFrenPuzzle
from wordgames import sql
from wordgames.lexicon import editions
from wordgames.web.days import day_of

# Left open for ever, it could change a leaderboard long after its day.
UNTIMED_RANKED_MS = 24 * 3600 * 1000
_ROUND = f"""
    SELECT {sql.columns(Round, "played")}, {sql.columns(Result, "result")},
        {sql.columns(WordFrenPuzzle, "puzzle")}
    FROM {Round._meta.db_table} played
    JOIN {Result._meta.db_table} result ON result.id = played.result_id
    JOIN {WordFrenPuzzle._meta.db_table} puzzle ON puzzle.id = played.puzzle_id
"""


def rounds_of(player: Player | None) -> QuerySet[Round]:
    return Round.objects.filter(result__in=results.held_by(player)).select_related(
        "result", "puzzle"
    )


def held(player: Player | None, round_id: UUID) -> Round:
    """Loads one of `rounds_of(player)` in plain SQL, as quickly as a move needs it."""
    round_ = _first("played.id = %s", round_id.hex)
    if not (round_ and results.holds(player, round_.result)):
        raise Round.DoesNotExist
    return round_


def _first(condition: str, *parameters: object) -> Round | None:
    for row in map(list, sql.rows(f"{_ROUND} WHERE {condition} LIMIT 1", *parameters)):
        round_ = sql.take(Round, row)
        round_.result, round_.puzzle = sql.take(Result, row), _puzzle_in(tuple(row))
        return round_
    return None


@lru_cache(maxsize=64)
def _puzzle_in(row: tuple[object, ...]) -> WordFrenPuzzle:
    """Reads a board once for all who play it, who must not change it."""
    return sql.take(WordFrenPuzzle, list(row))


def _first_of(player: Player | None, condition: str, *parameters: object) -> Round | None:
    theirs, ids = plain_queries.held_by(player, "result.")
    return _first(f"{theirs} AND {condition} ORDER BY played.id", *ids, *parameters)


def running(player: Player | None) -> QuerySet[Round]:
    """Returns the player's unfinished rounds, without branches, which may stay open for ever."""
    unfinished = Q(result__finished_at__gt=timezone.now()) | Q(result__finished_at=None)
    return rounds_of(player).filter(unfinished, schedule=[])


def under_way(player: Player | None, puzzle: WordFrenPuzzle) -> Round | None:
    """Finds the player's `running` round of this board."""
    condition = "puzzle.id = %s AND schedule = '[]' AND (finished_at IS NULL OR finished_at > %s)"
    return _first_of(player, condition, puzzle.pk, sql.moment(timezone.now()))


def ranked_round(player: Player | None, day: date, mode: str = Mode.DAILY) -> Round | None:
    return _first_of(player, "result.day = %s AND game = %s", str(day), DAILY_GAMES[mode])


def would_rank(player: Player | None, puzzle: WordFrenPuzzle, now: datetime | None = None) -> bool:
    is_todays = puzzle.day == day_of(now or timezone.now())
    return is_todays and not results.find(player, game_of(puzzle), puzzle.name)


def start(
    player: Player, puzzle: WordFrenPuzzle, ghost: Round | None = None, at: datetime | None = None
) -> Round:
    """Starts a round, ranked if it is the player's first of a board of today's.

    A round of this board that is still running is taken up again, so a second press of Start,
    or one whose reply was lost, costs nothing.
    """
    with transaction.atomic():
        results.lock_player(player)
        if taken_up := under_way(player, puzzle):
            return taken_up
        now = at or timezone.now()
        ranked = would_rank(player, puzzle, now)
        length = puzzle.round_ms or (UNTIMED_RANKED_MS if ranked else None)
        if puzzle.mode == Mode.LESSON:
            length = None  # Its clock is started by the last coached word.
        result, _ = results.begin(
            player,
            game_of(puzzle),
            puzzle.name if ranked else None,
            day=puzzle.day if ranked else None,
            facts=facts_of(0, 0, 0),
            started_at=now,
            finished_at=now + timedelta(milliseconds=length) if length else None,
        )
        state = State.opening(puzzle.to_engine()).to_json()
        return Round.objects.create(result=result, puzzle=puzzle, state=state, ghost=ghost)


def end(round_: Round) -> None:
    """Ends a round that has no clock, with the points that it has. A repeat changes nothing."""
    now = timezone.now()
    Result.objects.filter(pk=round_.result_id).exclude(finished_at__lte=now).update(finished_at=now)


def game_of(puzzle: WordFrenPuzzle) -> games.Game:
    return games.get(DAILY_GAMES.get(puzzle.mode, DAILY_GAMES[Mode.DAILY]))


def facts_of(points: int, words: int, rating: int) -> dict[str, Any]:
    return {"points": points, "words": words, "rating": rating}


def steps_of(round_: Round) -> list[Step]:
    """Replays a round, a step for each word. No block is applied: mask the words to show them."""
    paths = [
        (move.ms, one.clears[0].cells if one.clears else None) for move, one in round_.counted()
    ]
    referee = Referee(round_.rules, editions.vocabulary(round_.puzzle.edition_id))
    return list(replay(referee, paths))


def best_by_day(player: Player | None, mode: str, first: date, last: date) -> dict[date, Round]:
    """Returns each day's ranked round, or else its best practice, in one query.

    Branches are left out, since part of their score is another round's.
    """
    played = rounds_of(player).filter(
        puzzle__mode=mode, puzzle__day__range=(first, last), schedule=[]
    )
    best_last = sorted(
        played.defer("state", "packed"), key=lambda each: (each.ranked, each.result.score)
    )
    return {round_.puzzle.day: round_ for round_ in best_last if round_.puzzle.day}
