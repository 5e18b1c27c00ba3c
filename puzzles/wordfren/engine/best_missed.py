"""The best words of the opening board that a round never made."""

from collections.abc import Set
from heapq import nsmallest

from puzzles.wordfren.engine.scoring import word_points
from puzzles.wordfren.engine.solver import solve
from wordgames.core.vocabulary import Tier, Vocabulary

MOST = 8


def best_missed(letters: str, made: Set[str], vocabulary: Vocabulary) -> list[tuple[str, int]]:
    """Lists the top scorers with their points, the best first. None is rude or grim.

    It solves one board, where a review solves one for each move, so every result can afford it.
    """
    points = {
        word: word_points(word, Tier(tier), 1, 0)
        for word, tier in solve(letters, vocabulary.accepted).items()
        if word not in made and word not in vocabulary.unoffered
    }
    return nsmallest(MOST, points.items(), key=lambda pair: (-pair[1], pair[0]))
