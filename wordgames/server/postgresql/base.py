"""Django's PostgreSQL backend, with a pool that fails and recovers quickly.

Left to itself the pool makes every request wait out its timeout while the server is down, hides the
cause, and sleeps between checks of dead connections. Here it is asked in short turns instead.
"""

import os
import select
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, Self

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus
from psycopg_pool import PoolTimeout

from wordgames.environment import LISTEN_VARIABLE, LOCK_SECONDS

PATIENCE = 5  # seconds, for a connection from a server that has not refused one
LONGEST_ANSWER = LOCK_SECONDS + 10


class _Connection(psycopg.Connection[Any]):
    refusal = ""  # why the last try failed, until a connection works again
    answer_within: float | None = None

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        try:
            made = super().connect(*args, **kwargs)
        except psycopg.Error as error:
            _Connection.refusal = str(error)
            raise
        _Connection.refusal = ""
        return made

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """Waits with a time limit. TCP can't tell a frozen server, whose kernel still answers."""
        try:
            return super().wait(gen, interval, self.answer_within if timeout is None else timeout)
        except psycopg.OperationalError as error:
            unanswered = self.pgconn.transaction_status == TransactionStatus.ACTIVE
            if timeout is not None or error.sqlstate or not unanswered:
                raise
            self.pgconn.finish()
            raise psycopg.OperationalError("PostgreSQL did not answer in time") from None


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any
    _trying = Lock()

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = _Connection
        super().__init__(settings_dict, *args, **kwargs)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if not (refusal := _Connection.refusal):
            return self._take(conn_params)
        # While the server is down one thread tries it, and the others answer at once.
        if not self._trying.acquire(blocking=False):
            raise psycopg.OperationalError(refusal)
        try:
            return self._take(conn_params)
        finally:
            self._trying.release()

    @contextmanager
    def hurried(self, seconds: float) -> Iterator[None]:
        """Waits less long for each answer."""
        self.ensure_connection()
        held = self.connection
        usual, held.answer_within = held.answer_within, seconds
        try:
            yield
        finally:
            held.answer_within = usual

    def _take(self, conn_params: dict[str, Any]) -> Any:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                taken = super().get_new_connection(conn_params)
            except PoolTimeout:
                if refusal := _Connection.refusal:
                    raise psycopg.OperationalError(refusal) from None
                continue
            if not _was_dropped(taken):
                _Connection.refusal = ""
                return taken
            taken.close()
            self.pool.putconn(taken)
        raise psycopg.OperationalError(f"PostgreSQL gave no connection in {PATIENCE} seconds")

    def _configure_connection(self, connection: Any) -> bool:
        if LISTEN_VARIABLE in os.environ:  # A command may wait as long as it likes.
            connection.answer_within = LONGEST_ANSWER
            connection.execute(
                f"SET lock_timeout = '{LOCK_SECONDS}s';"
                # A machine that vanishes in the middle of a move must not keep its locks.
                "SET idle_in_transaction_session_timeout = '60s'"
            )
        return bool(super()._configure_connection(connection))  # type: ignore[misc]


def _was_dropped(connection: psycopg.Connection[Any]) -> bool:
    """Whether the server closed it. An idle one hears only goodbye, so no round trip is needed."""
    watcher = select.poll()
    watcher.register(connection.fileno(), select.POLLIN)
    return bool(watcher.poll(0))
