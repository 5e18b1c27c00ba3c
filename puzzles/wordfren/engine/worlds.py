"""Word Worlds: their boards, what a star takes, and which worlds stars open."""

from collections.abc import Iterable, Mapping, Sequence, Set

from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.rules import under
from wordgames.core.vocabulary import Vocabulary, World

BOARDS = 10
NUMBERS = range(1, BOARDS + 1)
STARS_A_WORLD = 3 * BOARDS
STARS_TO_PASS = 10  # One a board, so that patience is enough to see every world.

# Under rules 1, the median points of the slow, good and expert players of scripts/simulate.py.
MEDIANS = {
    "gentle": (5_900, 12_300, 44_500),
    "mixed": (5_200, 11_000, 38_200),
    "harsh": (4_900, 9_800, 35_600),
}
# Each star asks for a percentage of one player's median: on the first board, and on the last.
PERCENTAGES = ((45, 85), (60, 100), (35, 75))


def board_name(slug: str, number: int, version: int = 1) -> str:
    """Names a board. Each version of the rules has boards of its own, in the same places."""
    return f"{slug}/{number}" if version == 1 else f"{slug}/{number}/{version}"


def place_of(name: str) -> tuple[str, int]:
    slug, number, *_version = name.split("/")
    return slug, int(number)


def make_board(
    world: World, number: int, vocabulary: Vocabulary, blocked: Set[str] = frozenset()
) -> Puzzle:
    """Makes a world's board of rules 1. No salt: it isn't ranked, so every install has the same."""
    words = [word for word in world.words if word not in blocked]
    seed = f"wordfren:world:{board_name(world.slug, number)}"
    return under(generate(seed, vocabulary, words, world.table), 1)


def thresholds(table: str, number: int) -> list[int]:
    """Returns the points for one, two and three stars, down to a round hundred."""
    return rising(MEDIANS[table], PERCENTAGES, number)


def rising(
    medians: Iterable[int], percentages: Iterable[tuple[int, int]], number: int
) -> list[int]:
    """Takes a share of each median, which rises evenly from the first board to the last."""
    steps = BOARDS - 1
    return [
        median * (first * steps + (last - first) * (number - 1)) // (steps * 100 * 100) * 100
        for median, (first, last) in zip(medians, percentages, strict=True)
    ]


def stars_for(points: int, needed: Sequence[int]) -> int:
    return sum(points >= each for each in needed)


def opened(order: Iterable[str], stars: Mapping[str, int], already: Set[str]) -> set[str]:
    """Returns the open worlds: the first, and each after an open one with enough stars."""
    found, passed = set(already), True
    for slug in order:
        if passed:
            found.add(slug)
        passed = slug in found and stars.get(slug, 0) >= STARS_TO_PASS
    return found
