"""Makes a board: pick, plant, fill, check, grade, keep."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from puzzles.grid import FORWARDS, Cell, Placed, inside, line
from puzzles.wordfren.engine import RULES_VERSION
from puzzles.wordfren.engine.board import CELLS, SIZE
from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.grade import LEAST_MARKS, grade_of, marks
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.word_lists import Lists, lists_of
from wordgames.core.chance import Chance, Weights
from wordgames.core.vocabulary import Vocabulary

TARGETS = 4
STARTS = 50
FILLS = 50
CANDIDATES = 50
ANCHORS = ("star", "rain", "note", "light")


class Candidate(NamedTuple):
    marks: int  # 0, an F, if no fill passed the checks
    letters: str
    planted: tuple[Placed, ...]


def daily_seed(day: date, salt: str, mode: str = "daily") -> str:
    return f"wordfren:{mode}:{day.isoformat()}:{salt}"


def generate(
    seed: str, vocabulary: Vocabulary, words: Iterable[str] | None = None, table: str = "gentle"
) -> Puzzle:
    """Makes a seed's board. The planted words come from `words`, or else the common tier."""
    lists = lists_of(vocabulary)
    targets = lists.targets if words is None else lists.themed_targets(words)
    weights = lists.table(table)
    best = Candidate(-1, "", ())
    for candidate in _candidates(Chance.from_text(seed), lists, targets, Weights(weights)):
        best = max(best, candidate, key=lambda each: each.marks)
        if best.marks >= LEAST_MARKS["C"]:
            break
    refills = Chance.from_text(f"{seed}:refills").state
    grade = grade_of(best.marks)
    return Puzzle(best.letters, best.planted, grade, refills, weights, rules_version=RULES_VERSION)


def _candidates(
    chance: Chance, lists: Lists, targets: Weights, weights: Weights
) -> Iterator[Candidate]:
    """Yields the seed's own candidates, then rescue boards, of which the best has to do."""
    for _ in range(CANDIDATES):
        yield make_candidate(pick_targets(chance, targets), chance, lists, weights)
    anchors = [word for word in ANCHORS if word in lists.vocabulary.common]
    for _ in range(CANDIDATES):
        yield make_candidate(anchors, chance, lists, weights)


def pick_targets(chance: Chance, targets: Weights) -> list[str]:
    picked: dict[str, None] = {}
    while len(picked) < min(TARGETS, len(targets.items)):
        picked[chance.weighted(targets)] = None
    return list(picked)


def make_candidate(
    targets: Sequence[str], chance: Chance, lists: Lists, weights: Weights
) -> Candidate:
    fixed: dict[Cell, str] = {}
    planted = []
    for word in targets:
        if cells := find_place(word, fixed, chance):
            fixed.update(zip(cells, word, strict=True))
            planted.append(Placed(word, cells))
    for _ in range(FILLS):
        letters = "".join([fixed.get(cell) or chance.weighted(weights) for cell in CELLS])
        if passes_checks(letters, lists):
            return Candidate(marks(letters, lists), letters, tuple(planted))
    return Candidate(0, letters, tuple(planted))


def find_place(word: str, fixed: dict[Cell, str], chance: Chance) -> tuple[Cell, ...] | None:
    def fits(cells: tuple[Cell, ...]) -> bool:
        return inside(cells[-1], SIZE) and all(
            fixed.get(cell, letter) == letter for cell, letter in zip(cells, word, strict=True)
        )

    for _ in range(STARTS):
        cells = line(chance.pick(CELLS), chance.pick(FORWARDS), len(word))
        if fits(cells):
            return cells
    everywhere = (line(start, way, len(word)) for start in CELLS for way in FORWARDS)
    places = list(filter(fits, everywhere))
    return chance.pick(places) if places else None
