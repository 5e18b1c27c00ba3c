"""Judges and stores a numbered move, exactly once."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import results
from accounts.models import Player, Result
from puzzles.wordfren.engine.clock import believed_time
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.scoring import rating
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Move, Round
from puzzles.wordfren.rounds import facts_of, held
from wordgames import sql
from wordgames.lexicon import editions
from wordgames.web.errors import Refused

MOST_MOVES = 500
# A result's score is its rating, then its points to break ties.
POINTS_DIGITS = 9


@dataclass(frozen=True)
class Sent:
    """A move as the browser sent it: a path of tile ids, or else a typed word."""

    number: int
    ms: int | None
    tiles: tuple[int, ...]
    word: str

    def __str__(self) -> str:
        return ",".join(map(str, self.tiles)) or self.word


class _Overtaken(Exception):
    """Raised if the round was moved in, ended or deleted while a move was being judged."""


def make_move(
    player: Player | None, round_id: UUID, sent: Sent, arrival: datetime, blocked: Set[str]
) -> tuple[Round, Outcome | None]:
    """Plays a move. Returns the round, and the outcome: None if the number is out of step.

    It is judged with no lock held, since SQLite has only one for all its writers.
    """
    while True:
        round_ = held(player, round_id)
        with suppress(_Overtaken):
            return round_, _play(round_, sent, arrival, blocked)


def _play(round_: Round, sent: Sent, arrival: datetime, blocked: Set[str]) -> Outcome | None:
    if sent.number != round_.next_number:
        # Another tab may have used this number for another move.
        repeat = round_.moves.filter(number=sent.number, sent=str(sent)).first()
        return Outcome.from_json(repeat.outcome) if repeat else None
    if sent.number > MOST_MOVES:
        raise Refused(400, f"A round may have at most {MOST_MOVES} moves.")

    if round_.clock_ms is None and round_.result.finished:
        return Outcome(sent.word, Refusal.OVER)

    state = State.from_json(round_.state)
    referee = Referee(round_.rules, editions.vocabulary(round_.puzzle.edition_id), blocked)
    if round_.schedule:
        ms = round_.schedule[state.words]
    else:
        ms = max(believed_time(sent.ms, round_.ms_at(arrival)), state.last_word_ms or 0)
    if sent.tiles:
        state, outcome = referee.play_tiles(state, sent.tiles, ms)
    else:
        state, outcome = referee.play_word(state, sent.word, ms)
    if outcome.refusal is not Refusal.LATE:
        _store(round_, state, Move(ms=ms, sent=str(sent), outcome=outcome.to_json()))
    return outcome


def _store(round_: Round, state: State, move: Move) -> None:
    move.round, move.number = round_, round_.next_number
    round_.state, round_.next_number = state.to_json(), move.number + 1
    with transaction.atomic():
        claimed = sql.update(round_, "state", "next_number", next_number=move.number)
        if not claimed or (round_.clock_ms is None and _just_ended(round_)):
            raise _Overtaken
        sql.insert(move)
        if state.words != round_.result.facts["words"]:
            update_result(round_, state)


def _just_ended(round_: Round) -> bool:
    """Whether the round has ended since it was read. It locks the result, so End must wait."""
    now = Result.objects.select_for_update(no_key=True).get(pk=round_.result_id)
    return now.finished_at != round_.result.finished_at


def update_result(round_: Round, state: State) -> None:
    """Brings the round's result up to date. Its last word ends a round that has no clock."""
    score = rating(state.total, round_.puzzle.par)
    results.update(
        round_.result,
        facts=facts_of(state.total, state.words, score),
        score=score * 10**POINTS_DIGITS + state.total,
        finished_at=timezone.now() if state.words == round_.most_words else None,
    )
