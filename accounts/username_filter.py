"""Finds blocked words in a username, however they are spelled."""

import re
from collections.abc import Callable, Iterator, Set
from functools import lru_cache

_DIGITS = ("oizeasgtbg", "olzeasbtbq")  # what 0 to 9 may stand for
_SHORT = 3  # Words this short lie inside all sorts of honest names (Gabor).
# What reads as a word beside another, though the dictionary lacks it. Model-labelled.
_PADDING = re.compile("[xz]*|s|ur?|m[eiry]|tu|up|i(am|hate|love|ma?)|hij[ao]de|madre")
_PART = re.compile("[A-ZÑ]+(?![a-zñ])|(Ma?c)?[A-ZÑ]?[a-zñ]+|[0-9]+")


def holds_blocked_word(
    name: str,
    blocked: Set[str],
    is_word: Callable[[str], bool],
    real_names: frozenset[str] = frozenset(),
) -> bool:
    """Whether a name holds a blocked word, even behind digits, underscores or repeated letters.

    A find is excused if it is only part of ordinary words (SPICY, THIS PICTURE) or of a real name
    (HITCHCOCK). One that could well be chance counts only if what is beside it reads as words too.
    """

    def ordinary(part: str) -> bool:
        return part not in blocked and is_word(part)

    plain, breaks = name.replace("_", "").lower(), _breaks(name)
    for digits in _DIGITS:
        text = plain.translate(str.maketrans("0123456789", digits))
        for start, end, word in _finds(text, blocked):
            first = max(place for place in breaks if place <= start)
            last = min(place for place in breaks if place >= end)
            found, around = plain[start:end], plain[first:last]
            real = around.rstrip("0123456789")  # as in Ana1
            if found.isdigit() or (real in real_names and real not in blocked):
                continue
            if found == around:
                if not ordinary(text[start:end]):
                    return True
                continue
            before, after = plain[first:start], plain[end:last]
            crosses = any(start < place < end for place in breaks)
            if crosses and (len(word) <= _SHORT or (before and found[-2:].isdigit())):
                continue
            by_chance = len(word) <= _SHORT or (crosses and before) or _in_any(word, real_names)
            reads = _reads(before, is_word) and _reads(after, is_word)
            if by_chance and not reads:
                continue
            leads = reads and not before and not crosses  # Then it is no accident of a join.
            if not _excused(text, start, end, ordinary, may_straddle=not leads):
                return True
    return False


def _breaks(name: str) -> set[int]:
    """Returns the places where words may start or end, counted without the underscores."""
    places = {0, len(name), *(place for part in _PART.finditer(name) for place in part.span())}
    return {len(name[:place].replace("_", "")) for place in places}


def _finds(text: str, blocked: Set[str]) -> Iterator[tuple[int, int, str]]:
    for word in filter(set(text).issuperset, blocked):
        pattern = "".join(f"{letter}+" for letter in word)
        for match in re.finditer(f"(?=({pattern}))", text):
            yield match.start(1), match.end(1), word


@lru_cache(maxsize=1024)
def _in_any(word: str, real_names: frozenset[str]) -> bool:
    return any(word in name for name in real_names)


def _reads(text: str, is_word: Callable[[str], bool]) -> bool:
    """Whether the text is nothing but words and padding."""
    heads = (at for at in range(3, len(text) + 1) if is_word(text[:at]))
    return bool(_PADDING.fullmatch(text)) or any(_reads(text[at:], is_word) for at in heads)


def _excused(
    text: str, start: int, end: int, is_word: Callable[[str], bool], may_straddle: bool
) -> bool:
    """Whether one ordinary word covers the find, or two do that it merely straddles."""
    for first in range(start + 1):
        for last in range(end, len(text) + 1):
            middles = range(max(start + 1, first + 3), min(end, last - 2))
            straddles = (is_word(text[first:at]) and is_word(text[at:last]) for at in middles)
            wider = may_straddle and (first, last) != (start, end)
            if is_word(text[first:last]) or (wider and any(straddles)):
                return True
    return False
