"""How hard this worker is pressed: how long requests queue, and what a move costs it.

All is in time on the wall, so a host that is short of CPU and a slow database both show.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from statistics import median
from threading import Condition

RECENT = 2  # seconds for which a wait in the queue says anything
MEMORY = 5  # seconds over which being busy fades
USUAL_COST, MOST_COST = 0.004, 0.05  # seconds: before any is measured, and the most that counts
SAMPLES = 200  # over which the cost is averaged


class Gauge:
    """Told of each request that a thread takes up, and of when the thread is free again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock, self._lock = clock, Condition()
        self.move_cost = USUAL_COST
        self._waits: deque[tuple[float, float]] = deque(maxlen=50)  # when, and how long
        self._in_hand, self._busy, self._read_at = 0, 0.0, clock()
        self._share = 0.0  # a clock that runs at 1/n while n requests share the worker

    @property
    def is_in_use(self) -> bool:
        """Whether it has seen a request. Outside `serve` it never does."""
        return bool(self._waits)

    def begin(self, waited: float) -> float:
        """Notes a request that queued for this long, and returns a mark for `end`."""
        with self._lock:
            self._advance()
            self._waits.append((self._read_at, waited))
            self._in_hand += 1
            return self._share

    def end(self, mark: float, *, like_a_move: bool = False) -> None:
        with self._lock:
            self._advance()
            self._in_hand -= 1
            if not self._in_hand:
                self._lock.notify_all()
            if like_a_move:
                self.move_cost += (min(self._share - mark, MOST_COST) - self.move_cost) / SAMPLES

    def wait_for_a_lull(self, seconds: float) -> None:
        """Returns once no request is in hand, or after this long."""
        with self._lock:
            self._lock.wait_for(lambda: not self._in_hand, seconds)

    def recent_wait(self) -> float:
        """The median of the seconds that the latest requests spent in the queue."""
        with self._lock:
            since = self.clock() - RECENT
            return median([waited for when, waited in self._waits if when > since] or [0.0])

    def busy_share(self) -> float:
        """For how much of the last few seconds there was a request in hand, from 0 to 1."""
        with self._lock:
            self._advance()
            return self._busy

    def _advance(self) -> None:
        now = self.clock()
        passed, self._read_at = now - self._read_at, now
        self._busy += (bool(self._in_hand) - self._busy) * -math.expm1(-passed / MEMORY)
        if self._in_hand:
            self._share += passed / self._in_hand


gauge = Gauge()
