"""`serve`: sets up what is missing, and runs the site under gunicorn."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections

import wordgames
from accounts.login.mail import goes_to_the_log
from wordgames.environment import DEFAULT_HOST, DEFAULT_PORT, EVERY_INTERFACE, LISTEN_VARIABLE
from wordgames.management.base import SiteCommand, number_argument
from wordgames.management.setup import note_salt, one_at_a_time
from wordgames.network import own_address
from wordgames.publishing import store_coming_puzzles
from wordgames.server import static_files
from wordgames.server.gunicorn_worker import STOP_SIGNALS


class Command(SiteCommand):
    help = "Migrates, loads data, collects static files and runs gunicorn."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default=DEFAULT_HOST, help="0.0.0.0 or :: lets other devices in"
        )
        parser.add_argument("--port", type=number_argument(0, 65535), default=DEFAULT_PORT)
        parser.add_argument(
            "--workers", type=number_argument(1, 64), default=min(max(os.cpu_count() or 1, 2), 8)
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        listener = _listen(host, port)  # First, so that a port in use costs no wait.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        self.prepare()
        with one_at_a_time():
            note_salt(self.say)
            store_coming_puzzles()
            static_files.collect()
        connections.close_all()
        for warning in _warnings():
            self.say(warning)

        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        bound, port = listener.getsockname()[:2]
        everywhere = bound in EVERY_INTERFACE  # however `host` spelled it
        url = _url(bound if everywhere else host, port)
        here, public = _url(DEFAULT_HOST, port) if everywhere else url, ""
        if os.environ.get("SITE_URL"):
            public = f", for {settings.SITE_URL}"
        elif everywhere:
            public = f", and for other devices at {_url(own_address(), port)}/"
        self.stdout.write(f"Wordgames is at {here}/{public}")
        self.stdout.flush()
        listener.set_inheritable(True)
        # -P and PYTHONPATH: this very package, whatever is in the current folder.
        command = [sys.executable, "-P", "-m", "wordgames.server.gunicorn_app"]
        paths = [str(Path(wordgames.__file__).parents[1]), os.environ.get("PYTHONPATH")]
        own = {LISTEN_VARIABLE: url, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        # A new process image, so that the workers inherit none of the set-up's memory.
        os.execve(
            sys.executable, [*command, str(listener.fileno()), str(workers)], os.environ | own
        )


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _warnings() -> Iterator[str]:
    """Warnings of settings that a site on the internet should have, though it works without."""
    if settings.TRUSTED_PROXIES and not os.environ.get("SITE_URL"):
        yield "SITE_URL is not set, so links name this machine and the public name may get a 400."
    if not settings.SITE_URL.startswith("https:"):
        return
    if not settings.PUZZLE_SALT:
        yield "PUZZLE_SALT is not set, so anyone can work out the coming puzzles from the source."
    if goes_to_the_log():
        yield "EMAIL_URL is not set, so login links go to this log and players can't log in."
    if not settings.TRUSTED_PROXIES:
        yield "TRUSTED_PROXIES is 0, so all who come through the proxy share one visitor's limits."


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = ":" in host and not host.strip(":0") and socket.has_dualstack_ipv6()  # IPv4 too
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what holds it, or add --port {port + 1}."
        elif isinstance(error, PermissionError):
            message = f"Port {port} needs root. Choose a --port above 1023."
        else:
            message = f"Can't listen on {host!r}. Give --host an address of this machine."
        raise CommandError(message) from None
