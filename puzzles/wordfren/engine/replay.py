"""A round, played again from its list of words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State

TimedPath = tuple[int, Sequence[Cell]]


class Step(NamedTuple):
    ms: int
    before: State
    outcome: Outcome
    after: State


def replay(referee: Referee, paths: Iterable[TimedPath]) -> Iterator[Step]:
    state = State.opening(referee.puzzle)
    for ms, cells in paths:
        after, outcome = referee.play(state, cells, ms)
        yield Step(ms, state, outcome, after)
        state = after
