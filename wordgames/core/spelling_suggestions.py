"""Suggests the words that a misspelling may have meant."""

from collections import defaultdict
from collections.abc import Set
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from string import ascii_lowercase

from wordgames.core.graph import WordGraph
from wordgames.core.vocabulary import Tier, Vocabulary

MOST = 5


def suggestions(typed: str, lists: Vocabulary, blocked: Set[str]) -> list[str]:
    """Words one slip away and familiar words that look alike, the likeliest first."""
    slips = {word for word in _slips(typed) if word in lists.accepted}
    familiar = _familiar(lists.accepted).get(typed[0], "").split()
    alike = get_close_matches(typed, familiar, 2 * MOST, cutoff=0.72)

    def doubt(word: str) -> tuple[float, str]:
        likeness = SequenceMatcher(None, typed, word).ratio() + 0.15 * (word in slips)
        return 0.06 * lists.accepted.value(word) - likeness, word

    return sorted(slips.union(alike) - lists.unoffered - blocked - {typed}, key=doubt)[:MOST]


def _slips(typed: str) -> set[str]:
    """Every text with one letter added, dropped or changed, or two swapped."""
    cuts = [(typed[:at], typed[at:]) for at in range(len(typed) + 1)]
    swaps = {left + right[1::-1] + right[2:] for left, right in cuts}
    return swaps.union(
        left + new + right[dropped:]
        for left, right in cuts
        for new in ("", *ascii_lowercase)
        for dropped in (0, 1)
    )


@lru_cache(maxsize=1)
def _familiar(accepted: WordGraph) -> dict[str, str]:
    """The two commonest tiers by first letter, as one text each to spare a worker's memory."""
    words = defaultdict(list)
    for word, tier in accepted.items():
        if tier <= Tier.UNCOMMON:
            words[word[0]].append(word)
    return {letter: " ".join(listed) for letter, listed in words.items()}
