"""Blocking doesn't wait for an edition: these read the list as it is now."""

from collections.abc import Set
from hashlib import sha256

from wordgames import sql
from wordgames.lexicon.models import BlockedWord


def blocked_now() -> frozenset[str]:
    return frozenset(text for (text,) in sql.rows(f"SELECT text FROM {BlockedWord._meta.db_table}"))


def masked(word: str, blocked: Set[str]) -> str:
    """The word as it may be shown."""
    return "•" * len(word) if word in blocked else word


def digest_of(blocked: Set[str]) -> str:
    """For a cache key, so that a block acts at once."""
    return sha256(" ".join(sorted(blocked)).encode()).hexdigest()
