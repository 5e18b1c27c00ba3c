"""How a score compares with the rest of the dictionary."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self

# Each tier with the percentage that it must beat, best first.
TIERS = {"Mythic": 99, "Epic": 95, "Rare": 85, "Uncommon": 65, "Common": 0}


@dataclass(frozen=True)
class Standing:
    per_mille: int  # of the dictionary that scores strictly less, rounded down

    @property
    def beats(self) -> float:
        return self.per_mille / 10

    @property
    def tier(self) -> str:
        return next(tier for tier, least in TIERS.items() if self.per_mille >= 10 * least)


@dataclass(frozen=True)
class Histogram:
    scores: tuple[int, ...]  # distinct and rising
    counts: tuple[int, ...]  # how many words have each

    @classmethod
    def of(cls, scores: Iterable[int]) -> Self:
        counts = Counter(scores)
        distinct = tuple(sorted(counts))
        return cls(distinct, tuple(counts[score] for score in distinct))

    @cached_property
    def _below(self) -> list[int]:
        return [0, *accumulate(self.counts)]

    @property
    def words(self) -> int:
        return self._below[-1]

    @property
    def median(self) -> int:
        return self.scores[bisect_left(self._below, (self.words + 1) // 2) - 1]

    def below(self, score: int) -> int:
        """How many words score strictly less."""
        return self._below[bisect_left(self.scores, score)]

    def standing(self, score: int) -> Standing:
        return Standing(1000 * self.below(score) // max(self.words, 1))
