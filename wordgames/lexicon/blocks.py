"""Blocking doesn't wait for an edition: these read the list as it is now."""

from collections.abc import Set
from hashlib import sha256

from wordgames.lexicon.models import BlockedWord


def blocked_now() -> frozenset[str]:
    return frozenset(BlockedWord.objects.values_list("text", flat=True))


def masked(word: str, blocked: Set[str]) -> str:
    """The word as it may be shown."""
    return "•" * len(word) if word in blocked else word


def digest_of(blocked: Set[str]) -> str:
    """For a cache key, so that a block acts at once."""
    return sha256(" ".join(sorted(blocked)).encode()).hexdigest()
