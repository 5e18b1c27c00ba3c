"""Finds blocked words in a username, however they are spelled."""

import re
from collections.abc import Callable, Iterator, Set

_DIGITS = ("oizeasgtbg", "olzeasbtbq")  # what 0 to 9 may stand for
# Blocked words this short lie inside honest names (Gabor), so they count only alone.
_SHORT = 3


def holds_blocked_word(name: str, blocked: Set[str], is_word: Callable[[str], bool]) -> bool:
    """Whether a name holds a blocked word, even behind digits, underscores or repeated letters.

    A find is excused if it is only part of ordinary words: SPICY, or THIS PICTURE.
    """

    def ordinary(part: str) -> bool:
        return part not in blocked and is_word(part)

    plain = name.replace("_", "")
    breaks = _breaks(name)
    for digits in _DIGITS:
        text = plain.lower().translate(str.maketrans("0123456789", digits))
        for start, end, word in _finds(text, blocked):
            alone = {start, end} <= breaks
            if plain[start:end].isdigit() or (len(word) <= _SHORT and not alone):
                continue
            if not (ordinary(text[start:end]) if alone else _excused(text, start, end, ordinary)):
                return True
    return False


def _breaks(name: str) -> set[int]:
    """Returns the places where words may start or end, counted without the underscores."""
    parts = re.finditer(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+", name)
    return {len(name[:place].replace("_", "")) for part in parts for place in part.span()}


def _finds(text: str, blocked: Set[str]) -> Iterator[tuple[int, int, str]]:
    letters = set(text)
    for word in blocked:
        if letters.issuperset(word):
            pattern = "".join(f"{letter}+" for letter in word)
            for match in re.finditer(f"(?=({pattern}))", text):
                yield match.start(1), match.end(1), word


def _excused(text: str, start: int, end: int, is_word: Callable[[str], bool]) -> bool:
    """Whether one ordinary word covers the find, or two do that it merely straddles."""
    for first in range(start + 1):
        for last in range(end, len(text) + 1):
            middles = range(max(start + 1, first + 3), min(end, last - 2))
            straddles = (is_word(text[first:at]) and is_word(text[at:last]) for at in middles)
            if is_word(text[first:last]) or ((first, last) != (start, end) and any(straddles)):
                return True
    return False
