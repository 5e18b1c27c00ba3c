"""A board's best words, of those that are worth teaching."""

from heapq import nsmallest

from puzzles.wordfren.engine.scoring import word_points
from puzzles.wordfren.engine.solver import solve
from wordgames.core.vocabulary import Tier, Vocabulary

MOST = 12


def top_words(letters: str, vocabulary: Vocabulary) -> list[tuple[str, int]]:
    """Lists the top scorers with their points, the best first. None is arcane, rude or grim."""
    points = {
        word: word_points(word, Tier(tier), 1, 0)
        for word, tier in solve(letters, vocabulary.accepted).items()
        if tier < Tier.LEGENDARY and word not in vocabulary.unoffered
    }
    return nsmallest(MOST, points.items(), key=lambda pair: (-pair[1], pair[0]))
