"""Letter weights, words to plant and line checks, worked out once from an edition's lists."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import groupby
from operator import itemgetter

from puzzles.wordfren.engine.board import SHORTEST_WORD
from wordgames.core.chance import Weights
from wordgames.core.inflections import is_plain_inflection
from wordgames.core.vocabulary import Vocabulary

AWKWARD = "jqxz"
# What each of Q, X and Z weighs in a table, for every thousand of the gentle letters.
TABLES = {"gentle": 0, "mixed": 8, "harsh": 18}


def spans(length: int, shortest: int) -> Iterator[tuple[int, int]]:
    """The start and end of every slice of a line."""
    for start in range(length - shortest + 1):
        for end in range(start + shortest, length + 1):
            yield start, end


@cache
def _slices(length: int, shortest: int, through: int | None = None) -> tuple[slice, ...]:
    return tuple(
        slice(start, end)
        for start, end in spans(length, shortest)
        if through is None or start <= through < end
    )


@cache
def _cutter(
    length: int, shortest: int, through: int | None = None
) -> Callable[[str], tuple[str, ...]]:
    """Cuts all of a line's `_slices` in one call. Two empty ones make sure of a tuple."""
    return itemgetter(slice(0), slice(0), *_slices(length, shortest, through))


def _any_of(words: Collection[str]) -> str:
    """A pattern that finds any of the words. It branches letter by letter, so it fails quickly."""
    if "" in words:
        return ""
    branches = [
        re.escape(first) + _any_of([word[1:] for word in alike])
        for first, alike in groupby(sorted(words), itemgetter(0))
    ]
    return f"(?:{'|'.join(branches)})" if branches else "(?!)"


class Lists:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._unwanted = vocabulary.unwanted | {word[::-1] for word in vocabulary.unwanted}

    def reads_unwanted(self, line: str, through: int | None = None) -> bool:
        """Whether a blocked or rude word lies in the line, either way round."""
        if not self._unwanted_pattern.search(line):
            return False
        return not self._unwanted.isdisjoint(_cutter(len(line), 2, through)(line))

    @cached_property
    def _unwanted_pattern(self) -> re.Pattern[str]:
        """Clears nearly every line in a quarter of the time that cutting it up takes."""
        return re.compile(_any_of(self._unwanted))

    def common_words(self, line: str) -> list[tuple[int, int]]:
        """The start and end of each common word that reads forwards in the line."""
        common = self.vocabulary.common
        if common.isdisjoint(_cutter(len(line), SHORTEST_WORD)(line)):
            return []
        parts = _slices(len(line), SHORTEST_WORD)
        return [(part.start, part.stop) for part in parts if line[part] in common]

    @cached_property
    def gentle_table(self) -> dict[str, int]:
        counts = Counter("".join(self.vocabulary.common))
        return {letter: 0 if letter in AWKWARD else counts[letter] for letter in sorted(counts)}

    def table(self, name: str) -> dict[str, int]:
        weight = sum(self.gentle_table.values()) * TABLES[name] // 1000
        return self.gentle_table | (dict.fromkeys("qxz", weight) if weight else {})

    def themed_targets(self, words: Iterable[str]) -> Weights:
        return Weights({word: 1 for word in words if self._can_be_planted(word)})

    def _can_be_planted(self, word: str) -> bool:
        # No fill could save a board on which a target hides a rude word.
        return 4 <= len(word) <= 8 and not self.reads_unwanted(word)

    @cached_property
    def targets(self) -> Weights:
        """The words to plant. Everyday ones weigh three times, plain inflections a quarter."""
        common, everyday = self.vocabulary.common, self.vocabulary.everyday
        return Weights(
            {
                word: (3 if word in everyday else 1)
                * (1 if is_plain_inflection(word, common) else 4)
                for word in common
                if self._can_be_planted(word)
            }
        )


@lru_cache(maxsize=3)
def lists_of(vocabulary: Vocabulary) -> Lists:
    return Lists(vocabulary)
