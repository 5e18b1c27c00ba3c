"""SCOWL's levels, which rank words from 10 (everyone knows it) to 95 (hardly anyone does)."""

import re
from collections.abc import Mapping

LICENCE = "usr/share/doc/scowl/copyright"

# The other lists hold names, abbreviations, contractions and other countries' spellings.
_LIST = re.compile(r"usr/share/dict/scowl/(?:english|american)-words\.(\d+)")
_PLAIN = re.compile(rb"[a-z]+")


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
