"""A score's place on the dictionary's histogram, in percentages of the drawing's size."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import log10, sqrt

from django.utils.translation import pgettext_lazy

from rolls.engine.standing import Histogram

BARS_A_POWER = 3
_TICKS = {
    3: pgettext_lazy("a thousand, on an axis", "1K"),
    6: pgettext_lazy("a million, on an axis", "1M"),
    9: pgettext_lazy("a billion, on an axis", "1B"),
    12: pgettext_lazy("a trillion, on an axis", "1T"),
    15: "10¹⁵",
    18: "10¹⁸",
}


@dataclass(frozen=True)
class Bar:
    x: float
    height: float
    beaten: bool
    own: bool

    @property
    def y(self) -> float:
        return round(100 - self.height, 1)


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    width: float  # of a bar
    ticks: list[tuple[float, str]]
    x: float  # of the score
    lower: int
    higher: int
    words: int
    median: int

    @property
    def rank(self) -> int:
        return self.higher + 1

    @property
    def ties(self) -> int:
        """How many other words have the same score."""
        return max(self.words - self.lower - self.higher - 1, 0)


def chart_of(histogram: Histogram, score: int) -> Chart:
    """Draws a score on the histogram. The axis is logarithmic, as scores span some 17 powers.

    A bar's height is its count's square root, or the long tail, where the luck is, wouldn't show.
    """
    first = _step(min(histogram.scores[0], score))
    words = _words_by_step(histogram)
    counts = [words[step] for step in range(first, _step(max(histogram.scores[-1], score)) + 1)]
    own, slot, most = _step(score) - first, 100 / len(counts), max(counts)
    bars = [
        Bar(round(at * slot, 2), round(max(100 * sqrt(count / most), 2), 1), at < own, at == own)
        for at, count in enumerate(counts)
        if count or at == own
    ]
    ticks = [(round((p * BARS_A_POWER - first) * slot, 2), text) for p, text in _TICKS.items()]
    return Chart(
        bars=bars,
        width=round(0.8 * slot, 2),
        ticks=[(x, str(text)) for x, text in ticks if 3 <= x <= 97],
        x=round((own + 0.4) * slot, 2),
        lower=histogram.below(score),
        higher=histogram.words - histogram.below(score + 1),
        words=histogram.words,
        median=histogram.median,
    )


@lru_cache(maxsize=3)
def _words_by_step(histogram: Histogram) -> Counter[int]:
    words: Counter[int] = Counter()
    for score, count in zip(histogram.scores, histogram.counts, strict=True):
        words[_step(score)] += count
    return words


def _step(score: int) -> int:
    return int(BARS_A_POWER * log10(score))
