"""A round, played again from its list of words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles.engine.grid import Cell
from puzzles.engine.wordfren.moves import Referee
from puzzles.engine.wordfren.outcome import Outcome
from puzzles.engine.wordfren.state import State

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
