"""Reads the blocked words as they are now, since a block doesn't wait for an edition."""

from collections.abc import Set
from functools import lru_cache
from hashlib import sha256

from django.db import connection

from wordgames import sql
from wordgames.lexicon.models import BlockedWord


def blocked_now() -> frozenset[str]:
    joined = "string_agg" if connection.vendor == "postgresql" else "group_concat"
    ((text,),) = sql.rows(f"SELECT {joined}(text, ',') FROM {BlockedWord._meta.db_table}")
    return _words_in(text)


@lru_cache(maxsize=2)
def _words_in(text: str | None) -> frozenset[str]:
    """Most requests ask, and one cell is read far sooner than a row for each word."""
    return frozenset(text.split(",") if text else ())


def masked(word: str, blocked: Set[str]) -> str:
    """The word, or dots if it is blocked."""
    return "•" * len(word) if word in blocked else word


def digest_of(blocked: Set[str]) -> str:
    """A hash of the blocked words. In a cache key, it makes a block act at once."""
    return sha256(" ".join(sorted(blocked)).encode()).hexdigest()
