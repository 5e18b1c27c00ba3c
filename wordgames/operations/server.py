"""gunicorn, as `serve` runs it: `python -m wordgames.operations.server SOCKET_FD WORKERS`."""

import gc
import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from selectors import EVENT_READ
from typing import Any

from django.conf import settings
from django.db import Error, connection
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.gthread import ThreadWorker

from wordgames.environment import THREADS

# They are held back while a process starts, and until it has handlers for them.
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}
SILENCE = 10  # seconds for which a new connection may send nothing
MEMORY = "/dev/shm"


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
            super().enqueue_req(conn)
            return
        conn.timeout = time.monotonic() + SILENCE
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, EVENT_READ, partial(self.on_pending_socket_readable, conn))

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


class Master(Arbiter):  # type: ignore[misc]
    def init_signals(self) -> None:
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def spawn_worker(self) -> Any:
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def handle_int(self) -> None:
        """The first Ctrl-C lets requests finish. gunicorn takes a second as the order to quit."""
        self.handle_term()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: int, workers: int) -> None:
        self.options = {
            "bind": f"fd://{listener}",
            "workers": workers,
            "worker_class": Worker,
            "threads": THREADS,
            "preload_app": True,
            "graceful_timeout": 20 + int(settings.EMAIL_TIMEOUT or 10),
            # A worker shows that it lives by touching a file, which a full disk must not prevent.
            "worker_tmp_dir": MEMORY if os.access(MEMORY, os.W_OK) else None,
            # A proxy may pass on a visitor's SCRIPT_NAME header, which gunicorn would obey.
            "forwarder_headers": "",
            "control_socket_disable": True,
            "loglevel": "warning",
            "post_worker_init": _settle_in,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from wordgames.wsgi import application

        # isort: split
        from wordgames.operations.warming import warm_up  # Its models need Django set up.

        warm_up()
        gc.freeze()
        return application

    def run(self) -> None:
        Master(self).run()


def _settle_in(worker: Worker) -> None:
    from wordgames.operations import housekeeping  # Its models need Django set up.

    housekeeping.start()
    # Its connection is how `restore` knows of a site that nobody has visited yet.
    with suppress(Error):
        connection.ensure_connection()
        connection.close_if_unusable_or_obsolete()  # A pool takes it back, and keeps it open.


if __name__ == "__main__":
    Server(*map(int, sys.argv[1:])).run()
