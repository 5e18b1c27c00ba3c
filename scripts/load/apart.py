"""Runs a load in a process of its own, where no one else's work delays it."""

import asyncio
import os
import pickle
import resource
import subprocess
import sys
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
_SCRIPTS = Path(__file__).resolve().parents[1]


@contextmanager
def running(load: Callable[..., Coroutine[Any, Any, T]], *arguments: object) -> Iterator[Future[T]]:
    """Runs `load`, whose module must import with no Django, until the block is left."""
    path = {"PYTHONPATH": os.pathsep.join([str(_SCRIPTS), str(_SCRIPTS.parent)])}
    command = [sys.executable, "-m", __name__]
    job, pipe = pickle.dumps((load, arguments)), subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, env=os.environ | path) as process,
        ThreadPoolExecutor(1) as waiter,
    ):
        try:
            yield waiter.submit(lambda: pickle.loads(process.communicate(job)[0]))
        finally:
            process.kill()


def run(load: Callable[..., Coroutine[Any, Any, T]], *arguments: object) -> T:
    with running(load, *arguments) as outcome:
        return outcome.result()


def allow_many_sockets() -> None:
    """Raises the limit on open files, here and in children. 1,024 is under two a player."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError, OSError):  # macOS has a lower limit than it says.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


if __name__ == "__main__":
    allow_many_sockets()
    function, given = pickle.load(sys.stdin.buffer)
    pickle.dump(asyncio.run(function(*given)), sys.stdout.buffer)
