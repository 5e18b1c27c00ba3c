"""Reads the blocked words as they are now, since a block doesn't wait for an edition."""

from collections.abc import Set
from hashlib import sha256

from wordgames import sql
from wordgames.lexicon.models import BlockedWord


def blocked_now() -> frozenset[str]:
    return frozenset(text for (text,) in sql.rows(f"SELECT text FROM {BlockedWord._meta.db_table}"))


def masked(word: str, blocked: Set[str]) -> str:
    """The word, or dots if it is blocked."""
    return "•" * len(word) if word in blocked else word


def digest_of(blocked: Set[str]) -> str:
    """A hash of the blocked words. In a cache key, it makes a block act at once."""
    return sha256(" ".join(sorted(blocked)).encode()).hexdigest()
