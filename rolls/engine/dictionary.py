"""What a card may ask about other words, answered two ways.

A web worker scores one word and must stay small, so it walks the word graph. Scoring the whole
list is worth indexes. A new kind of fact about words is a new method here.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence, Set
from copy import copy
from functools import lru_cache
from itertools import compress, groupby, permutations
from operator import is_not
from string import ascii_lowercase
from typing import Protocol, Self

from wordgames.core.graph import WordGraph


class Dictionary(Protocol):
    """Every answer is in alphabetical order, so that both kinds name the same words."""

    @property
    def words(self) -> Container[str]: ...

    def with_letters(self, letters: str) -> Sequence[str]:
        """The words made of each of these distinct, sorted letters and no other."""

    def spelled_from(self, tiles: str) -> Sequence[str]:
        """The words made of exactly these sorted tiles."""

    def neighbours(self, word: str) -> Sequence[str]:
        """The words one insertion, deletion or substitution away."""

    def shorter(self, word: str) -> Sequence[str]:
        """The words one deletion away."""


def letters_of(word: str) -> str:
    return "".join(sorted(set(word)))


def tiles_of(word: str) -> str:
    return "".join(sorted(word))


class GraphDictionary:
    """For one word at a time. Make one per word: it remembers its latest walk."""

    def __init__(self, graph: WordGraph, blocked: Set[str] = frozenset()) -> None:
        self._graph, self._blocked = graph, blocked
        self._walk = lru_cache(maxsize=1)(self._words_with)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._graph and word not in self._blocked

    @property
    def words(self) -> Container[str]:
        return self

    def with_letters(self, letters: str) -> Sequence[str]:
        return self._walk(letters)

    def spelled_from(self, tiles: str) -> Sequence[str]:
        return [word for word in self._walk(letters_of(tiles)) if tiles_of(word) == tiles]

    def neighbours(self, word: str) -> Sequence[str]:
        edits = {
            word[:at] + new + word[at + removed :]
            for at in range(len(word) + 1)
            for new in ["", *ascii_lowercase]
            for removed in (0, 1)
        }
        return sorted(edit for edit in edits - {word} if edit in self)

    def shorter(self, word: str) -> Sequence[str]:
        cuts = {word[:at] + word[at + 1 :] for at in range(len(word))}
        return sorted(cut for cut in cuts if cut in self)

    def _words_with(self, letters: str) -> list[str]:
        return [
            word
            for word, _ in self._graph.items(letters)
            if len(set(word)) == len(letters) and word not in self._blocked
        ]


Index = dict[str, tuple[str, ...]]


class IndexedDictionary:
    """For the whole list. It takes a few seconds to build, and more memory than a worker has."""

    def __init__(self, words: Iterable[str]) -> None:
        ordered = sorted(words)
        self.words = frozenset(ordered)
        tiles = list(map("".join, map(sorted, ordered)))
        letters = map("".join, map(dict.fromkeys, tiles))
        self._by_tiles = _grouped(zip(tiles, ordered, strict=True))
        self._by_letters = _grouped(zip(letters, ordered, strict=True))
        self._shorter, self._neighbours = _edits(ordered)

    def with_letters(self, letters: str) -> Sequence[str]:
        return self._by_letters.get(letters, ())

    def spelled_from(self, tiles: str) -> Sequence[str]:
        return self._by_tiles.get(tiles, ())

    def neighbours(self, word: str) -> Sequence[str]:
        return self._neighbours.get(word, ())

    def shorter(self, word: str) -> Sequence[str]:
        return self._shorter.get(word, ())

    def without(self, blocked: Set[str]) -> Self:
        """A copy that lacks these words, for far less than a new index costs."""
        gone = self.words.intersection(blocked)

        def pruned(index: Index, keys: Iterable[str]) -> Index:
            return index | {key: tuple(w for w in index[key] if w not in gone) for key in keys}

        other = copy(self)
        other.words = self.words - gone
        other._by_letters = pruned(self._by_letters, map(letters_of, gone))
        other._by_tiles = pruned(self._by_tiles, map(tiles_of, gone))
        near = {neighbour for word in gone for neighbour in self.neighbours(word)}
        other._neighbours = pruned(self._neighbours, near)
        other._shorter = pruned(self._shorter, self._shorter.keys() & near)
        return other


def _grouped(pairs: Iterable[tuple[str, str]]) -> Index:
    groups: Index = {}
    for key, word in pairs:
        groups[key] = groups.get(key, ()) + (word,)  # noqa: RUF005 (unpacking is slower)
    return groups


def _cut(words: list[str], at: int) -> list[str]:
    """Words of one length, each less its letter at this place. One deletion does them all."""
    text = bytearray(" ".join(words), "ascii")
    del text[at :: len(words[0]) + 1]
    return text.decode().split(" ")


def _edits(words: Sequence[str]) -> tuple[Index, Index]:
    """Each word's shorter neighbours, and all of its neighbours.

    Cut one place out of every word of a length. What is left may be a word itself, and words
    that leave the same thing differ by a substitution.
    """
    by_length = {length: list(peers) for length, peers in groupby(sorted(words, key=len), len)}
    deletions: set[tuple[str, str]] = set()
    near = defaultdict(list)
    for length, peers in by_length.items():
        one_shorter = set(by_length.get(length - 1, ()))
        for at in range(length):
            rests = _cut(peers, at)
            pairs = zip(peers, rests, strict=True)
            deletions.update(compress(pairs, map(one_shorter.__contains__, rests)))
            first_with: dict[str, str] = {}
            firsts = list(map(first_with.setdefault, rests, peers))
            later = compress(zip(firsts, peers, strict=True), map(is_not, firsts, peers))
            for first, others in _grouped(later).items():
                for word, other in permutations((first, *others), 2):
                    near[word].append(other)
    for word, rest in deletions:
        near[word].append(rest)
        near[rest].append(word)
    return _grouped(sorted(deletions)), {word: tuple(sorted(near[word])) for word in near}
