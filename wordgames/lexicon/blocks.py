"""Blocking doesn't wait for an edition: these read the list as it is now."""

from collections.abc import Set

from wordgames.lexicon.models import BlockedWord


def blocked_now() -> frozenset[str]:
    return frozenset(BlockedWord.objects.values_list("text", flat=True))


def masked(word: str, blocked: Set[str]) -> str:
    """The word as it may be shown."""
    return "•" * len(word) if word in blocked else word
