"""Laying words on an empty grid.

A grid is a flat list here, row after row, so that a straight run of cells is a `range`.
"""

from collections.abc import Sequence

from puzzles.grid import Direction
from puzzles.wordsearch.engine.difficulty import Difficulty
from wordgames.core.chance import Chance

TRIES_PER_WORD = 150


class Layout:
    """A grid with some words on it. Cells that no word uses hold the empty string."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.letters = [""] * size**2
        self.runs: dict[str, range] = {}
        # Each word has a bit. These say which words use a cell, and which lie along an axis.
        self.owners = [0] * size**2
        self._along: dict[int, int] = {}

    def place(self, word: str, directions: Sequence[Direction], chance: Chance) -> bool:
        """Try random places for the word, and take the first that is free."""
        size, reach = self.size, len(word) - 1
        for _ in range(TRIES_PER_WORD):
            number, turn = divmod(chance.next32(), len(directions))
            down, across = directions[turn]
            # Only starts from which the word stays on the grid are drawn.
            number, row = divmod(number, size - reach if down else size)
            column = number % (size - reach if across else size)
            start = (row + reach * (down < 0)) * size + column + reach * (across < 0)
            step = down * size + across
            run = range(start, start + step * len(word), step)
            if self._fits(word, run):
                self.write(word, run)
                return True
        return False

    def _fits(self, word: str, run: range) -> bool:
        # Words may cross, but two that shared cells along one line would look like one word.
        in_line = self._along.get(abs(run.step), 0)
        letters, owners = self.letters, self.owners
        for cell, letter in zip(run, word, strict=False):
            if owners[cell] and (letters[cell] != letter or owners[cell] & in_line):
                return False
        return True

    def write(self, word: str, run: range) -> None:
        bit, axis = 1 << len(self.runs), abs(run.step)
        self.runs[word] = run
        self._along[axis] = self._along.get(axis, 0) | bit
        for cell, letter in zip(run, word, strict=True):
            self.letters[cell] = letter
            self.owners[cell] |= bit

    def inside_a_word(self, run: range) -> bool:
        """A straight run lies inside a word just when both of its ends do."""
        return bool(self.owners[run[0]] & self.owners[run[-1]])


def lay_out(
    words: Sequence[str], size: int, difficulty: Difficulty, chance: Chance, *, tight: bool = False
) -> Layout | None:
    """One attempt to place every word, or None if one of them found no room.

    A `tight` attempt runs most words the same way, which packs long words far better.
    """
    order = chance.shuffled(words)
    # A palindrome runs both ways at once, so it is the last choice to keep a promise.
    keepers = sorted(order, key=lambda word: word == word[::-1])
    promised = dict(zip(keepers, difficulty.promises, strict=False))
    usual = difficulty.directions
    if tight:
        usual = (chance.pick(usual[:2]),)
    layout = Layout(size)
    # Long words have the fewest places to go, so they choose first.
    for word in sorted(order, key=len, reverse=True):
        if word in promised:
            placed = layout.place(word, promised[word], chance)
        else:
            placed = layout.place(word, usual, chance) or (
                tight and layout.place(word, difficulty.directions, chance)
            )
        if not placed:
            return None
    return layout
