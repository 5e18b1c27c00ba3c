"""A throwaway PostgreSQL server on the loopback, for tests and benchmarks.

It needs only the standard library, since `test.py` starts one from outside `.venv`.
"""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MISSING = (
    "PostgreSQL's server is not installed: there is no initdb on PATH or in /usr/lib/postgresql"
)
# What a test writes needn't outlive a power cut.
FOR_TESTS = ("fsync=off", "synchronous_commit=off", "full_page_writes=off")


def programs() -> "Path | None":
    """The folder of the server's programs. Debian and Ubuntu keep them off PATH."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in installed), default=None)


@dataclass
class Cluster:
    folder: Path
    port: int

    @property
    def url(self) -> str:
        """The server's URL. Add /NAME for a database."""
        return f"postgresql://wordgames@127.0.0.1:{self.port}"

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log")

    def stop(self, mode: str = "fast") -> None:
        """Stops the server. The mode `immediate` is a crash."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--pgdata=data", f"--mode={mode}")

    def create(self, name: str) -> str:
        """Make an empty database, and give its URL."""
        self._run("createdb", f"--maintenance-db={self.url}/postgres", name)
        return f"{self.url}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        if not folder:
            raise RuntimeError(MISSING)
        done = subprocess.run(
            [folder / program, *arguments],
            cwd=self.folder,
            user=_owner(),
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr.strip()}")


@contextmanager
def running(*settings: str) -> Iterator[Cluster]:
    """Runs a server for the block. Each setting is a line of postgresql.conf."""
    with tempfile.TemporaryDirectory(prefix="wordgames-postgres-") as name:
        if owner := _owner():
            shutil.chown(name, owner)
        cluster = Cluster(Path(name), free_port())
        # A language's collation, as real servers have, so that nothing leans on byte order.
        cluster._run(
            *("initdb", "--no-sync", "--pgdata=data", "--username=wordgames", "--auth=trust"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"),
        )
        own = (f"port={cluster.port}", "listen_addresses='127.0.0.1'", "unix_socket_directories=''")
        with (cluster.folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{line}\n" for line in (*own, "max_connections=300", *settings))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop("immediate")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _owner() -> "str | None":
    """The user to run the server as, since PostgreSQL refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None
