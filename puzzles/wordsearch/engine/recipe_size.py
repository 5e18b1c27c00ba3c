"""Finding a size at which a maker's puzzle can be made, or saying why there is none.

Work is bounded by counts, never by a clock, so a slow machine makes the same puzzle as a fast one.
"""

from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress

from puzzles.wordsearch.engine.list_checks import too_long
from puzzles.wordsearch.engine.puzzle import MAX_SIZE, USUAL_SIZE, CannotMake
from puzzles.wordsearch.engine.recipe_layout import (
    Attempt,
    FillSpells,
    MessageSpells,
    MessageTooLong,
    NoRoom,
    Order,
    Stuck,
)
from puzzles.wordsearch.engine.shaped_grid import Board
from wordgames.core.chance import Chance

# In the units of `Attempt.work`.
ONE_ATTEMPT = 500_000
ONE_ROUND = 30_000  # after this much, a round of attempts starts no more
BEFORE_THE_LARGEST = 400_000  # after this much, only the largest size is still tried

# A size is advised only once this seed has made a puzzle at it. It is also every chosen size's last
# resort, so the advice holds whatever seed the maker's next try has.
PROVING_SEED = "proof"


def _progress(stuck: Stuck) -> tuple[bool, int]:
    return not isinstance(stuck, NoRoom), stuck.placed


class Search:
    def __init__(self, order: Order, spelled: Mapping[str, str]) -> None:
        self.order, self.spelled = order, spelled
        self.longest = max(order.words, key=len)
        self.letters = sum(map(len, order.words))
        # A few words of ordinary length seldom spell anything where they meet.
        self.plain = len(order.words) <= 20 and min(map(len, order.words)) > 2 and not order.message
        self.work = 0
        self.stuck: Stuck = NoRoom(self.longest, 0)  # the furthest that the latest size got

    def automatic(self, seed: str) -> Board:
        if board := self._climb(USUAL_SIZE, seed, crowding=60):
            return board
        raise self._hopeless()

    def exactly(self, size: int, seed: str) -> Board:
        possible = self._takes_longest(size) and size >= self.order.shape.smallest
        if possible and (
            board := self._round(size, seed, 40)
            or self._packed(size, seed, 20)
            or self._rung(size, PROVING_SEED)
        ):
            return board
        stuck = self.stuck
        larger = self._climb(size + 1, PROVING_SEED, crowding=85) if size < MAX_SIZE else None
        if not larger:
            raise self._hopeless()
        raise self._too_small(stuck, size, larger.width - 2)

    def _climb(self, least: int, seed: str, crowding: int) -> Board | None:
        """Try ever larger sizes, from the first where words take `crowding` percent at most."""
        shape = self.order.shape

        def likely(size: int) -> bool:
            cells = Board(shape, size).free.bit_count()
            needed = max(self.letters * 100 // crowding, self.letters + len(self.order.message))
            return cells >= needed and self._takes_longest(size)

        size = max(least, shape.smallest)
        if not likely(size):
            size = bisect_left(range(MAX_SIZE), True, lo=size, key=likely)
        while not (board := self._rung(size, seed)) and size < MAX_SIZE:
            spent = self.work > BEFORE_THE_LARGEST
            if spent and isinstance(self.stuck, MessageSpells):
                break  # a larger grid only lays more of the message in one line
            size = MAX_SIZE if spent else min(MAX_SIZE, size + max(1, size // 8))
        return board

    def _rung(self, size: int, seed: str) -> Board | None:
        board = self._round(size, seed, 6)
        return board or (self._packed(size, seed, 6) if size == MAX_SIZE else None)

    def _packed(self, size: int, seed: str, attempts: int) -> Board | None:
        """Retry with tightly packed words, if room is what the last attempts lacked."""
        stuck = self.stuck
        if not isinstance(stuck, NoRoom):
            return None
        board = self._round(size, seed, attempts, tight=True)
        self.stuck = max(stuck, self.stuck, key=_progress)
        return board

    def _round(self, size: int, seed: str, attempts: int, *, tight: bool = False) -> Board | None:
        chance = Chance.from_text(f"{seed}/{size}/{tight}")
        if self.plain and self.letters * 2 < size**2 and not tight:
            attempt = Attempt(self.order, size, chance, ONE_ROUND, tight=False)
            with suppress(Stuck):
                attempt.run(hasty=True)
                return attempt.board
            self.work += attempt.work
        failures: list[Stuck] = []
        start = self.work
        while len(failures) < attempts and self.work - start < ONE_ROUND:
            attempt = Attempt(self.order, size, chance, ONE_ATTEMPT, tight=tight)
            try:
                attempt.run()
            except Stuck as stuck:
                failures.append(stuck)
            else:
                return attempt.board
            finally:
                self.work += attempt.work
        self.stuck = max(failures, key=_progress)
        return None

    def _takes_longest(self, size: int) -> bool:
        board = Board(self.order.shape, size)
        return any(board.starts(self.longest, board.step(one))[0] for one in self.order.directions)

    def _named(self, stuck: Stuck) -> str | None:
        """The listed word that was in the way. An unwanted one is never shown."""
        return self.spelled.get(stuck.word) or self.spelled.get(stuck.word[::-1])

    def _too_small(self, stuck: Stuck, size: int, enough: int) -> CannotMake:
        if not self._takes_longest(size):
            return too_long(self.spelled[self.longest], len(self.longest), size, enough)
        if size < self.order.shape.smallest:
            return CannotMake(
                "This shape can’t be drawn at %(size)s×%(size)s. Use a size of %(enough)s.",
                size=size,
                enough=enough,
            )
        if isinstance(stuck, MessageTooLong):
            return CannotMake(
                "The message has %(count)s letters, and at %(size)s×%(size)s the words leave room "
                "for about %(room)s. Shorten it, or use a size of %(enough)s.",
                count=len(self.order.message),
                size=size,
                room=stuck.placed,
                enough=enough,
            )
        if isinstance(stuck, MessageSpells):
            return CannotMake(
                "At %(size)s×%(size)s the message would spell a word that doesn’t belong there. "
                "Reword it, or use a size of %(enough)s.",
                size=size,
                enough=enough,
            )
        return CannotMake(
            "There is no room for “%(word)s” at %(size)s×%(size)s. Use a size of %(enough)s, or "
            "fewer words.",
            word=self._named(stuck) or self.spelled[self.longest],
            size=size,
            enough=enough,
        )

    def _hopeless(self) -> CannotMake:
        stuck, word = self.stuck, self._named(self.stuck)
        if not self._takes_longest(MAX_SIZE):
            return CannotMake(
                "“%(word)s” is too long for this shape in these directions, at any size. Shorten "
                "it, or choose a square.",
                word=self.spelled[self.longest],
            )
        if isinstance(stuck, MessageTooLong):
            return CannotMake(
                "The message has %(count)s letters, and even the largest grid leaves room for "
                "about %(room)s. Shorten it, or use fewer words.",
                count=len(self.order.message),
                room=stuck.placed,
            )
        if isinstance(stuck, MessageSpells) and word:
            return CannotMake(
                "The message would spell “%(word)s” a second time. Reword it, or leave that word "
                "out of the list.",
                word=word,
            )
        if isinstance(stuck, MessageSpells):
            return CannotMake(
                "With its spaces gone, the message would spell a word that this site doesn’t show. "
                "Reword it, or allow more directions."
            )
        if isinstance(stuck, FillSpells):
            return CannotMake(
                "The spare letters can’t be kept from spelling “%(word)s” and words like it. "
                "Leave out some of the shortest words.",
                word=word or self.spelled[min(self.order.words, key=len)],
            )
        return CannotMake(
            "There is no room for “%(word)s” even at %(size)s×%(size)s, where %(placed)s of the "
            "%(count)s words fit. Use fewer or shorter words.",
            word=word,
            size=MAX_SIZE,
            placed=stuck.placed,
            count=len(self.order.words),
        )
