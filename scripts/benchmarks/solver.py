"""All the words on a board, against pyggle with the same list."""

import gc
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from statistics import fmean

from pyggle import Boggle

from benchmarks.measuring import Figure
from puzzles.wordfren.engine.board import SHORTEST_WORD, rows_of
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.solver import solve
from wordgames.core.graph import WordGraph
from wordgames.lexicon import editions

BOARDS = 20
RUNS = 9
Solved = Mapping[str, object]


def run() -> Iterator[Figure]:
    vocabulary = editions.vocabulary(1)
    graph = vocabulary.accepted
    boards = [generate(f"bench:{number}", vocabulary).letters for number in range(BOARDS)]
    # pyggle's own rule for short words comes with one that reads Q as QU.
    words = [word for word in graph if len(word) >= SHORTEST_WORD]
    peer = Boggle("a", words)
    gc.freeze()  # Or the collector's walks of pyggle's trie would count against it.

    def peer_solve(letters: str) -> Solved:
        # Each new Boggle would build its trie again, which takes far longer than solving.
        peer.board = [list(row) for row in rows_of(letters)]
        solved: Solved = peer.solve()
        return solved

    our_solve = partial(solve, words=graph)
    for letters in boards:
        if differing := our_solve(letters).keys() ^ peer_solve(letters).keys():
            sys.exit(f"The solvers disagree on {letters}: {', '.join(sorted(differing))}.")
    turns = [(_ms_each(our_solve, boards), _ms_each(peer_solve, boards)) for _ in range(RUNS)]
    ours, theirs = map(_best, zip(*turns, strict=True))
    gc.unfreeze()
    for name, times in (("solver", 4), ("solver, aim", 10)):
        target = f"{times} times as fast"
        yield Figure(name, "ms/board", ours, theirs, "pyggle", target, theirs >= times * ours)

    stored = graph.to_bytes()
    ours = _peak_mb(lambda: solve(boards[0], WordGraph.from_bytes(stored)))
    theirs = _peak_mb(lambda: Boggle(" ".join(rows_of(boards[0])), words).solve())
    yield Figure("solver, memory", "MB", ours, theirs, "pyggle", "under 5 MB", ours < 5)


def _ms_each(solver: Callable[[str], Solved], boards: list[str]) -> list[float]:
    """CPU time, which other programs disturb less than they do the clock's."""
    times = []
    for letters in boards:
        start = time.process_time()
        solver(letters)
        times.append((time.process_time() - start) * 1000)
    return times


def _best(passes: Iterable[list[float]]) -> float:
    return fmean(min(times) for times in zip(*passes, strict=True))


def _peak_mb(work: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
