"""Scores words by a day's dictionary, which it loads for the engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Self

from rolls.engine.census import Census
from rolls.engine.relatives import look_up, look_up_all
from rolls.engine.score import Scored, score_word
from rolls.engine.standing import Standing
from wordgames.core.caching import LoadedOnce
from wordgames.core.graph import WordGraph
from wordgames.core.origins import Origins
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now


@LoadedOnce
def census_of(edition_id: int) -> Census:
    return Census.from_json(editions.census_json(edition_id))


@dataclass(frozen=True)
class Scorer:
    edition_id: int
    graph: WordGraph
    blocked: frozenset[str]
    census: Census
    origins: Origins

    @classmethod
    def on(cls, day: date) -> Self:
        edition_id = editions.edition_on(day)
        lists = editions.vocabulary(edition_id)
        # A block acts at once, but lifting one waits for the next edition.
        blocked = lists.blocked | blocked_now()
        return cls(edition_id, lists.enable, blocked, census_of(edition_id), lists.origins)

    def knows(self, word: str) -> bool:
        return word in self.graph and word not in self.blocked

    def score(self, word: str) -> Scored:
        found = look_up(word, self.graph, self.blocked, self.origins.of(word))
        return score_word(found, self.census.multipliers)

    def score_all(self) -> Iterator[Scored]:
        """Scores every word. For commands only: it takes more memory than a web worker has."""
        texts = (text for text in self.graph if text not in self.blocked)
        for word in look_up_all(texts, dict(self.origins.items())):
            yield score_word(word, self.census.multipliers)

    def standing(self, score: int) -> Standing:
        return self.census.histogram.standing(score)
