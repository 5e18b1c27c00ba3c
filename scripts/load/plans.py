"""Whole rounds, worked out before the load begins. Refills follow from the words alone."""

import random
from dataclasses import dataclass

from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from wordgames.core.vocabulary import Vocabulary


@dataclass(frozen=True)
class Plan:
    letters: str  # of the opening board
    moves: tuple[str, ...]  # each as the browser sends it: tile ids, with commas


def plans_for(puzzle: Puzzle, vocabulary: Vocabulary, *, count: int, moves: int) -> list[Plan]:
    """Plans for rounds, each another player's choice among the common words on the board."""
    referee = Referee(puzzle, vocabulary)
    return [_plan(referee, moves, random.Random(seed)) for seed in range(count)]


def _plan(referee: Referee, length: int, chance: random.Random) -> Plan:
    state, moves = State.opening(referee.puzzle), []
    for _ in range(length):
        found = solve(state.board.letters, referee.vocabulary.accepted)
        word = chance.choice(sorted(found.keys() & referee.vocabulary.common or found))
        path = state.board.first_path(word)
        assert path
        moves.append(",".join(map(str, state.board.ids_at(path))))
        state, _ = referee.play(state, path, 0)
    return Plan(referee.puzzle.letters, tuple(moves))
