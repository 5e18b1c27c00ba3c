"""Records how backups and tests of mail went, for the health page.

An outcome goes first into a file of the home folder, whose room is taken in advance, so a full disk
can't hide its own failure. `share` copies it to the database, for the other instances.
"""

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import IO

from django.conf import settings
from django.core import serializers
from django.core.serializers.base import DeserializationError
from django.db import Error, transaction
from django.utils import timezone

from wordgames.models import Outcome

FILE = "outcomes.json"
ROOM = 32 * 1024  # bytes, for a success and a failure of each job
LONGEST_TEXT = 500


class Job(StrEnum):
    NIGHTLY = "nightly"
    BACKUP = "backup"  # by the command
    MAIL = "mail"


class Latest:
    """Each job's latest outcomes, on this machine or any other."""

    def __init__(self) -> None:
        in_order = sorted([*Outcome.objects.all(), *_local()], key=lambda one: one.at)
        self._by_key = {one.key: one for one in in_order}

    def success(self, *jobs: Job) -> Outcome | None:
        found = (self._by_key[job] for job in jobs if job in self._by_key)
        return max(found, key=lambda one: one.at, default=None)

    def failure(self, job: Job, *mended_by: Job) -> Outcome | None:
        """Returns the job's failure, unless it or one of these others has gone well since."""
        failed, good = self._by_key.get(_key(job, failed=True)), self.success(job, *mended_by)
        return None if failed and good and good.at > failed.at else failed


def this_machine() -> str:
    return socket.gethostname()


def reserve() -> None:
    """Takes the file's room while the disk has some."""
    with suppress(OSError), _editing():
        pass


def record(job: Job, subject: object, *, size: int = 0, error: str = "") -> None:
    """Notes an outcome on this machine. It uses no database, and never raises."""
    key = _key(job, failed=bool(error))
    texts = {"subject": _storable(str(subject)), "error": _storable(error)}
    with suppress(OSError), _editing() as held:
        held[key] = Outcome(key, timezone.now(), this_machine(), size=size, **texts)


def share() -> None:
    """Copies this machine's newer outcomes to the database, if that can be written just now."""
    with suppress(Error):
        for outcome in _local():
            if not Outcome.objects.filter(key=outcome.key, at__gte=outcome.at).exists():
                with transaction.atomic():
                    outcome.save()


def _key(job: Job, *, failed: bool) -> str:
    return f"{job} failed" if failed else str(job)


def _storable(text: str) -> str:
    """A path may have bytes that are no text, and a mail server may say anything."""
    return "".join(filter(str.isprintable, text))[:LONGEST_TEXT]


def _local() -> list[Outcome]:
    with suppress(OSError), (settings.WORDGAMES_HOME / FILE).open("rb") as file:
        fcntl.flock(file, fcntl.LOCK_SH)
        return _read(file)
    return []


def _read(file: IO[bytes]) -> list[Outcome]:
    with suppress(DeserializationError, ValueError):  # A new or damaged file holds none.
        found = serializers.deserialize("json", file.read(ROOM))
        return [one.object for one in found if isinstance(one.object, Outcome)]
    return []


@contextmanager
def _editing() -> Iterator[dict[str, Outcome]]:
    """Rewrites the file in place and at one size, which needs no more of the disk."""
    handle = os.open(settings.WORDGAMES_HOME / FILE, os.O_RDWR | os.O_CREAT, 0o600)
    with os.fdopen(handle, "r+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        held = {one.key: one for one in _read(file)}
        yield held
        file.seek(0)
        file.write(serializers.serialize("json", held.values()).encode().ljust(ROOM))
