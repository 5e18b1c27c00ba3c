"""Finds the "so close" word: the longer one that one more tile would have made."""

from collections.abc import Sequence, Set

from puzzles.grid import Cell, touching
from puzzles.wordfren.engine.board import NEIGHBOURS, Board
from wordgames.core.inflections import is_plain_plural
from wordgames.core.vocabulary import Tier, Vocabulary

PAUSE_MS = 10_000


def near_miss(
    board: Board, path: Sequence[Cell], vocabulary: Vocabulary, blocked: Set[str]
) -> str | None:
    word = board.spell(path)
    longer = set()
    for slot in range(len(path) + 1):
        first, *others = path[max(slot - 1, 0) : slot + 1]
        for cell in NEIGHBOURS[first]:
            if cell not in path and all(touching(cell, other) for other in others):
                longer.add(word[:slot] + board.spell([cell]) + word[slot:])
    worth_naming = [
        (tier, word)
        for word in longer - vocabulary.unoffered - blocked
        if (tier := vocabulary.tier(word)) in (Tier.COMMON, Tier.UNCOMMON)
        and not is_plain_plural(word, vocabulary.accepted)
    ]
    return min(worth_naming)[1] if worth_naming else None
