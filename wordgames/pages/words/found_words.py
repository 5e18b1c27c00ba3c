"""The English words that a player has found, in all the games."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import NamedTuple, Self

from django.db.models import QuerySet

from accounts import games, results
from accounts.digests import digest
from accounts.models import Player, Result

MOST_OF_A_GAME = 20_000  # the latest moves, finds or rolls that are read at one time
MOST_WORDS = 40_000  # the latest that are kept

_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class Found(NamedTuple):
    when: datetime
    word: str
    game: games.Game


@dataclass(frozen=True)
class Collection:
    """Words once each, latest first. Plain text, since there may be tens of thousands."""

    words: list[str]
    marks: list[str]  # when and in which game each was last found. They sort by time.

    @classmethod
    def of(cls, player: Player | None) -> Self:
        held = results.held_by(player)
        return cls.read(digest(player, "words", held, _with_finds) if player else "")

    @classmethod
    def read(cls, text: str) -> Self:
        words, _, marks = text.partition("\n")
        return cls(words.split("\t"), marks.split("\t")) if words else cls([], [])

    @cached_property
    def mark_of(self) -> dict[str, str]:
        return dict(zip(self.words, self.marks, strict=True))

    def find(self, word: str) -> Found:
        ticks, _, game = self.mark_of[word].partition(" ")
        return Found(_EPOCH + int(ticks, 16) * _TICK, word, games.get(game))


def found_by(player: Player | None) -> list[Found]:
    """Lists the English words that a player has found in any game, once each, latest first."""
    found = Collection.of(player)
    return list(map(found.find, found.words))


def _with_finds(text: str, more: QuerySet[Result]) -> str:
    marks, fresh = Collection.read(text).mark_of, {}
    for game in games.main():
        for when, word in game.found_words(more, MOST_OF_A_GAME):
            if (mark := f"{(when - _EPOCH) // _TICK:014x} {game}") > marks.get(word, ""):
                marks[word] = fresh[word] = mark
    if not fresh:
        return text
    # The fresh go first, so that words of one moment stay in the order that their game gave.
    words = sorted(fresh | marks, key=marks.__getitem__, reverse=True)[:MOST_WORDS]
    return "\t".join(words) + "\n" + "\t".join(map(marks.__getitem__, words))
