"""gunicorn, as `serve` runs it: `python -m wordgames.server.gunicorn_app SOCKET_FD WORKERS`."""

import gc
import os
import resource
import signal
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import Error, connection
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from wordgames.environment import THREADS
from wordgames.server.gunicorn_worker import STOP_SIGNALS, Worker

MEMORY = "/dev/shm"
CONNECTIONS = 900  # of each worker
GC_THRESHOLD = 5000  # new objects. At Python's own 700, every page sets off several collections.
OTHER_FILES = 64  # that a worker may have open: the database, static files, mail


class Master(Arbiter):  # type: ignore[misc]
    """gunicorn's master. test_stopping fails without either override."""

    def init_signals(self) -> None:
        """Lets in the stop signals that `serve` held back, which would have killed a start."""
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def handle_int(self) -> None:
        """Lets requests finish on the first Ctrl-C, where gunicorn would quit. A second does."""
        self.handle_term()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: int, workers: int) -> None:
        self.options = {
            "bind": f"fd://{listener}",
            "workers": workers,
            "worker_class": Worker,
            "threads": THREADS,
            # Longer than the pause between two moves, so that each needs no new connection.
            "keepalive": 6,
            "worker_connections": _room_for_connections(),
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
        from wordgames.server.warm_up import warm_up  # Its models need Django set up.

        warm_up()
        gc.freeze()
        gc.set_threshold(GC_THRESHOLD)
        return application

    def run(self) -> None:
        Master(self).run()


def _room_for_connections() -> int:
    """Raises the limit on open files, which is 256 on macOS, or else keeps a worker under it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + OTHER_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - OTHER_FILES, 2 * THREADS)


def _settle_in(worker: Worker) -> None:
    from wordgames.server import housekeeping  # Its models need Django set up.

    housekeeping.start()
    # Its connection is how `restore` knows of a site that nobody has visited yet.
    with suppress(Error):
        connection.ensure_connection()
        connection.close_if_unusable_or_obsolete()  # A pool takes it back, and keeps it open.


if __name__ == "__main__":
    Server(*map(int, sys.argv[1:])).run()
