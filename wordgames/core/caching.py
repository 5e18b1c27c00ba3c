"""A thread-safe cache for values that are too large to be loaded twice at once."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class LoadedOnce(Generic[Key, Value]):
    """Keeps the last few values. With `lru_cache` alone, each waiting thread makes its own."""

    def __init__(self, load: Callable[[Key], Value]) -> None:
        self._load, self._lock = lru_cache(maxsize=3)(load), Lock()
        self.cache_clear = self._load.cache_clear

    def __call__(self, key: Key) -> Value:
        with self._lock:
            return self._load(key)
