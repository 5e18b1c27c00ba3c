"""Holds new timed rounds while this worker could not carry them, so those under way stay whole.

Slow moves alone would say so too late: a crowd presses Start together, and its moves come after.
So each worker also counts the rounds that it has started. It needs no database, and more workers
or machines admit more.
"""

from threading import Lock

from django.conf import settings
from django.utils.translation import gettext as _

from wordgames.web import pressure
from wordgames.web.errors import Busy

SLOW = 0.25  # seconds in the queue
FEW = 10  # rounds, which can't be why a worker is slow
PACE = 3  # seconds between a quick player's moves
FOR_MOVES = 0.6  # of a worker's time. The pages before and after a round need the rest.
YOUNG = 15  # seconds, until a round's moves show in how busy the worker is
SOONEST, LATEST = 3, 12  # seconds until the next try
FOR_TRIES = 0.1  # of a worker's time, for telling those who are held to wait again
LONGEST = 45  # seconds until the next try, however many are held


class Rounds:
    """The timed rounds that one worker has started."""

    def __init__(self, gauge: pressure.Gauge) -> None:
        self.gauge, self._lock = gauge, Lock()
        self._spans: list[tuple[float, float]] = []  # when each began, and ends
        self._booked_until = 0.0  # by the next tries of those who are held

    def add(self, seconds: float) -> None:
        with self._lock:
            now = self.gauge.clock()
            self._spans = [span for span in self._spans if span[1] > now]
            self._spans.append((now, now + seconds))

    def seconds_to_hold(self) -> int:
        """How long a new round should wait before it asks again, or 0 if it may start."""
        with self._lock:
            now = self.gauge.clock()
            running = [span for span in self._spans if span[1] > now]
        if running and self._is_full([now - began for began, _ends in running]):
            first_end = min(ends for _began, ends in running)
            return self._book(min(max(round(first_end - now), SOONEST), LATEST))
        is_slow = len(running) >= FEW and self.gauge.recent_wait() > SLOW
        return self._book(SOONEST) if is_slow else 0

    def _book(self, least: int) -> int:
        """Spaces out the next tries. A large crowd's would themselves keep the worker slow."""
        with self._lock:
            now = self.gauge.clock()
            ahead = max(self._booked_until - now, 0) + self.gauge.move_cost / FOR_TRIES
            self._booked_until = now + min(ahead, LONGEST)
        return min(max(least, round(ahead)), LONGEST)

    def _is_full(self, ages: list[float]) -> bool:
        if most := int(settings.ROUNDS_PER_WORKER):
            return len(ages) >= most
        share = self.gauge.move_cost / PACE  # of the worker's time, for each round
        young = sum(age < YOUNG for age in ages)
        # Rounds that were started and left cost nothing, and must not keep players out.
        older = min((len(ages) - young) * share, self.gauge.busy_share())
        return self.gauge.is_in_use and young * share + older >= FOR_MOVES


rounds = Rounds(pressure.gauge)


def hold_if_busy() -> None:
    """Raises `Busy` if a new timed round must wait. Call it before storing or counting anything."""
    if seconds := rounds.seconds_to_hold():
        message = _(
            "Lots of people are playing, so there is a short wait. Your clock hasn’t started."
        )
        raise Busy(message, seconds)


def count_round(seconds: float) -> None:
    """Counts a round that was let in, for as long as its clock runs."""
    rounds.add(seconds)
