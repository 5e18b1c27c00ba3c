"""A real `serve` that can be killed outright, and started again on the same port."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.request import ProxyHandler, build_opener

from load.connection import Address
from postgres import free_port

MANAGE = Path(__file__).resolve().parents[1] / "manage.py"


class Instance:
    """A server, run by `with`. An empty URL means SQLite. `settings` go in its environment."""

    def __init__(
        self, home: Path, database_url: str = "", *, workers: int = 2, source: Path = MANAGE.parent
    ) -> None:
        self.source = source
        self.port, self.workers, self.log = free_port(), workers, home / "log"
        self.address = Address(f"http://127.0.0.1:{self.port}")
        self.settings = {
            "DJANGO_SETTINGS_MODULE": "wordgames.settings",
            "WORDGAMES_HOME": str(home),
            "DATABASE_URL": database_url,
            "SECRET_KEY": "",
            "TRUSTED_PROXIES": "1",
            "PYTHONPATH": os.pathsep.join([str(source), str(MANAGE.parent / "scripts")]),
        }
        home.mkdir(exist_ok=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self) -> None:
        options = [f"--port={self.port}", f"--workers={self.workers}"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, self.source / "manage.py", "serve", *options],
                cwd=self.source,
                env=os.environ | self.settings,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,  # so that one signal reaches the master and its workers
            )
        try:
            assert self.process.stdout
            if not self.process.stdout.readline():
                raise RuntimeError(f"serve did not start: {self.log.read_text()}")
            build_opener(ProxyHandler({})).open(f"{self.address.url}/healthz", timeout=120).close()
        except BaseException:
            self.kill()
            raise

    def freeze(self) -> None:
        """From now on it answers nothing, though it still takes connections."""
        os.killpg(self.process.pid, signal.SIGSTOP)

    def kill(self) -> None:
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate()  # The pipe closes when the last worker has gone.
