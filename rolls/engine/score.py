"""A word's score: tile sum × length multiplier × every card that hits."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from rolls.engine.cards import CARDS
from rolls.engine.word import Word

_TILES = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
TILE_POINTS = {letter: points for points, letters in _TILES.items() for letter in letters}


def tile_sum(word: str) -> int:
    return sum(map(TILE_POINTS.__getitem__, word))


def length_multiplier(length: int) -> int:
    """Returns 1 for nine letters. Each one fewer doubles it, and each one more adds one."""
    return 1 << 9 - length if length < 9 else length - 8


@dataclass(frozen=True)
class ScoredCard:
    """One hit of one card."""

    name: str
    multiplier: int
    lit: tuple[int, ...]
    names: tuple[str, ...]
    note: str
    key: str = ""


@dataclass(frozen=True)
class Scored:
    word: str
    cards: tuple[ScoredCard, ...]
    missed: tuple[str, ...]  # keys

    @property
    def score(self) -> int:
        base = tile_sum(self.word) * length_multiplier(len(self.word))
        return base * prod(card.multiplier for card in self.cards)


def score_word(word: Word, multipliers: Mapping[str, int]) -> Scored:
    """Runs every card on a word. A card without a multiplier is out of the game."""
    whole = range(len(word.text))
    cards, missed = [], []
    for card in CARDS:
        if card.key not in multipliers:
            continue
        hits = card.find(word)
        if not hits:
            missed.append(card.key)
        for hit in sorted(hits, key=lambda hit: (tuple(hit.lit), tuple(hit.names))):
            multiplier = hit.multiplier or multipliers[card.key]
            lit = tuple(hit.lit or whole)
            names = tuple(hit.names)
            cards.append(ScoredCard(card.name, multiplier, lit, names, hit.note, card.key))
    return Scored(word.text, tuple(cards), tuple(missed))
