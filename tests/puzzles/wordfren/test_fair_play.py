"""What is stored can be played again, and what a client makes up earns nothing."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzles.wordfren import rounds
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.publishing import daily
from tests.support.wordfren import rig_today
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

NOON = datetime(2026, 12, 31, 12, tzinfo=UTC)
STONE, NOTE = [0, 1, 2, 3, 4], [56, 57, 58, 59]
pytestmark = pytest.mark.django_db
# Each example rolls back its own rows.
sharing_fixtures = settings(suppress_health_check=list(HealthCheck), max_examples=20)


class Play:
    """A round, played through the move view on a clock that the test moves."""

    def __init__(self, clock, mode):
        self.clock, self.client = clock, Client()
        self.arrive_at(0)
        self.client.post("/wordfren/")
        self.pk = rounds.start(Round.objects.get().result.player, daily(today(), mode)).pk

    @property
    def round(self):
        return Round.objects.get(pk=self.pk)

    @property
    def state(self):
        return State.from_json(self.round.state)

    def arrive_at(self, ms):
        self.clock.move_to(NOON + timedelta(milliseconds=ms), tick=False)

    def send(self, tiles=(), **fields):
        self.last = {"number": self.round.next_number, "tiles": ",".join(map(str, tiles))} | fields
        self.send_again()

    def send_again(self):
        url = f"/wordfren/rounds/{self.pk}/move/"
        assert self.client.post(url, self.last, headers={"HX-Request": "true"}).status_code == 200


@pytest.fixture
def playing(time_machine):
    time_machine.move_to(NOON, tick=False)
    daily(today()), daily(today(), Mode.UNTIMED)

    @contextmanager
    def playing(mode=Mode.DAILY):
        with transaction.atomic():
            yield Play(time_machine, mode)
            transaction.set_rollback(True)

    return playing


KINDS = ["traced", "traced", "typed", "same word", "sent twice", "made up", "junk", "blocked"]
turns = st.tuples(
    st.sampled_from(KINDS),
    st.integers(0, 9999),  # which word
    st.sampled_from([0, 500, 1500, 2999, 3001, 12_000]),  # since the last arrival
    st.integers(-1000, 5000),  # how long before its arrival it claims to have been made
)


def take_turn(play, vocabulary, kind, choice, ms):
    board, cleared = play.state.board, play.state.cleared
    words = sorted(solve(board.letters, vocabulary.accepted))
    if kind == "same word":
        words = [word for word in words if word in cleared] or words
    word = words[choice % len(words)]
    if kind == "blocked":  # this word, and those already played
        blocks = [BlockedWord(text=text) for text in {word, *cleared}]
        BlockedWord.objects.bulk_create(blocks, ignore_conflicts=True)
    if kind in ("typed", "junk"):
        play.send(word=word if kind == "typed" else f"{word}qq", ms=ms)
    elif kind == "made up":
        play.send([choice % 64, choice % 64, choice], ms=ms)
    else:
        play.send(board.ids_at(board.first_path(word)), ms=ms)
    if kind == "sent twice":
        play.send_again()


def lasting(state):
    """All but the last "so close", which a block can silence and which scores nothing."""
    return replace(state, last_so_close_ms=None)


@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.UNTIMED])
@sharing_fixtures
@given(turns=st.lists(turns, min_size=4, max_size=14))
def test_replaying_a_stored_round_gives_its_boards_and_points(playing, vocabulary, mode, turns):
    with playing(mode) as play:
        arrival, changes = 0, []
        for kind, choice, gap, lag in turns:
            arrival += gap
            play.arrive_at(arrival)
            before = play.state
            take_turn(play, vocabulary, kind, choice, arrival - lag)
            if play.state.words != before.words:  # A miss changes the state too, but is no step.
                changes.append((lasting(before), lasting(play.state)))

        steps = rounds.steps_of(play.round)
        assert [(lasting(step.before), lasting(step.after)) for step in steps] == changes
        stored = [Outcome.from_json(move.outcome) for move in play.round.moves.all()]
        assert [(step.outcome.clears, step.outcome.points) for step in steps] == [
            (outcome.clears, outcome.points) for outcome in stored if not outcome.refusal
        ]
        assert play.round.result.facts["points"] == sum(step.outcome.points for step in steps)


@pytest.mark.parametrize(
    ("rows", "move", "refusal"),
    [
        (["cavt"], {"tiles": [0, 1, 3]}, Refusal.BROKEN),
        (["vvvvvvca", "t"], {"tiles": [6, 7, 8]}, Refusal.BROKEN),  # round the edge
        (["da"], {"tiles": [0, 1, 0]}, Refusal.REUSED),
        (["ca"], {"tiles": [0, 1, 64]}, Refusal.OFF_BOARD),  # a refill that is still to come
        (["at"], {"tiles": [0, 1]}, Refusal.SHORT),
        (["cavt"], {"word": "cat"}, Refusal.NO_PATH),
        ([], {"tiles": [0, 1, 2], "word": "quiz", "points": 999}, Refusal.UNKNOWN),
    ],
)
def test_a_made_up_path_earns_nothing(playing, rows, move, refusal):
    rig_today(rows)
    with playing() as play:
        before = play.state
        play.send(**move)
        assert play.round.moves.get().outcome["refusal"] == refusal
        missed = replace(before, misses=int(refusal is Refusal.NO_PATH))
        assert (play.state, play.round.result.facts["points"]) == (missed, 0)


def test_tiles_that_have_cleared_earn_nothing_a_second_time(playing):
    rig_today()
    with playing() as play:
        play.send(STONE)
        play.send(STONE)
        assert (play.round.moves.count(), play.state.total) == (2, 250)


@sharing_fixtures
@given(
    arrivals=st.lists(st.integers(0, 90_000), min_size=2, max_size=2).map(sorted),
    claims=st.lists(st.integers(-5000, 95_000) | st.integers(-(10**12), 10**12), min_size=2),
)
def test_a_forged_time_gains_at_most_two_seconds(playing, arrivals, claims):
    rig_today()
    with playing() as play:
        for tiles, arrival, claimed in zip((STONE, NOTE), arrivals, claims, strict=False):
            play.arrive_at(arrival)
            play.send(tiles, ms=claimed)
        believed = [move.ms for move in play.round.moves.all()]
        assert believed == sorted(believed)
        for ms, arrival in zip(believed, arrivals, strict=True):
            assert max(arrival - 2000, 0) <= ms <= arrival


@pytest.mark.parametrize(("gap", "combo"), [(5000, 2), (5001, 1)])
def test_forged_times_stretch_the_three_seconds_of_a_combo_to_five(playing, gap, combo):
    rig_today()
    with playing() as play:
        play.arrive_at(10_000)
        play.send(STONE, ms=80_000)
        play.arrive_at(10_000 + gap)
        play.send(NOTE, ms=0)
        assert play.round.moves.last().outcome["clears"][0]["combo"] == combo


@pytest.mark.parametrize(("arrival", "points"), [(92_000, 250), (92_001, 0)])
def test_a_forged_time_stretches_a_round_to_92_seconds(playing, arrival, points):
    rig_today()
    with playing() as play:
        play.arrive_at(arrival)
        play.send(STONE, ms=0)
        assert play.round.result.facts["points"] == points


@sharing_fixtures
@given(delays=st.lists(st.integers(0, 2000) | st.just(2000), min_size=2, max_size=2))
@pytest.mark.parametrize(("gap", "total"), [(3000, 720), (3001, 595)])
def test_delays_of_up_to_two_seconds_change_no_points(playing, gap, total, delays):
    rig_today()
    with playing() as play:
        for tiles, made, delay in zip((STONE, NOTE), (1000, 1000 + gap), delays, strict=True):
            play.arrive_at(made + delay)
            play.send(tiles, ms=made)
        assert play.state.total == total
