"""Finding given words along every line of a flat grid, in both directions.

The lines are joined into one text, so the searching is done by `re` and `str`, not cell by cell.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from puzzles.grid import FORWARDS, full_lines
from puzzles.letters import grid_letters


class Lines:
    """The edge-to-edge lines of a grid, as slices of its flat letters."""

    def __init__(self, size: int) -> None:
        self.all: list[slice] = []
        self.through: list[list[slice]] = [[] for _ in range(size**2)]
        for down, across in FORWARDS:
            for line in full_lines(size, (down, across)):
                cells = [row * size + column for row, column in line]
                self.all.append(slice(cells[0], cells[-1] + 1, down * size + across))
                for cell in cells:
                    self.through[cell].append(self.all[-1])


@lru_cache(maxsize=8)
def lines_of(size: int) -> Lines:
    return Lines(size)


class Reader:
    """Scans lines for a puzzle's own few words, and for a long list that many puzzles share."""

    def __init__(self, own: Iterable[str], shared: frozenset[str]) -> None:
        self._own = _both_ways(own)
        self._shared = _pattern(shared)
        # For each letter, those that would make one of the puzzle's own words beside it.
        self.pairs: dict[str, str] = {}
        for first, second in [(word[0], word[1]) for word in self._own if len(word) == 2]:
            self.pairs[first] = self.pairs.get(first, "") + second

    def readings(self, letters: str, lines: Sequence[slice]) -> Iterator[range]:
        """The cells of each reading. Of shared words that start together, only the longest."""
        return self.readings_in("\n".join([letters[line] for line in lines]), lines)

    def readings_in(self, text: str, lines: Sequence[slice]) -> Iterator[range]:
        """As `readings`, given the lines' letters with a newline between each two."""

        def cells(start: int, length: int) -> range:
            line = lines[text.count("\n", 0, start)]
            first = line.start + (start - text.rfind("\n", 0, start) - 1) * line.step
            return range(first, first + length * line.step, line.step)

        for word in [word for word in self._own if word in text]:
            start = -1
            while (start := text.find(word, start + 1)) >= 0:
                yield cells(start, len(word))
        start = -1
        while match := self._shared.search(text, start + 1):
            start = match.start()
            yield cells(start, match.end() - start)


def _both_ways(words: Iterable[str]) -> list[str]:
    forwards = {grid_letters(word) for word in words} - {""}
    return sorted(forwards | {word[::-1] for word in forwards})


@lru_cache(maxsize=8)
def _pattern(words: frozenset[str]) -> re.Pattern[str]:
    spellings = _both_ways(words)
    return re.compile(_branches(spellings) if spellings else "(?!)")


def _branches(endings: Sequence[str]) -> str:
    """Sorted strings as a pattern shaped like a trie, so that a miss costs a letter or two."""
    options = [
        re.escape(first) + _branches([ending[1:] for ending in group])
        for first, group in groupby(endings, key=lambda ending: ending[:1])
        if first
    ]
    if options and not endings[0]:
        options.append("")  # last, so that the longest word wins
    return f"(?:{'|'.join(options)})" if len(options) > 1 else "".join(options)
