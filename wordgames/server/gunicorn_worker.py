"""gunicorn's threaded worker, made to stop quickly and to catch up after a crush.

Each override extends gunicorn's internals, and names the test in tests/wordgames/server that fails
without it.
"""

import select
import signal
import socket
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from selectors import EVENT_READ
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

from wordgames.web import pressure, threads

# `serve` holds them back until the master has handlers for them.
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}
SILENCE = 10  # seconds for which a new connection may send nothing
BEHIND = 1  # seconds in the queue, after which the outbox has sent a move again
LINGER = 2  # seconds for a client to close its end, lest a reset cut its reply short


class Worker(ThreadWorker):  # type: ignore[misc]
    """A worker with threads, so that a slow phone doesn't hold all of it."""

    alive: bool
    nr_conns: int

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.closing: dict[Any, float] = {}  # connections, each with its deadline

    def init_signals(self) -> None:
        """Stops gracefully on Ctrl-C, which would otherwise cut requests off (test_stopping)."""
        super().init_signals()
        signal.signal(signal.SIGINT, self.handle_exit)  # Ctrl-C reaches every process.

    def get_thread_pool(self) -> threads.Pool:
        """Lets slow work step aside, or it would hold every thread (test_moves_come_first)."""
        return threads.Pool(self.cfg.threads, pressure.gauge, _holds_a_move)

    def enqueue_req(self, conn: Any) -> None:
        """Parks a browser's silent connection, which would hold a thread 5 s (test_stopping)."""
        if conn.initialized or conn.data_ready:
            conn.queued_at = time.monotonic()
            super().enqueue_req(conn)
            return
        conn.timeout = time.monotonic() + SILENCE
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, EVENT_READ, partial(self.on_pending_socket_readable, conn))

    def handle(self, conn: Any) -> Any:
        """Skips abandoned requests, or a late worker stays late (test_senders_who_leave)."""
        if time.monotonic() - conn.queued_at > BEHIND and _hung_up(conn.sock):
            return False
        return super().handle(conn)

    def finish_request(self, conn: Any, fs: Future[Any]) -> None:
        """Leaves a closing client to the poller. gunicorn has everyone wait (test_connections)."""
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
            return
        try:
            conn.sock.shutdown(socket.SHUT_WR)
            conn.sock.setblocking(False)
        except OSError:
            self.nr_conns -= 1
            conn.close()
            return
        self.closing[conn] = time.monotonic() + LINGER
        self.poller.register(conn.sock, EVENT_READ, partial(self._drain, conn))

    def murder_pending(self) -> None:
        """Also drops the clients that never close (test_connections)."""
        super().murder_pending()
        now = time.monotonic()
        for conn in [conn for conn, deadline in self.closing.items() if deadline <= now]:
            self._drop(conn)

    def _drain(self, conn: Any, link: socket.socket) -> None:
        with suppress(OSError):
            if link.recv(65536):
                return
        self._drop(conn)

    def _drop(self, conn: Any) -> None:
        del self.closing[conn]
        self.poller.unregister(conn.sock)
        self.nr_conns -= 1
        conn.close()

    def is_parent_alive(self) -> bool:
        """Stops once the master is killed. Otherwise the port stays taken (test_stopping)."""
        if not (found := bool(super().is_parent_alive())):
            self.alive = False
        return found

    def set_accept_enabled(self, enabled: bool) -> None:
        """Frees the port as a stop begins, so a proxy tries another instance (test_stopping)."""
        super().set_accept_enabled(enabled)
        if self.alive or enabled:
            return
        for listener in self.sockets:
            listener.setblocking(False)
            before = -1
            while before < self.nr_conns < self.worker_connections:  # Those who were queueing.
                before = self.nr_conns
                self.accept(listener)
            listener.close()
        for conn in (*self.pending_conns, *self.keepalived_conns):
            conn.timeout = min(conn.timeout, time.monotonic() + 0.5)


def _holds_a_move(conn: Any) -> bool:
    """Looks at the request's first line, and leaves it to be read."""
    with suppress(OSError):
        return b"/move/ HTTP" in conn.sock.recv(128, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    return False


def _hung_up(link: socket.socket) -> bool:
    """Even with a request still unread. Only Linux can tell that of an orderly close."""
    watcher = select.poll()
    watcher.register(link, getattr(select, "POLLRDHUP", select.POLLHUP))
    return bool(watcher.poll(0))
