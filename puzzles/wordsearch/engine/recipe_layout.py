"""One attempt at a maker's puzzle: the words, then the message, then the fill.

A theme's words seldom spell anything where they meet, so `generate` can simply start over when
they do. A maker may list a hundred two-letter words, so here each step is checked and undone.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from puzzles.grid import Direction
from puzzles.wordsearch.engine.alphabet import Alphabet, reserve
from puzzles.wordsearch.engine.line_scanner import Reader
from puzzles.wordsearch.engine.puzzle import OUTSIDE
from puzzles.wordsearch.engine.shaped_grid import EMPTY, Board, all_lines, nth_cell
from puzzles.wordsearch.engine.shapes import Shape
from wordgames.core.chance import Chance

PLACES_PER_DIRECTION = 24
MOVES_FOR_A_MESSAGE = 40


@dataclass(frozen=True)
class Order:
    """A recipe in grid letters, with what every attempt at it shares."""

    words: Sequence[str]
    directions: Sequence[Direction]
    shape: Shape
    message: str
    alphabet: Alphabet
    reader: Reader
    apart: Mapping[str, Sequence[str]]  # the words that each may not cross


class Stuck(Exception):
    """The attempt failed. `word` is what was left to place, or what could not be kept out."""

    def __init__(self, word: str, placed: int) -> None:
        self.word, self.placed = word, placed


class NoRoom(Stuck):
    """A word has no place."""


class MessageTooLong(Stuck):
    """Too few cells are spare. `placed` is how many."""


class MessageSpells(Stuck):
    """The message spells a word that must not be read there."""


class FillSpells(Stuck):
    """No fill was found that spells nothing."""


class Attempt:
    """One try at a grid. `work` counts its steps, weighted by cost, and stops soon after `limit`.

    A `tight` attempt packs the words one way from the top, which fits far more of them.
    """

    def __init__(self, order: Order, size: int, chance: Chance, limit: int, *, tight: bool) -> None:
        self.order, self.chance, self.limit, self.tight = order, chance, limit, tight
        self.board = Board(order.shape, size)
        self.work = 50
        self._hasty = False
        # Crossings save room, but in a roomy grid too many would knot the words in one corner.
        crowded = 2 * sum(map(len, order.words)) > self.board.free.bit_count()
        self._crossings_in_four = 3 if crowded else 1

    def run(self, *, hasty: bool = False) -> None:
        """Build the grid, or raise Stuck. `hasty` checks only at the end, to suit a roomy list."""
        self._hasty = hasty
        self._place_words()
        if self.order.message:
            self._write_message()
        self._fill()

    def _strays(self, lines: Sequence[slice]) -> Iterator[range]:
        """Readings of a listed or unwanted word that are not inside a placed word."""
        board, count = self.board, len(self.order.words)
        # Joining the whole grid first is quicker just when most of it is to be read.
        if len(lines) > board.width * 2:
            whole = "".join(board.letters)
            text = "\n".join([whole[line] for line in lines])
        else:
            text = "\n".join(["".join(board.letters[line]) for line in lines])
        self.work += 15 + count // 4 + len(text) * (count + 60) // 250
        for run in self.order.reader.readings_in(text, lines):
            self.work += 4 + count // 25 + len(text) // 1000
            if not board.inside_a_word(run):
                yield run

    def _spelling(self, run: range) -> str:
        return "".join([self.board.letters[cell] for cell in run])

    def _place_words(self) -> None:
        steps = self.chance.shuffled(map(self.board.step, self.order.directions))
        if self.tight:
            steps.sort(key=lambda step: abs(step) not in (1, self.board.width))
        # Long words have the fewest places to go, so they choose first.
        for word in sorted(self.chance.shuffled(self.order.words), key=len, reverse=True):
            step = next((step for step in steps if self._place(word, step)), None)
            if step is None:
                raise NoRoom(word, len(self.board.runs))
            if not self.tight:
                # The direction that has waited longest is tried first, so that all are used.
                steps.remove(step)
                steps.append(step)

    def _place(self, word: str, step: int, among: int = -1) -> bool:
        board, barred = self.board, 0
        for other in self.order.apart.get(word, ()):
            barred |= board.cells_of.get(other, 0)
        starts, crossing = board.starts(word, step, barred)
        starts &= among
        self.work += 5 + len(word)
        for turn in range(PLACES_PER_DIRECTION):
            if not starts or self.work > self.limit:
                break
            if self.tight and turn < PLACES_PER_DIRECTION // 2:
                start = nth_cell(starts, 0)
            else:
                cross = turn < 3 and self.chance.below(4) < self._crossings_in_four
                pool = (cross and crossing & starts) or starts
                start = nth_cell(pool, self.chance.below(pool.bit_count()))
            run = range(start, start + step * len(word), step)
            board.write(word, run)
            self.work += 15 + 4 * len(word)
            if self._hasty:
                return True
            lines = board.stretches(run)
            alone = len(lines) == 1 and len(board.letters[lines[0]]) == len(word)
            if alone or not any(self._strays(lines)):
                return True
            board.lift(word)
            starts ^= 1 << start
        return False

    def _write_message(self) -> None:
        """Write it in the first spare cells, moving words across whatever it would spell there."""
        board, message = self.board, self.order.message
        for _ in range(MOVES_FOR_A_MESSAGE):
            cells = board.spare()[: len(message)]
            if len(cells) < len(message):
                raise MessageTooLong(message, len(cells))
            for cell, letter in zip(cells, message, strict=True):
                board.letters[cell] = letter
            self.work += board.width**2 // 10 + 4 * len(cells)
            stray = min(self._strays(board.stretches(cells)), key=max, default=None)
            if stray is None:
                return
            stuck = MessageSpells(self._spelling(stray), len(board.runs))
            for cell in cells:
                board.letters[cell] = EMPTY
            if self.work > self.limit or not self._break_up(stray):
                break
        raise stuck

    def _break_up(self, stray: range) -> bool:
        board, chance = self.board, self.chance
        targets = [cell for cell in sorted(stray)[1:] if board.letters[cell] == EMPTY]
        # A word that lies further on can move without shifting the part that is already mended.
        words = sorted(
            chance.shuffled(self.order.words), key=lambda word: min(board.runs[word]) < max(stray)
        )
        self.work += 3 * len(words)
        for word in islice(words, 6):
            home = board.lift(word)
            for step in chance.shuffled(map(board.step, self.order.directions)):
                # For the same reason, its topmost letter is the one to land on the stray.
                back = 0 if step > 0 else -step * (len(word) - 1)
                if self._place(word, step, sum(1 << cell + back for cell in targets or stray)):
                    return True
            board.write(word, home)
        return False

    def _fill(self) -> None:
        board, letters = self.board, self.board.letters
        cells = board.spare()
        drawn = self.order.alphabet.draw(len(cells), self.chance)
        for cell, letter in zip(cells, drawn, strict=True):
            letters[cell] = letter
        self.work += len(letters)
        lines = all_lines(board.width)
        strays = list(islice(self._strays(lines), len(cells) + 1))
        if not strays:
            return
        stuck, spare = FillSpells(self._spelling(strays[0]), len(board.runs)), set(cells)
        emptied: set[int] = set()
        if len(strays) > len(cells):
            # So little of this fill would stay that it is quicker to choose every letter.
            emptied = set(cells)
            for cell in cells:
                letters[cell] = EMPTY
            strays = list(islice(self._strays(lines), 1))
        for run in strays:
            if spare.isdisjoint(run):
                raise stuck
            if emptied.isdisjoint(run):
                emptied.add(self.chance.pick([cell for cell in run if cell in spare]))
        waiting = sorted(emptied)
        for cell in waiting:
            letters[cell] = EMPTY
        while waiting:
            if self.work > self.limit:
                raise stuck
            if self._refill(waiting[-1]):
                waiting.pop()
                continue
            # No letter suits all of its neighbours, so one of them gives way.
            loose = [one for one in self._around(waiting[-1]) if one in spare]
            loose = [one for one in loose if letters[one] != EMPTY]
            if not loose:
                raise stuck
            waiting.insert(-1, self.chance.pick(loose))
            letters[waiting[-2]] = EMPTY

    def _around(self, cell: int) -> list[int]:
        width = self.board.width
        return [cell + way * step for step in (1, width - 1, width, width + 1) for way in (1, -1)]

    def _refill(self, cell: int) -> bool:
        letters, reader = self.board.letters, self.order.reader
        # Two-letter words cause most of the trouble, and these can be ruled out with no reading.
        beside = {letters[other] for other in self._around(cell)} - {EMPTY, OUTSIDE}
        tried = set("".join([reader.pairs.get(letter, "") for letter in beside]))
        lines = self.board.stretches([cell])
        self.work += 20 + self.board.width // 2
        for letter in self._choices():
            self.work += 1
            if letter not in tried:
                tried.add(letter)
                letters[cell] = letter
                if not any(self._strays(lines)):
                    return True
        letters[cell] = EMPTY
        return False

    @cached_property
    def _unused(self) -> list[str]:
        alphabet, used = self.order.alphabet, set("".join(self.order.words))
        return sorted(alphabet.weights.keys() - used) or reserve(alphabet)

    def _choices(self) -> Iterator[str]:
        """Letters to try in a cell: likely ones, then all of the alphabet's, then its reserve."""
        alphabet = self.order.alphabet
        groups = [alphabet.draw(4, self.chance), sorted(alphabet.weights), reserve(alphabet)]
        if self.work > self.limit // 4:
            # The effort is running out, and a letter that no word has is all but sure to do.
            groups.insert(0, self._unused)
        for letters in groups:
            first = self.chance.below(len(letters))
            yield from letters[first:] + letters[:first]
