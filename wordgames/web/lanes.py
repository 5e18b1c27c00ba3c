"""Lanes for slow work. Each bounds how much of it a worker does at once, away from the moves."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar, cast

from django.db import connection
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from wordgames.web import pressure, threads
from wordgames.web.errors import Busy

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

# A move lets go of the GIL at each query, row and socket call, and a thread that computes then
# keeps it for this long. At Python's own 5 ms, that adds up to many times the move.
SHORT_SWITCH = 0.00002
GIVE_WAY = 0.05  # seconds, at most, so that slow work goes on even in a rush


class Lane:
    """Runs `at_once` pieces of work, while `waiting` more wait for up to `patience` seconds.

    It decorates a view, or `with lane.turn():` takes in only the slow part of one.
    """

    def __init__(
        self, *, at_once: int, waiting: int, patience: float, computes: bool = True
    ) -> None:
        self.patience, self.computes = patience, computes
        self.places = BoundedSemaphore(at_once + waiting)
        self.turns = BoundedSemaphore(at_once)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Waits for a turn, or raises `Busy`. Never call it in a transaction, or within a turn."""
        with ExitStack() as held:
            if not self.places.acquire(blocking=False):
                raise _busy()
            held.callback(self.places.release)
            threads.step_aside()
            _give_back_connection()
            if not self.turns.acquire(timeout=self.patience):
                raise _busy()
            held.callback(self.turns.release)
            if self.computes:
                pressure.gauge.wait_for_a_lull(GIVE_WAY)
                held.enter_context(_short_switches)
            yield

    def __call__(self, view: View) -> View:
        @wraps(view)
        def in_turn(*args: Any, **kwargs: Any) -> HttpResponseBase:
            with ExitStack() as held:
                held.enter_context(self.turn())
                response = view(*args, **kwargs)
                # A stream's work is still to come. Only a server is sure to close it afterwards.
                if response.streaming and threads.in_a_pool():
                    response._resource_closers.append(held.pop_all().close)  # type: ignore[attr-defined]
                return response

        return cast(View, in_turn)


class _ShortSwitches:
    """Shortens the switch interval only while slow work runs, since switching costs CPU."""

    def __init__(self) -> None:
        self._lock, self._users, self._usual = Lock(), 0, sys.getswitchinterval()

    def __enter__(self) -> None:
        self._count(1)

    def __exit__(self, *error: object) -> None:
        self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            self._users += change
            sys.setswitchinterval(SHORT_SWITCH if self._users else self._usual)


def _busy() -> Busy:
    return Busy(_("The site is busy just now. Please try again in a few seconds."))


def _give_back_connection() -> None:
    """PostgreSQL's pool has about one for each thread, so waiting with one would hold up a move."""
    if threads.in_a_pool() and connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


_short_switches = _ShortSwitches()

# One at a time, since with the GIL two would take as long, and leave a move less.
PAGES = Lane(at_once=1, waiting=48, patience=6)  # hundredths of a second
WORK = Lane(at_once=1, waiting=16, patience=25)  # up to a second or two
LONG_WORK = Lane(at_once=2, waiting=4, patience=15)  # longer, or as slow as its download
ADMIN = Lane(at_once=2, waiting=8, patience=25)  # its own, so that no visitor can keep an admin out
MAIL = Lane(at_once=12, waiting=24, patience=5, computes=False)
