"""Scoring the whole list: how rare each card is, and so what it pays, and how scores spread."""

from array import array
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import compress
from math import log10
from typing import Any, Self

from rolls.engine.card import Card, Word
from rolls.engine.cards import CARDS
from rolls.engine.dictionary import IndexedDictionary
from rolls.engine.score import length_multiplier, score_word, tile_sum
from rolls.engine.standing import Histogram

# Raise this when a card or the formula changes, so that a new census is taken.
SCORER_VERSION: int = 1

# Each card runs over a batch at a time: few enough words to stay in the processor's cache.
_BATCH = 256


@dataclass(frozen=True)
class Census:
    """Cards are counted on the whole list. The histogram leaves out the blocked words."""

    words: int
    counts: Mapping[str, int]  # by card name, the words that hit it at least once
    multipliers: Mapping[str, int]  # for a chain, that of its shortest run
    histogram: Histogram

    def to_json(self) -> dict[str, Any]:
        return {
            "words": self.words,
            "cards": {
                name: {"words": self.counts[name], "multiplier": self.multipliers[name]}
                for name in sorted(self.counts)
            },
            # As text, because many readers of JSON round a number beyond 2⁵³.
            "scores": [str(score) for score in self.histogram.scores],
            "counts": list(self.histogram.counts),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["words"],
            {name: card["words"] for name, card in data["cards"].items()},
            {name: card["multiplier"] for name, card in data["cards"].items()},
            Histogram(tuple(map(int, data["scores"])), tuple(data["counts"])),
        )


def multiplier_of(card: Card, hitting: int, words: int) -> int:
    if card.set_values:
        return card.set_values[0]
    return max(2, round(3 * log10(words / hitting)))


def take_census(
    words: Sequence[str], blocked: Set[str], progress: Callable[[int], object] = lambda done: None
) -> Census:
    """Score every word. `progress` hears how many more are done, `len(words)` in all."""
    dictionary = IndexedDictionary(words)
    gone = dictionary.words.intersection(blocked)
    scores = [tile_sum(word) * length_multiplier(len(word)) for word in words]
    counts = dict.fromkeys((card.name for card in CARDS), 0)
    # By card, the word of each hit whose multiplier is not known until the count is in.
    unpaid = {card.name: array("I") for card in CARDS}
    # Few scores change when the blocked words go, so only these are worked out a second time.
    touched = {near for word in gone for near in dictionary.neighbours(word)}

    for start in range(0, len(words), _BATCH):
        batch = [Word(text, dictionary) for text in words[start : start + _BATCH]]
        for card in CARDS:
            results = list(map(card.find, batch))
            hitting = list(compress(enumerate(results, start), results))
            counts[card.name] += len(hitting)
            owe = unpaid[card.name].append
            for index, hits in hitting:
                for hit in hits:
                    if hit.multiplier:
                        scores[index] *= hit.multiplier
                    else:
                        owe(index)
                    if not gone.isdisjoint(hit.names):
                        touched.add(words[index])
        progress(len(batch))

    counts = {name: count for name, count in counts.items() if count}
    multipliers = {
        card.name: multiplier_of(card, counts[card.name], len(words))
        for card in CARDS
        if card.name in counts
    }
    for name, multiplier in multipliers.items():
        for index in unpaid[name]:
            scores[index] *= multiplier

    allowed = dictionary.without(gone)
    histogram = Histogram.of(
        score_word(word, allowed, multipliers).score if word in touched else score
        for word, score in zip(words, scores, strict=True)
        if word not in gone
    )
    return Census(len(words), counts, multipliers, histogram)
