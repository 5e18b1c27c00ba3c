"""The census, which scores every word to find each card's rarity and pay, and the histogram."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, compress
from math import log10, prod
from operator import attrgetter
from typing import Any, Self

from rolls.engine.card import Card, Hit
from rolls.engine.cards import CARDS, ORIGIN_CARDS, SPELLING_CARDS
from rolls.engine.relatives import look_up_all, without
from rolls.engine.score import length_multiplier, score_word, tile_sum
from rolls.engine.standing import Histogram
from rolls.engine.word import Word
from wordgames.core.origins import NO_ORIGINS, OriginsByWord

# Raise this when a card or the formula changes, so that a new census is taken.
SCORER_VERSION: int = 2

# Each card runs over a batch at a time: few enough words to stay in the processor's cache.
_BATCH = 256


@dataclass(frozen=True)
class Census:
    """Each card's count over the whole list, and a histogram of the unblocked words' scores."""

    words: int
    counts: Mapping[str, int]  # by card key, the words that hit it at least once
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


def _names_any(words: frozenset[str], hits: Iterable[Hit]) -> bool:
    return not words.isdisjoint(chain.from_iterable(filter(None, map(attrgetter("names"), hits))))


def _origin_cards(words: Iterable[Word]) -> dict[tuple[str, ...], list[str]]:
    """Finds the cards that each ancestry hits, by trying one of the many words that share it."""
    examples = {word.origins: word for word in words}
    return {
        ancestry: [card.key for card in ORIGIN_CARDS if card.find(word)]
        for ancestry, word in examples.items()
    }


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses garbage collection: the census makes millions of objects, and no cycles."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def take_census(
    words: Sequence[str],
    blocked: Set[str],
    progress: Callable[[int], object] = lambda done: None,
    *,
    origins: OriginsByWord = NO_ORIGINS,
) -> Census:
    """Scores every word. `progress` hears how many more are done, `len(words)` in all."""
    entries = look_up_all(words, origins)
    gone = frozenset(blocked)
    scores = [tile_sum(word.text) * length_multiplier(len(word.text)) for word in entries]
    counts: Counter[str] = Counter()
    # By card, which words hit it and how often: what it pays is not known until all are counted.
    unpaid: dict[str, tuple[list[int], list[int]]] = {card.key: ([], []) for card in CARDS}
    # Few scores change when the blocked words go, so only these are worked out a second time.
    touched = {near for word in entries if word.text in gone for near in word.neighbours}

    for start in range(0, len(words), _BATCH):
        batch = entries[start : start + _BATCH]
        indexes = list(range(start, start + len(batch)))
        for card in SPELLING_CARDS:
            results = list(map(card.find, batch))
            hitting, found = list(compress(indexes, results)), list(filter(None, results))
            counts[card.key] += len(hitting)
            if len(card.set_values) > 1:
                for index, hits in zip(hitting, found, strict=True):
                    for hit in hits:
                        scores[index] *= hit.multiplier
            else:
                unpaid[card.key][0].extend(hitting)
                unpaid[card.key][1].extend(map(len, found))
            if _names_any(gone, chain.from_iterable(found)):
                pairs = zip(hitting, found, strict=True)
                touched.update(
                    entries[index].text for index, hits in pairs if _names_any(gone, hits)
                )
        progress(len(batch))

    origin_cards = _origin_cards(entries)
    for ancestry, sharing in Counter(map(attrgetter("origins"), entries)).items():
        counts.update(dict.fromkeys(origin_cards[ancestry], sharing))

    multipliers = {
        card.key: multiplier_of(card, counts[card.key], len(words))
        for card in CARDS
        if counts[card.key]
    }
    for name, multiplier in multipliers.items():
        for index, times in zip(*unpaid[name], strict=True):
            scores[index] *= multiplier if times == 1 else multiplier**times
    worth = {key: prod(map(multipliers.__getitem__, names)) for key, names in origin_cards.items()}

    histogram = Histogram.of(
        score_word(without(word, gone), multipliers).score
        if word.text in touched
        else score * worth[word.origins]
        for word, score in zip(entries, scores, strict=True)
        if word.text not in gone
    )
    return Census(len(words), dict(+counts), multipliers, histogram)
