"""A word as the cards see it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

VOWELS = "aeiou"
_SHAPES = bytes.maketrans(
    ascii_lowercase.encode(), bytes(b"cv"[letter in VOWELS] for letter in ascii_lowercase)
)


@dataclass(slots=True)
class Word:
    """Its spelling and its relatives. A new kind of fact for cards is a new field here."""

    text: str  # coffee
    shape: str  # cvccvv
    tiles: str  # ceeffo
    letters: str  # cefo
    same_tiles: Sequence[str]  # itself and its anagrams, sorted
    same_letters: Sequence[str]  # every word of these letters in any amounts, sorted
    neighbours: Sequence[str]  # one insertion, deletion or substitution away, in no order
    known: Container[str]  # the whole dictionary
    shorter: Callable[[str], Sequence[str]]  # any word's neighbours by deletion, left to right


def shape_of(text: str) -> str:
    return text.encode().translate(_SHAPES).decode()
