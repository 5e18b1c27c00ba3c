"""A throwaway site for scripts to measure or photograph. It never touches the operator's own."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def scratch_home() -> Iterator[None]:
    """Set Django up on an empty home folder. Import what needs models only after this."""
    with tempfile.TemporaryDirectory(prefix="wordgames-") as home:
        for name in ("DATABASE_URL", "EMAIL_URL", "PUZZLE_SALT", "SITE_URL", "TRUSTED_PROXIES"):
            os.environ.pop(name, None)
        os.environ.update(WORDGAMES_HOME=home, DJANGO_SETTINGS_MODULE="wordgames.settings")
        django.setup()
        from wordgames.management.setup import prepare

        prepare(lambda message: None)
        yield


@contextmanager
def serving(*arguments: str) -> Iterator[tuple[str, int]]:
    """A real `serve` on a free port of the loopback: its address and its process id."""
    command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port=0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1].rstrip("/"), process.pid
        finally:
            process.terminate()
