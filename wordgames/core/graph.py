"""A word list as a minimal acyclic automaton (a DAWG) in flat arrays.

The whole dictionary takes about a megabyte and loads in a millisecond, where a set or a trie of
dicts would take most of a worker's memory.
"""

import struct
import sys
from array import array
from collections.abc import Iterator, Mapping
from string import ascii_lowercase
from typing import Self

BITS = {letter: 1 << place for place, letter in enumerate(ascii_lowercase)}
_LETTERS = {bit: letter for letter, bit in BITS.items()}
_HEADER = struct.Struct("<4sII")
_FORMAT = b"WGR1"


class WordGraph:
    """Words of a to z, each with a value from 1 to 255.

    A node has a bit in `masks` for each letter that leads on. Its children lie in `edges` from
    `starts`, in alphabetical order. `values` is 0 where no word ends, and `sizes` counts the
    words at or below a node.
    """

    def __init__(
        self,
        masks: "array[int]",
        starts: "array[int]",
        sizes: "array[int]",
        edges: "array[int]",
        values: bytes,
    ) -> None:
        self.masks, self.starts, self.sizes = masks, starts, sizes
        self.edges, self.values = edges, values
        self.root = len(masks) - 1

    @classmethod
    def build(cls, words: Mapping[str, int]) -> Self:
        masks, starts, sizes, edges = (array("I") for _ in range(4))
        values = bytearray()
        known: dict[tuple[int, ...], int] = {}

        def freeze(node: list[int]) -> int:
            key = tuple(node)
            if key not in known:
                value, mask, *children = node
                known[key] = len(masks)
                masks.append(mask)
                starts.append(len(edges))
                sizes.append(bool(value) + sum(sizes[child] for child in children))
                edges.extend(children)
                values.append(value)
            return known[key]

        # The nodes along the latest word, each as [value, mask, child, child, ...].
        path = [[0, 0]]
        previous = ""
        for word in [*sorted(words), ""]:
            shared = len(previous)
            while not word.startswith(previous[:shared]):
                shared -= 1
                child = freeze(path.pop())
                path[-1].append(child)
            for letter in word[shared:]:
                path[-1][1] |= BITS[letter]
                path.append([0, 0])
            if word:
                path[-1][0] = words[word]
            previous = word
        freeze(path[0])
        return cls(masks, starts, sizes, edges, bytes(values))

    def to_bytes(self) -> bytes:
        numbers = self.masks + self.starts + self.sizes + self.edges
        if sys.byteorder == "big":
            numbers.byteswap()
        header = _HEADER.pack(_FORMAT, len(self.masks), len(self.edges))
        return header + numbers.tobytes() + self.values

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        kind, nodes, _ = _HEADER.unpack_from(data)
        if kind != _FORMAT:
            raise ValueError("This is not a stored word graph.")
        numbers = array("I", data[_HEADER.size : -nodes])
        if sys.byteorder == "big":
            numbers.byteswap()
        masks, starts, sizes = (numbers[part * nodes : (part + 1) * nodes] for part in range(3))
        return cls(masks, starts, sizes, numbers[3 * nodes :], data[-nodes:])

    def value(self, word: str) -> int:
        """The word's value, or 0 if it is no word."""
        return self._value_after(self.root, word)

    def _value_after(self, node: int, rest: str) -> int:
        masks, starts, edges = self.masks, self.starts, self.edges
        for letter in rest:
            bit, mask = BITS.get(letter, 0), masks[node]
            if not mask & bit:
                return 0
            node = edges[starts[node] + (mask & (bit - 1)).bit_count()]
        return self.values[node]

    def one_edit_from(self, text: str, places: int | None = None) -> set[str]:
        """The other words made by changing, adding or dropping a letter in the first `places`.

        It tries only letters that lead on from what comes before, which are soon few.
        """
        found: set[str] = set()
        node = self.root
        for at in range(len(text) + 1 if places is None else places):
            head, rest = text[:at], text[at:]
            letters = [letter for letter, bit in BITS.items() if self.masks[node] & bit]
            children = {
                one: self.edges[edge] for edge, one in enumerate(letters, self.starts[node])
            }
            for letter, child in children.items():
                tails = (tail for tail in (rest, rest[1:]) if self._value_after(child, tail))
                found.update(head + letter + tail for tail in tails)
            if self._value_after(node, rest[1:]):
                found.add(head + rest[1:])
            if rest[:1] not in children:
                break
            node = children[rest[0]]
        return found - {text}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.value(word) > 0

    def __len__(self) -> int:
        return self.sizes[self.root]

    def __iter__(self) -> Iterator[str]:
        return (word for word, _ in self.items())

    def items(self, letters: str = ascii_lowercase) -> Iterator[tuple[str, int]]:
        """Each word that uses only these letters, with its value, in alphabetical order."""
        allowed = sum(BITS[letter] for letter in set(letters))
        stack = [("", self.root)]
        while stack:
            prefix, node = stack.pop()
            if self.values[node]:
                yield prefix, self.values[node]
            mask, start = self.masks[node], self.starts[node]
            left = mask & allowed
            while left:
                bit = 1 << left.bit_length() - 1
                left ^= bit
                child = self.edges[start + (mask & (bit - 1)).bit_count()]
                stack.append((prefix + _LETTERS[bit], child))

    def nth(self, index: int) -> str:
        """The word at this place in alphabetical order, from 0."""
        if not 0 <= index < len(self):
            raise IndexError(index)
        word, node = "", self.root
        while index or not self.values[node]:
            index -= bool(self.values[node])
            left, edge = self.masks[node], self.starts[node]
            while index >= self.sizes[self.edges[edge]]:
                index -= self.sizes[self.edges[edge]]
                left, edge = left & (left - 1), edge + 1
            word, node = word + _LETTERS[left & -left], self.edges[edge]
        return word
