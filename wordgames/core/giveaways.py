"""Tells whether a meaning gives its word away, as "not happy" does UNHAPPY."""

import re

_STEM = 4  # letters in common that give a word away
_SHORTEST_PART = 3  # of a compound, such as SUN in SUNSET


def words_in(meaning: str) -> list[str]:
    return re.findall("[a-z]+", meaning.lower())


def gives_away(meaning: str, word: str) -> bool:
    """Whether the meaning has the word, a part of it or a word built on it. If in doubt, it has."""
    # A short word's last E or Y goes when it is built on: ICE, ICY, ICING.
    stem = word[:_STEM] if len(word) > _STEM else re.sub("(?<=..)[ey]$", "", word)
    return any(
        part.startswith(stem) or word[:_STEM] in part or _lies_in(part, word)
        for part in words_in(meaning)
    )


def _lies_in(part: str, word: str) -> bool:
    if len(part) < _SHORTEST_PART:
        return False
    root = re.sub("(?<=..)[ey]$|(?<=...)(s|e[dsr]|ing)$", "", part)[:_STEM]
    return word.startswith(root) or word.endswith(part) or (len(root) == _STEM and root in word)
