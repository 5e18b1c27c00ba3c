"""Finds dictionary words in a grid that came with no list, the likeliest to be meant first."""

from collections import defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.word_finder import Cells, Finder
from wordgames.core.graph import BITS, WordGraph
from wordgames.core.vocabulary import Tier, Vocabulary

SHORTEST_CHOICES = range(3, 9)
USUAL_SHORTEST = 4
# How many letters longer a word must be to rank with an everyday one.
_HANDICAPS = {Tier.COMMON: 0.5, Tier.UNCOMMON: 1.25, Tier.RARE: 2, Tier.EPIC: 2.5}
_GREATEST_HANDICAP = 3


class Discovery(NamedTuple):
    word: str
    language: str
    places: list[Cells]


class _Reading(NamedTuple):
    worth: float
    word: str
    language: str
    cells: Cells


def discover(
    finder: Finder, lists: Vocabulary, blocked: Set[str], shortest: int, spanish: bool = False
) -> list[Discovery]:
    """Dictionary words, and if asked the themes' Spanish ones, less those inside a longer find."""
    unwanted = {grid_letters(word) for word in lists.unoffered | blocked}
    readings = [
        *(_spanish(finder, lists, shortest) if spanish else ()),
        *_english(finder, lists, shortest),
    ]
    readings = [reading for reading in readings if grid_letters(reading.word) not in unwanted]
    readings.sort(key=lambda reading: (-len(reading.cells), -reading.worth, reading.word))
    covered: set[tuple[Cell, Cell]] = set()  # the ends of every stretch of a find
    kept: dict[tuple[float, str, str], list[Cells]] = defaultdict(list)
    for worth, word, language, cells in readings:
        if (cells[0], cells[-1]) not in covered:
            covered.update((one, other) for one in cells for other in cells)
            kept[-worth, word, language].append(cells)
    return [
        Discovery(word, language, places) for (_, word, language), places in sorted(kept.items())
    ]


def _english(finder: Finder, lists: Vocabulary, shortest: int) -> Iterator[_Reading]:
    themed = {word for theme in lists.themes.values() for word in theme.words}
    for start, end, tier in _walk(finder.text, lists.accepted):
        if end - start >= shortest:
            word = finder.text[start:end].lower()
            familiar = word in lists.everyday or word in themed
            handicap = 0 if familiar else _HANDICAPS.get(Tier(tier), _GREATEST_HANDICAP)
            yield _Reading(len(word) - handicap, word, "en", tuple(finder.cells[start:end]))


def _walk(text: str, graph: WordGraph) -> Iterator[tuple[int, int, int]]:
    """The start, end and value of each word in the text."""
    masks, starts, edges, values = graph.masks, graph.starts, graph.edges, graph.values
    bits = [BITS.get(letter.lower(), 0) for letter in text] + [0]
    for start in range(len(text)):
        node, at = graph.root, start
        while masks[node] & bits[at]:
            node = edges[starts[node] + (masks[node] & (bits[at] - 1)).bit_count()]
            at += 1
            if values[node]:
                yield start, at, values[node]


def _spanish(finder: Finder, lists: Vocabulary, shortest: int) -> Iterator[_Reading]:
    for word in {word for theme in lists.themes.values() for word in theme.spanish.values()}:
        if len(grid_letters(word)) >= shortest:
            for cells in finder.places(word):
                # On a Spanish page, it goes before an English word of its length.
                yield _Reading(len(cells) + 0.25, word.lower(), "es", cells)
