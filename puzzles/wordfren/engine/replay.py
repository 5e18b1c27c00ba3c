"""Replays a round from its list of moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State

TimedPath = tuple[int, Sequence[Cell] | None]  # None for a typed word that had no path


class Step(NamedTuple):
    ms: int
    before: State
    outcome: Outcome
    after: State


def replay(referee: Referee, paths: Iterable[TimedPath]) -> Iterator[Step]:
    state = State.opening(referee.puzzle)
    for ms, cells in paths:
        if cells is None:
            state = referee.miss(state, ms)
            continue
        after, outcome = referee.play(state, cells, ms)
        yield Step(ms, state, outcome, after)
        state = after
