"""A seeded random generator that gives the same numbers on every install and in every Python."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import accumulate
from typing import Self, TypeVar

T = TypeVar("T")

_MASK = 0xFFFFFFFF


class Weights:
    """Strings with whole-number weights, sorted so that the caller's order can't matter."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        self.items = sorted(item for item, weight in weights.items() if weight > 0)
        self.ends = list(accumulate(weights[item] for item in self.items))


class Chance:
    """Mulberry32. Its whole state is one 32-bit number, so a stream can be stored and resumed."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Seed with the first four bytes of the text's SHA-256, big-endian."""
        return cls(int.from_bytes(sha256(text.encode()).digest()[:4], "big"))

    def next32(self) -> int:
        self.state = t = (self.state + 0x6D2B79F5) & _MASK
        t = (t ^ t >> 15) * (t | 1) & _MASK
        t ^= (t + (t ^ t >> 7) * (t | 61)) & _MASK
        return t ^ t >> 14

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        return self.next32() * limit >> 32

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Weights) -> str:
        return weights.items[bisect_right(weights.ends, self.below(weights.ends[-1]))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
