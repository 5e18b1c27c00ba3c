"""The real commands, each in a process of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO
from urllib.request import urlopen

from django.conf import settings

from tests.support.kept import KEPT, ROOT, alone, digest

COLLECT = "import django; django.setup(); import wordgames.server.static_files as s; s.collect()"


def environment(home, **extra):
    own = {"WORDGAMES_HOME": str(home), "DJANGO_SETTINGS_MODULE": "wordgames.settings"}
    if Path(home) != settings.WORDGAMES_HOME:
        own["DATABASE_URL"] = ""  # Only the tests' own home goes with their database.
    return os.environ | own | extra


def manage(home, *args, **env):
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *map(str, args)],
        env=environment(home, **env),
        capture_output=True,
        text=True,
        timeout=300,
    )


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: IO

    def read_log(self):
        """What it has logged since the last call."""
        return self.log.read()


@contextmanager
def serving(home, *args, **env):
    give_static_files(home)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log")
        with path.open("w") as output, path.open() as log:
            process = subprocess.Popen(
                [sys.executable, ROOT / "manage.py", "serve", "--port", "0", *args],
                env=environment(home, **env),
                stdout=subprocess.PIPE,
                stderr=output,
                text=True,
            )
            try:
                line = process.stdout.readline()
                assert line.startswith("Wordgames is at "), log.read()
                url = line.split()[3].rstrip(",/")
                urlopen(url, timeout=60).close()
                yield Server(url, process, log)
            finally:
                process.terminate()
                process.communicate(timeout=60)


def give_static_files(home):
    """As an earlier start would have left them: compressing them is most of a start."""
    if not Path(home).is_dir() or any(Path(home).glob("static/*")):
        return
    with alone("static"):
        kept = KEPT / f"static-{_static_digest()}"
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=KEPT) as first:
                command = [sys.executable, "-c", COLLECT]
                subprocess.run(command, env=environment(first), cwd=ROOT, check=True)
                for stale in KEPT.glob("static-*"):
                    shutil.rmtree(stale)
                Path(first, "static").rename(kept)
        shutil.copytree(kept, Path(home, "static"), dirs_exist_ok=True)


@cache
def _static_digest():
    return digest(
        "static/**/*.*",
        "requirements.txt",
        "wordgames/server/static_files.py",
        "wordgames/web/apps.py",
    )
