"""Twelve words on 15×15 in eight directions, against word-search-generator with the same lists."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from statistics import fmean

from benchmarks.measuring import Figure
from puzzles.grid import DIRECTIONS, full_lines, spell
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine import RULES_VERSION
from puzzles.wordsearch.engine.list_checks import nestings
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.rules import RULES
from wordgames.core.chance import Chance
from wordgames.lexicon import editions

PUZZLES = 1000
TIMED = 200
BATCH = 20
RUNS = 3
WORDS = 12
SIZE = 15
PEER = "word-search-generator"
LINES = [line for direction in DIRECTIONS for line in full_lines(SIZE, direction)]
Grid = Sequence[Sequence[str]]
Maker = Callable[[int, tuple[str, ...]], Grid]


def run() -> Iterator[Figure]:
    vocabulary = editions.vocabulary(1)
    unwanted = vocabulary.unwanted
    lists = _lists([theme.words for _, theme in sorted(vocabulary.themes.items())])
    # Imported by name, so that the type checker needs no copy of it.
    peer = import_module("word_search_generator").WordSearch

    def theirs(seed: int, words: tuple[str, ...]) -> Grid:
        random.seed(seed)
        grid: Grid = peer(",".join(words), level="N,NE,E,SE,S,SW,W,NW", size=SIZE).puzzle
        return grid

    def ours(seed: int, words: tuple[str, ...]) -> Grid:
        return (
            RULES[RULES_VERSION]
            .from_recipe(Recipe(words, DIRECTIONS, SIZE), str(seed), unwanted)
            .rows
        )

    our_counts, their_counts = (
        [_copies(make(seed, words), words) for seed, words in enumerate(lists)]
        for make in (ours, theirs)
    )
    our_ms, their_ms = _ms_each((ours, theirs), lists)
    for name, times in (("wordsearch", 8), ("wordsearch, aim", 10)):
        target, met = f"{times} times as fast", their_ms >= times * our_ms
        yield Figure(name, "ms/puzzle", our_ms, their_ms, PEER, target, met)
    for name, wrong in (("lost", range(1)), ("repeated", range(2, 4 * SIZE**2))):
        mine, peers = (
            sum(any(count in wrong for count in puzzle) for puzzle in counts)
            for counts in (our_counts, their_counts)
        )
        unit = f"of {PUZZLES} puzzles"
        yield Figure(f"wordsearch, {name} a word", unit, mine, peers, PEER, "none", mine == 0)


def _lists(themes: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    """Lists with no palindrome and no word inside another, which the peer drops on purpose."""
    chance = Chance.from_text("bench")
    lists: list[tuple[str, ...]] = []
    while len(lists) < PUZZLES:
        words = tuple(map(grid_letters, chance.shuffled(sorted(chance.pick(themes)))[:WORDS]))
        if not nestings(words) and all(word != word[::-1] for word in words):
            lists.append(words)
    return lists


def _copies(grid: Grid, words: Sequence[str]) -> list[int]:
    text = " ".join(spell(grid, line) for line in LINES)
    return [text.count(word) for word in words]


def _ms_each(makers: Sequence[Maker], lists: Sequence[tuple[str, ...]]) -> list[float]:
    """CPU time. The makers take turns in short batches, so a busy spell slows both alike."""

    def ms(make: Maker, first: int) -> float:
        start = time.process_time()
        for seed in range(first, first + BATCH):
            make(seed, lists[seed])
        return (time.process_time() - start) * 1000 / BATCH

    best = [
        [min(ms(make, first) for _ in range(RUNS)) for make in makers]
        for first in range(0, TIMED, BATCH)
    ]
    return [fmean(times) for times in zip(*best, strict=True)]
