"""Judges and stores a numbered move, exactly once."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import results
from accounts.models import Player, Result
from accounts.rate_limits import Limit
from puzzles.rooms import matches
from puzzles.wordfren.engine import goals
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.clock import believed_time
from puzzles.wordfren.engine.lesson import is_coaching
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.scoring import rating
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Mode, Move, Round
from puzzles.wordfren.rounds import facts_of, held
from wordgames import sql
from wordgames.lexicon import editions
from wordgames.web.errors import Refused

MOST_MOVES = 500
USUAL_WORDS = 100  # Nobody finds more in a round without a program.
# A result's score is its rating, then its points to break ties.
POINTS_DIGITS = 9


@dataclass(frozen=True)
class Sent:
    """A move as the browser sent it: a path of tile ids, a typed word, or a path and its word."""

    number: int
    ms: int | None
    tiles: tuple[int, ...]
    word: str
    address: str = ""  # the visitor's

    def __str__(self) -> str:
        return ",".join(map(str, self.tiles)) or self.word


class _Overtaken(Exception):
    """Raised if the round was moved in, ended or deleted while a move was being judged."""


class Played(NamedTuple):
    round: Round
    outcome: Outcome | None  # None if the number is out of step
    before: Board | None  # the board that it was played on, unless it is a repeat


def make_move(
    player: Player | None, round_id: UUID, sent: Sent, arrival: datetime, blocked: Set[str]
) -> tuple[Round, Outcome | None]:
    """As `play`, for a caller that wants only the round and the outcome."""
    return play(player, round_id, sent, arrival, blocked)[:2]


def play(
    player: Player | None, round_id: UUID, sent: Sent, arrival: datetime, blocked: Set[str]
) -> Played:
    """Plays a move.

    It is judged with no lock held, since SQLite has only one for all its writers.
    """
    while True:
        round_ = held(player, round_id)
        if sent.number != round_.next_number:
            return Played(round_, _answer_to_repeat(round_, sent), None)
        state = State.from_json(round_.state)
        with suppress(_Overtaken):
            return Played(round_, _play(round_, state, sent, arrival, blocked), state.board)


def _answer_to_repeat(round_: Round, sent: Sent) -> Outcome | None:
    # Another tab may have used this number for another move.
    same = (one for one in round_.played() if (one.number, one.sent) == (sent.number, str(sent)))
    return next((Outcome.from_json(repeat.outcome) for repeat in same), None)


def _play(round_: Round, state: State, sent: Sent, arrival: datetime, blocked: Set[str]) -> Outcome:
    if sent.number > MOST_MOVES:
        raise Refused(400, _("A round may have at most %(most)s moves.") % {"most": MOST_MOVES})

    if round_.clock_ms is None and round_.result.finished:
        return Outcome(sent.word, Refusal.OVER)

    vocabulary = editions.vocabulary(round_.puzzle.edition_id)
    refused = blocked | vocabulary.rude if round_.puzzle.is_for_families else blocked
    referee = Referee(round_.rules, vocabulary, refused)
    if round_.schedule:
        ms = round_.schedule[state.words]
    else:
        ms = max(believed_time(sent.ms, round_.ms_at(arrival)), state.last_word_ms or 0)
    if sent.tiles and sent.word:
        state, outcome = referee.play_traced(state, sent.tiles, sent.word, ms)
    elif sent.tiles:
        state, outcome = referee.play_tiles(state, sent.tiles, ms)
    else:
        state, outcome = referee.play_word(state, sent.word, ms, clock_runs=round_.clock_runs)
    wait = _clock_lost(round_, sent, arrival)
    # A word that was made in time is kept though it came late, so that the result can name it.
    if outcome.refusal is not Refusal.LATE or (wait and sent.word):
        if outcome.refusal or state.words > USUAL_WORDS:
            _spare_moves().spend(sent.address)
        round_.longest_wait_ms = max(round_.longest_wait_ms, wait)
        _store(round_, state, Move(ms=ms, sent=str(sent), outcome=outcome.to_json()), outcome)
    return outcome


def _spare_moves() -> Limit:
    """The limit on moves that cost nothing to make up, and that are stored all the same."""
    message = gettext_noop("Too many wrong words have come from your network.")
    return Limit("refused moves", settings.REFUSED_MOVES_PER_ADDRESS, 3600, message)


def _clock_lost(round_: Round, sent: Sent, arrival: datetime) -> int:
    """Returns how much of the round's clock ran while this move was on its way."""
    if round_.clock_ms is None or sent.ms is None:
        return 0
    return max(min(round_.ms_at(arrival), round_.clock_ms) - max(sent.ms, 0), 0)


def _store(round_: Round, state: State, move: Move, outcome: Outcome) -> None:
    move.round, move.number = round_, round_.next_number
    round_.state, round_.next_number = state.to_json(), move.number + 1
    with transaction.atomic():
        changed = ("state", "next_number", "longest_wait_ms")
        claimed = sql.update(round_, *changed, next_number=move.number)
        if not claimed or (round_.clock_ms is None and _just_ended(round_)):
            raise _Overtaken
        sql.insert(move)
        if state.words != round_.result.facts["words"]:
            update_result(round_, state)
            if round_.clock_waits and not is_coaching(round_.rules, state):
                _start_clock(round_)
        if round_.puzzle.mode == Mode.ROOM and not (round_.schedule or round_.puzzle.work_id):
            word = [outcome.word, outcome.clears[0].points] if outcome.clears else None
            matches.count_for_result(round_.result_id, state.total, word)


def _start_clock(round_: Round) -> None:
    result = round_.result
    result.started_at = timezone.now()
    result.finished_at = result.started_at + timedelta(milliseconds=round_.clock_ms or 0)
    sql.update(result, "started_at", "finished_at")


def _just_ended(round_: Round) -> bool:
    """Whether the round has ended since it was read. It locks the result, so End must wait."""
    now = Result.objects.select_for_update(no_key=True).get(pk=round_.result_id)
    return now.finished_at != round_.result.finished_at


def update_result(round_: Round, state: State) -> None:
    """Brings the round's result up to date. With no clock, its last word or its goal ends it."""
    score, over = rating(state.total, round_.puzzle.par), state.words == round_.most_words
    facts = facts_of(state.total, state.words, score)
    if round_.puzzle.goal in goals.COUNTED:
        facts["reached"] = goals.reached(round_.rules, state)
        over = over or goals.is_over(round_.rules, state)
    results.update(
        round_.result,
        facts=facts,
        score=score * 10**POINTS_DIGITS + state.total,
        finished_at=timezone.now() if over else None,
    )
