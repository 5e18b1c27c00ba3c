"""SCOWL's levels, which rank words from 10 (everyone knows it) to 95 (hardly anyone does)."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

LICENCE = "usr/share/doc/scowl/copyright"

# The other lists hold names, abbreviations, contractions and other countries' spellings.
_LIST = re.compile(r"usr/share/dict/scowl/(?:english|american)-words\.(\d+)")
_PLAIN = re.compile(rb"[a-z]+")
# The lowest level that each list may give. SCOWL puts a variant at the level of its usual spelling,
# though few people know ALMANACK.
_FLOORS = {
    "english|american|british|british_z": 35,
    "variant_[12]|british_variant_[12]": 50,
}


def scowl_levels(files: Mapping[str, bytes]) -> dict[str, int]:
    """The lowest level of each word that is spelled with a to z alone."""
    levels: dict[str, int] = {}
    for path, content in files.items():
        if match := _LIST.fullmatch(path):
            level = int(match[1])
            for entry in filter(_PLAIN.fullmatch, content.splitlines()):
                word = entry.decode()
                levels[word] = min(level, levels.get(word, level))
    return levels


def british_levels(files: Mapping[str, bytes]) -> dict[str, int]:
    """The spellings that Britain prefers, with -ise or -ize, or allows and America doesn't."""
    american = scowl_levels(files)
    variants = _lowest(files, "british_variant_1-words")
    preferred = _lowest(files, "british(?:_z)?-words")
    return {word: level for word, level in variants.items() if word not in american} | preferred


def every_level(files: Mapping[str, bytes]) -> dict[str, int]:
    """`scowl_levels`, with the British, variant and accented spellings, none of them common."""
    levels = scowl_levels(files)
    for lists, floor in _FLOORS.items():
        for word, level in _lowest(files, f"(?:{lists})-words").items():
            levels[word] = min(max(level, floor), levels.get(word, 100))
    return levels


def names(files: Mapping[str, bytes]) -> dict[str, int]:
    """The level of each name and abbreviation, in lower case."""
    found: dict[str, int] = {}
    for entry, level in _entries(files, "english-(?:upper|proper-names|abbreviations)"):
        found[entry.lower()] = min(level, found.get(entry.lower(), level))
    return found


def _lowest(files: Mapping[str, bytes], lists: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for entry, level in _entries(files, lists):
        if entry.isalpha() and entry.islower() and entry.isascii():
            levels[entry] = min(level, levels.get(entry, level))
    return levels


def _entries(files: Mapping[str, bytes], lists: str) -> Iterator[tuple[str, int]]:
    """The entries of the lists whose names match, with accents dropped, and their levels."""
    for path, content in files.items():
        if match := re.fullmatch(rf"usr/share/dict/scowl/{lists}\.(\d+)", path):
            text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", content.decode()))
            level = int(match[1])
            yield from ((entry, level) for entry in text.splitlines())
