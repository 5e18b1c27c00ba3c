"""Where each word comes from and how it is said."""

from collections.abc import Collection
from pathlib import Path


def files(cache: Path, words: Collection[str], definitions: bytes) -> dict[str, bytes]:
    """Each file's content before compression, by its path in data/."""
    return {"origins.tsv.gz": b"", "pronunciations.tsv.gz": b""}
