"""How a word is spelled in a grid, and the masking of blocked words, which goes by that."""

import re
import unicodedata
from functools import lru_cache

GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
_PART = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")  # letters and digits, with their accents


def grid_letters(word: str) -> str:
    """Capitals and digits, with no Latin or Greek accents. Ñ, Й and Ё are letters of their own."""
    if word.isascii() and word.isalnum():
        return word.upper()
    kept = "".join(filter(str.isalnum, unicodedata.normalize("NFC", word)))
    # Lowering comes first because the capital ẞ would otherwise stay, while ß becomes SS.
    capitals = unicodedata.normalize("NFKC", kept).lower().upper()
    return "".join(_unaccented(letter) for letter in capitals if letter.isalnum())


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if (base.isascii() or base in GREEK) and letter != "Ñ" else letter


def names_any(entry: str, words: frozenset[str]) -> bool:
    """Whether a list's entry, or a word of it, is one of these, whatever its accents."""
    parts = [entry, *re.split(r"[ -]", entry)]
    return not _as_in_a_grid(words).isdisjoint(map(grid_letters, parts))


@lru_cache(maxsize=8)
def _as_in_a_grid(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(grid_letters, words))


def is_blocked(word: str, blocked: frozenset[str]) -> bool:
    """Whether a listed word, or a part of a phrase, has a blocked word's letters in a grid."""
    return any(names_any(part, blocked) for part in {word, *_PART.findall(word)})


def masked_text(text: str, blocked: frozenset[str]) -> str:
    """A title, a clue or a message, with dots in place of each blocked word."""
    return _PART.sub(
        lambda part: "•" * len(part[0]) if is_blocked(part[0], blocked) else part[0], text
    )
