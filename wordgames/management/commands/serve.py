"""`serve`: sets up what is missing, and runs the site under gunicorn."""

import errno
import os
import signal
import socket
import sys
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections

from wordgames.environment import DEFAULT_HOST, DEFAULT_PORT, EVERY_INTERFACE, LISTEN_VARIABLE
from wordgames.installation import module_command, module_environment
from wordgames.management import time_zone
from wordgames.management.base import SiteCommand, number_argument
from wordgames.management.setup import note_privacy, note_salt, one_at_a_time, prepare
from wordgames.network import own_address
from wordgames.pages import first_admin
from wordgames.publishing import store_coming_puzzles
from wordgames.server import outcomes, static_files
from wordgames.server.gunicorn_worker import STOP_SIGNALS
from wordgames.server.health import unsafe_settings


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
        prepare(self.say)
        with one_at_a_time():
            note_salt(self.say)
            note_privacy()
            time_zone.follow(self.say)
            store_coming_puzzles()
            static_files.collect()
        admin_path = first_admin.link_path() if first_admin.is_needed() else ""
        for problem in (*unsafe_settings.forgotten(), *unsafe_settings.problems()):
            self.say(problem.what)
        connections.close_all()
        outcomes.reserve()

        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        bound, port = listener.getsockname()[:2]
        everywhere = bound in EVERY_INTERFACE  # however `host` spelled it
        url = _url(bound if everywhere else host, port)
        here, public = _url(DEFAULT_HOST, port) if everywhere else url, ""
        origin = url
        if os.environ.get("SITE_URL"):
            origin = settings.SITE_URL
            public = f", for {origin}"
        elif everywhere:
            origin = _url(own_address(), port)
            public = f", and for other devices at {origin}/"
        news = f"Wordgames is at {here}/{public}"
        if admin_path:
            news += "\nTo become its admin, open this within a day. Keep it to yourself:"
            news += f"\n{origin}{admin_path}"
        self.stdout.write(news)  # At once, since a reader may stop after the first line.
        self.stdout.flush()
        listener.set_inheritable(True)
        command = module_command("wordgames.server.gunicorn_app")
        command += [str(listener.fileno()), str(workers)]
        # A new process image, so that the workers inherit none of the set-up's memory.
        os.execve(sys.executable, command, module_environment() | {LISTEN_VARIABLE: url})


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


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
