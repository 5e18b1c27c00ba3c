"""gunicorn's threaded worker, made to stop quickly and to catch up after a crush."""

import select
import signal
import socket
import time
from functools import partial
from selectors import EVENT_READ
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

# They are held back while a process starts, and until it has handlers for them.
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}
SILENCE = 10  # seconds for which a new connection may send nothing
BEHIND = 1  # seconds in the queue, after which the outbox has sent a move again


class Worker(ThreadWorker):  # type: ignore[misc]
    """With threads, a slow phone doesn't hold a whole worker."""

    alive: bool

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGINT, self.handle_exit)  # Ctrl-C reaches every process.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def enqueue_req(self, conn: Any) -> None:
        """Browsers open spare connections. Each would hold a thread, and a stop, for 5 s."""
        if conn.initialized or conn.data_ready:
            conn.queued_at = time.monotonic()
            super().enqueue_req(conn)
            return
        conn.timeout = time.monotonic() + SILENCE
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, EVENT_READ, partial(self.on_pending_socket_readable, conn))

    def handle(self, conn: Any) -> Any:
        """A worker that is behind would stay so, answering tries that browsers have given up."""
        if time.monotonic() - conn.queued_at > BEHIND and _hung_up(conn.sock):
            return False
        return super().handle(conn)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        """Short waits, so that a master which was killed is soon missed."""
        super().wait_for_and_dispatch_events(min(timeout, 0.2))

    def is_parent_alive(self) -> bool:
        if found := bool(super().is_parent_alive()):
            return found
        self.alive = False
        return False

    def set_accept_enabled(self, enabled: bool) -> None:
        """On a stop, free the port at once: a proxy then tries another instance."""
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


def _hung_up(link: socket.socket) -> bool:
    """Even with a request still unread. Only Linux can tell that of an orderly close."""
    watcher = select.poll()
    watcher.register(link, getattr(select, "POLLRDHUP", select.POLLHUP))
    return bool(watcher.poll(0))
