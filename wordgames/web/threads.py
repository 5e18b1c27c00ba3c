"""A worker's threads. One that meets slow work steps aside, and a new one takes its place.

So moves always have the same few threads. A larger pool would do that too, but in a rush all of it
would fight over the GIL and the database.
"""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import count
from queue import PriorityQueue
from threading import Thread, current_thread
from typing import Any

from django.db import connections

from wordgames.web.pressure import Gauge

Job = tuple[float, Future[Any], Callable[[], Any]]  # The first is when it was queued.
HEAD_START = 5  # seconds. A page that has queued for this long is passed no more.


class Pool:
    """As much of an executor as gunicorn uses. A job that `goes_first` passes the others."""

    def __init__(
        self, size: int, gauge: Gauge, goes_first: Callable[..., bool] = lambda *arguments: False
    ) -> None:
        self.size, self.gauge = size, gauge
        self.jobs: PriorityQueue[tuple[float, int, Job | None]] = PriorityQueue()
        self._order, self.goes_first = count(), goes_first
        for _ in range(size):
            _Member(self).start()

    def submit(self, work: Callable[..., Any], *arguments: object) -> Future[Any]:
        future: Future[Any] = Future()
        now = time.monotonic()
        place = now - HEAD_START * self.goes_first(*arguments)
        self.jobs.put((place, next(self._order), (now, future, partial(work, *arguments))))
        return future

    def shutdown(self, wait: bool = False) -> None:
        """Ends the threads once the queue is empty. gunicorn has done the waiting by then."""
        for _ in range(self.size):
            self.jobs.put((math.inf, next(self._order), None))


class _Member(Thread):
    def __init__(self, pool: Pool) -> None:
        super().__init__(daemon=True)
        self.pool, self.mark = pool, 0.0
        self.is_aside = self.like_a_move = False

    def run(self) -> None:
        while not self.is_aside and (job := self.pool.jobs.get()[2]):
            queued_at, future, work = job
            self.mark, self.like_a_move = self.pool.gauge.begin(time.monotonic() - queued_at), False
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
            if not self.is_aside:
                self.pool.gauge.end(self.mark, like_a_move=self.like_a_move)
            del job, future, work  # An idle thread must not keep a request's body.
        connections.close_all()


def in_a_pool() -> bool:
    return isinstance(current_thread(), _Member)


def count_as_a_move() -> None:
    """Has the gauge take this request's cost for a move's, unless it steps aside."""
    if isinstance(thread := current_thread(), _Member):
        thread.like_a_move = True


def step_aside() -> None:
    """Gives this thread's place in its pool to a new one. This one ends with its request."""
    if isinstance(thread := current_thread(), _Member) and not thread.is_aside:
        with suppress(RuntimeError):  # The system has no thread to spare, so this one stays.
            _Member(thread.pool).start()
            thread.is_aside = True
            thread.pool.gauge.end(thread.mark)
