"""Where each word comes from and how it is said."""

import sys
from collections.abc import Collection
from pathlib import Path

# The names of the languages are the site's own, which is plain Python and needs no installing.
sys.path.append(str(Path(__file__).resolve().parents[3]))


def files(cache: Path, words: Collection[str], definitions: bytes) -> dict[str, bytes]:
    """Each file's content before compression, by its path in data/."""
    from derive.origins.building import origin_files, pronunciation_files
    from derive.origins.senses import read_senses

    known, senses = frozenset(words), read_senses(definitions)
    return origin_files(cache, known, senses) | pronunciation_files(cache, known, senses)
