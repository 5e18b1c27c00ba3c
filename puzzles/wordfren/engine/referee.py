"""Judges a move, and plays it out."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from puzzles.grid import Cell, Placed, inside, touching
from puzzles.wordfren.engine import scoring, so_close
from puzzles.wordfren.engine.board import SHORTEST_WORD, SIZE
from puzzles.wordfren.engine.falling import find_cascade
from puzzles.wordfren.engine.outcome import Clear, Outcome, Refusal
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.rules import RULES
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.twists import TWISTS, Twist
from puzzles.wordfren.engine.word_lists import lists_of
from wordgames.core.chance import Chance, Weights
from wordgames.core.vocabulary import Tier, Vocabulary

Played = tuple[State, Outcome]
_PATHS_TRIED = 40


@dataclass(frozen=True)
class Referee:
    """Judges moves on one puzzle, by that puzzle's version of the rules.

    A refused move leaves the state unchanged, unless those rules charge for a miss.
    """

    puzzle: Puzzle
    vocabulary: Vocabulary
    # Words blocked since the edition. They are refused, but refills and cascades ignore the
    # list, so that the same moves give the same board before and after a block.
    blocked: Set[str] = frozenset()

    def play_tiles(self, state: State, tile_ids: Sequence[int], ms: int) -> Played:
        nowhere = (-1, -1)
        return self.play(state, [state.board.cell_of(each) or nowhere for each in tile_ids], ms)

    def play_traced(self, state: State, tile_ids: Sequence[int], word: str, ms: int) -> Played:
        """Plays a word that may have been traced before earlier words had fallen.

        If its tiles have parted, it takes the path that keeps most of them, which spares the tiles
        of words queued behind it. It is never a miss.
        """
        after, outcome = self.play_tiles(state, tile_ids, ms)
        if outcome.refusal not in (Refusal.OFF_BOARD, Refusal.BROKEN):
            return after, replace(outcome, word=outcome.word or word)
        if word not in self.vocabulary.accepted or word in self.blocked:
            return state, Outcome(word, Refusal.UNKNOWN)
        board, traced = state.board, set(tile_ids)
        paths = islice(board.paths(word), _PATHS_TRIED)
        path = max(paths, key=lambda one: len(traced & set(board.ids_at(one))), default=None)
        return self.play(state, path, ms) if path else (state, Outcome(word, Refusal.MOVED))

    def play_word(self, state: State, word: str, ms: int, *, clock_runs: bool = True) -> Played:
        """Plays a typed word. Unless the `clock_runs` nothing is a miss, as no pause could end."""
        if clock_runs and ms < state.paused_until and not self._ended(state, ms):
            return state, Outcome(word, Refusal.PAUSED)
        path = state.board.first_path(word)
        if path is not None:
            return self.play(state, path, ms)
        if refusal := self._ended(state, ms):
            return state, Outcome(word, refusal)
        if not clock_runs and RULES[self.puzzle.rules_version].miss:
            return state, Outcome(word, Refusal.ABSENT)
        return self.miss(state, ms), Outcome(word, Refusal.NO_PATH)

    def miss(self, state: State, ms: int) -> State:
        charge = RULES[self.puzzle.rules_version].miss
        return charge(state, ms) if charge and self._timed else state

    def play(self, state: State, path: Sequence[Cell], ms: int) -> Played:
        if refusal := self._ended(state, ms) or _fault_of(path):
            return state, Outcome(refusal=refusal)
        word = state.board.spell(path)
        if len(word) < self._twist.shortest:
            return state, Outcome(word, Refusal.NOT_LONG)
        if word not in self.vocabulary.accepted or word in self.blocked:
            return state, Outcome(word, Refusal.UNKNOWN)

        ms = max(ms, state.last_word_ms or 0)  # Time never runs backwards.
        in_time = _within(state.last_word_ms, ms, self._twist.combo_ms)
        after = replace(
            state,
            level=state.level if in_time else 0,
            last_word_ms=ms,
            words=state.words + 1,
            misses=0,
        )
        after, clears = self._clear_with_cascades(after, Placed(word, tuple(path)))
        swept = state.board.has_starting_tiles and not after.board.has_starting_tiles
        bonus = scoring.BOARD_CLEAR if swept else 0
        points = min(sum(clear.points for clear in clears) + bonus, scoring.MOVE_CAP)

        missed = None
        if not (self._timed and _within(state.last_so_close_ms, ms, so_close.PAUSE_MS - 1)):
            missed = so_close.near_miss(state.board, path, self.vocabulary, self.blocked)
        after = replace(
            after,
            total=state.total + points,
            last_so_close_ms=ms if missed else state.last_so_close_ms,
        )
        return after, Outcome(word, None, clears, bonus, points, missed)

    @property
    def _timed(self) -> bool:
        return self.puzzle.round_ms is not None

    @property
    def _twist(self) -> Twist:
        return TWISTS[self.puzzle.twist]

    def _ended(self, state: State, ms: int) -> Refusal | None:
        if self.puzzle.round_ms is not None and ms > self.puzzle.round_ms:
            return Refusal.LATE
        return Refusal.OVER if state.words == self.puzzle.most_words else None

    def _clear_with_cascades(self, state: State, traced: Placed) -> tuple[State, tuple[Clear, ...]]:
        before = state.board
        state, clear = self._clear(state, traced, bonus=0)
        clears = [clear]
        for bonus in self._twist.cascade_bonuses:
            lined_up = find_cascade(before, state.board, lists_of(self.vocabulary))
            if not lined_up:
                break
            before = state.board
            state, clear = self._clear(state, lined_up, bonus)
            clears.append(clear)
        return state, tuple(clears)

    def _clear(self, state: State, placed: Placed, bonus: int) -> tuple[State, Clear]:
        word, cells = placed
        tier = Tier(self.vocabulary.accepted.value(word))
        level = scoring.level_up(state.level) if self._timed else 1
        if self.puzzle.golden and self.puzzle.golden in word:
            level = scoring.TOP_LEVEL
        points = scoring.word_points(word, tier, level, state.cleared.count(word)) + bonus
        chance, weights = Chance(state.chance), Weights(self.puzzle.weights)
        board = RULES[self.puzzle.rules_version].refill(
            state.board, cells, state.next_id, weights, chance, lists_of(self.vocabulary)
        )
        state = replace(
            state,
            board=board,
            chance=chance.state,
            next_id=max(board.ids) + 1,
            cleared=(*state.cleared, word),
            level=level,
        )
        return state, Clear(word, cells, tier, level, points)


def _fault_of(path: Sequence[Cell]) -> Refusal | None:
    if not all(inside(cell, SIZE) for cell in path):
        return Refusal.OFF_BOARD
    if len(set(path)) < len(path):
        return Refusal.REUSED
    if not all(touching(one, other) for one, other in pairwise(path)):
        return Refusal.BROKEN
    return Refusal.SHORT if len(path) < SHORTEST_WORD else None


def _within(earlier_ms: int | None, ms: int, window_ms: int) -> bool:
    return earlier_ms is not None and ms - earlier_ms <= window_ms
