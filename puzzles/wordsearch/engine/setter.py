"""Builds a grid as a setter would: words that cross, run every way and reach every quarter."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from puzzles.grid import DIRECTIONS, Direction
from puzzles.wordsearch.engine.recipe_layout import Attempt, NoRoom, Order, Stuck
from puzzles.wordsearch.engine.shaped_grid import EMPTY, Board, nth_cell
from wordgames.core.chance import Chance

# In percent of the words. Were all to cross, they would knot together and give each other away.
CROSSING_AIM = 70
MOST_ONE_WAY = 40
MOST_ONE_WAY_OF_TWO = 65
FEWEST_CROSSINGS = 2
FEWEST_IN_A_QUARTER = 3  # letters
FALSE_STARTS = 4
OPENING = 3  # the letters of a false start
ONE_SETTING = 100_000  # in the units of `Attempt.work`

Promises = Sequence[Sequence[Direction]]


class Effort(NamedTuple):
    """When to stop at one size. Counts, never a clock, so every machine makes the same grid."""

    tries: int
    work: int


def set_grid(
    order: Order, size: int, chance: Chance, effort: Effort, *, hasty: bool, promises: Promises = ()
) -> Board | None:
    """The first grid up to standard or, once the effort is spent, the nearest to it, if any."""
    near: list[tuple[int, Setting]] = []
    spent = 0
    for _ in range(effort.tries):
        setting = Setting(order, size, chance, hasty=hasty)
        with suppress(Stuck):
            setting.lay_words()
            if setting.keeps(promises):
                if not (shortfall := setting.shortfall()):
                    return setting.finish()
                near.append((shortfall, setting))
        spent += setting.work
        if spent > effort.work:
            break
    for _, setting in sorted(near, key=lambda pair: pair[0]):
        spent -= setting.work
        with suppress(Stuck):
            return setting.finish()
        spent += setting.work
        if spent > 2 * effort.work:
            break
    return None


@lru_cache(maxsize=16)
def _quarters(size: int) -> tuple[int, ...]:
    """Each quarter's cells. The middle row and column of an odd grid are in none."""
    half, width = size // 2, size + 2
    corner = sum(((1 << half) - 1) << row * width for row in range(half))
    edges = (1, 1 + size - half)
    return tuple(corner << top * width + left for top in edges for left in edges)


def _before(cells: int, distance: int) -> int:
    """The cells from which a walk of this distance ends on one of these."""
    return cells >> distance if distance > 0 else cells << -distance


class Setting(Attempt):
    """One try at a grid, in two halves, so that a poor layout is dropped before it is filled."""

    def __init__(self, order: Order, size: int, chance: Chance, *, hasty: bool) -> None:
        super().__init__(order, size, chance, ONE_SETTING, tight=False)
        self._hasty = hasty
        self._quarters = _quarters(size)
        self._taken = 0  # the cells that words use
        self._shared = 0  # and those that two or more use
        self._beside = {size + 1: 0, size + 3: 0}  # by diagonal axis, the cells next to its words

    def lay_words(self) -> None:
        board, words = self.board, self.order.words
        steps = self.chance.shuffled(map(board.step, self.order.directions))
        share = MOST_ONE_WAY if len(steps) > 2 else MOST_ONE_WAY_OF_TWO
        room = dict.fromkeys(steps, max(len(words) * share // 100, -(-len(words) // len(steps))))
        # Long words have the fewest places to go, so they choose first.
        for word in sorted(self.chance.shuffled(words), key=len, reverse=True):
            behind = self._crossed() * 100 < (len(board.runs) + 1) * CROSSING_AIM
            step = (behind and self._cross(word, steps)) or self._spread(word, steps)
            cells = board.cells_of[word]
            self._shared |= self._taken & cells
            self._taken |= cells
            if abs(step) in self._beside:
                self._beside[abs(step)] |= cells << 1 | cells >> 1
            # The direction that has waited longest is tried first, until it has had its share.
            steps.remove(step)
            room[step] -= 1
            if room[step]:
                steps.append(step)

    def _crossed(self) -> int:
        """How many words cross another."""
        shared = self._shared
        return len([cells for cells in self.board.cells_of.values() if cells & shared])

    def _cross(self, word: str, steps: Sequence[int]) -> int | None:
        """Lay the word across another if it can be, and give its direction."""
        for step in steps if self._taken else ():
            self.work += 5 + len(word)
            crossing = self.board.starts(word, step)[1] & self._clear_of_parallels(word, step)
            if crossing and self._lay(word, step, crossing):
                return step
        return None

    def _spread(self, word: str, steps: Sequence[int]) -> int:
        """Lay the word with its middle in the emptiest quarter, or failing that anywhere."""
        first = self.chance.below(4)
        quarters = self._quarters[first:] + self._quarters[:first]
        emptiest = min(quarters, key=lambda cells: (cells & self._taken).bit_count())
        for step in steps:
            self.work += 5 + len(word)
            starts = self.board.starts(word, step)[0]
            clear = starts & self._clear_of_parallels(word, step)
            there = clear & _before(emptiest, step * (len(word) // 2))
            if any(pool and self._lay(word, step, pool) for pool in (there, clear, starts)):
                return step
        raise NoRoom(word, len(self.board.runs))

    def _clear_of_parallels(self, word: str, step: int) -> int:
        """Starts that don't lay a diagonal alongside another, where their marks would smear."""
        beside = self._beside.get(abs(step))
        if not beside:
            return -1
        last = len(word) - 1
        near, middle, far = (_before(beside, step * at) for at in (1, last // 2, last - 1))
        return ~(near | middle | far)

    def _lay(self, word: str, step: int, starts: int) -> bool:
        """Lay the word at one of these starts, from all of which it fits."""
        if not self._hasty or word in self.order.apart:
            return self._place(word, step, starts)  # which checks what it would spell or cross
        self.board.write(word, self._pick_run(starts, step, len(word)))
        self.work += 15 + 4 * len(word)
        return True

    def _pick_run(self, starts: int, step: int, length: int) -> range:
        start = nth_cell(starts, self.chance.below(starts.bit_count()))
        return range(start, start + step * length, step)

    def keeps(self, promises: Promises) -> bool:
        """Whether a word runs in each group of directions. A palindrome keeps no promise."""
        board = self.board
        used = {run.step for word, run in board.runs.items() if word != word[::-1]}
        return all(not used.isdisjoint(map(board.step, group)) for group in promises)

    def shortfall(self) -> int:
        """How far the layout is from the standard. Crossings count for more than spread."""
        count = len(self.order.words)
        crossings = max(0, min(FEWEST_CROSSINGS, count - 1) - self._shared.bit_count())
        crossed = max(0, (count + 1) // 2 - self._crossed())
        letters = [(cells & self._taken).bit_count() for cells in self._quarters]
        thin = sum(one < FEWEST_IN_A_QUARTER for one in letters)
        return 8 * crossings + 2 * crossed + 4 * letters.count(0) + thin

    def finish(self) -> Board:
        """Write all the spare letters, or raise Stuck."""
        board = self.board
        if self.order.message:
            self._write_message()
            board.free = sum(1 << cell for cell in board.spare())
        if len(self.order.directions) == len(DIRECTIONS):
            wanted = FALSE_STARTS
            for word in self.chance.shuffled(self.order.words):
                if len(word) > OPENING and self._start_falsely(word):
                    wanted -= 1
                if not wanted or self.work > self.limit // 2:
                    break
        self._fill()
        return board

    def _start_falsely(self, word: str) -> bool:
        """Write the word's opening in spare cells. The fill keeps it from going on to the end."""
        board, opening = self.board, word[:OPENING]
        if any(self.order.reader.readings_in(opening, [slice(0, OPENING, 1)])):
            return False  # It is a listed or unwanted word in itself.
        first = self.chance.below(len(DIRECTIONS))
        for direction in DIRECTIONS[first:] + DIRECTIONS[:first]:
            step = board.step(direction)
            self.work += 5 + OPENING
            starts, crossing = board.starts(opening, step)
            # It may borrow one letter of a word, as there is little room in a crowded grid.
            free = board.free
            ahead = [_before(free, step), _before(free, 2 * step)]
            borrowing = crossing & (free & (ahead[0] | ahead[1]) | ahead[0] & ahead[1])
            if pool := starts ^ crossing | borrowing:
                return self._write_spare(opening, self._pick_run(pool, step, OPENING))
        return False

    def _write_spare(self, letters: str, run: range) -> bool:
        board = self.board
        fresh = [cell for cell in run if board.letters[cell] == EMPTY]
        for cell, letter in zip(run, letters, strict=True):
            board.letters[cell] = letter
        if not self._hasty and any(self._strays(board.stretches(fresh))):
            for cell in fresh:
                board.letters[cell] = EMPTY
            return False
        board.free &= ~sum(1 << cell for cell in fresh)
        return True
