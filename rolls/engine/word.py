"""A word as the cards see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Protocol

VOWELS = "aeiou"
_SHAPES = bytes.maketrans(
    ascii_lowercase.encode(), bytes(b"cv"[letter in VOWELS] for letter in ascii_lowercase)
)


class Known(Protocol):
    """A dictionary that never changes, so that a card may cache what it finds there."""

    def __contains__(self, text: str, /) -> bool: ...

    def __hash__(self) -> int: ...


@dataclass(slots=True)
class Word:
    """A word's spelling and its relatives. A new kind of fact for cards is a new field here."""

    text: str  # coffee
    shape: str  # cvccvv
    tiles: str  # ceeffo
    letters: str  # cefo
    same_tiles: Sequence[str]  # itself and its anagrams, sorted
    same_letters: Sequence[str]  # every word of these letters in any amounts, sorted
    neighbours: Sequence[str]  # one insertion, deletion or substitution away, in no order
    known: Known
    shorter: Callable[[str], Sequence[str]]  # any word's neighbours by deletion, left to right
    origins: tuple[str, ...] = ()  # nearest first


def shape_of(text: str) -> str:
    return text.encode().translate(_SHAPES).decode()
