"""Makes a backup for each of the site's days, and keeps the newest `BACKUPS_KEPT`."""

import fcntl
import logging
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from wordgames import sql
from wordgames.core.sizes import size_text
from wordgames.installation import module_command, module_environment
from wordgames.server import outcomes
from wordgames.server.backups import archive, saving
from wordgames.server.backups.errors import BackupError, cause_of
from wordgames.server.backups.vendors import site_database
from wordgames.server.outcomes import Job
from wordgames.web import site_settings
from wordgames.web.days import start_of, today

NIGHT = timedelta(hours=3)  # into the site's day, when its rush is over
OVERDUE = timedelta(hours=26)  # a day, with room for a change of the clocks
RETRY = timedelta(hours=1)
FAILED = 3  # the exit status of a process that has reported its own failure
_NAME = re.compile(r"nightly-\d{4}-\d\d-\d\d\.backup")
_LOCK = int.from_bytes(b"nightly")  # PostgreSQL names its advisory locks by number.

logger = logging.getLogger(__name__)


def folder() -> Path:
    return Path(settings.WORDGAMES_HOME, "backups")


def kept() -> list[Path]:
    """Lists the nightly backups on this machine, the newest first. Other files are the host's."""
    return sorted(filter(_is_ours, folder().glob("nightly-*")), reverse=True)


def offer() -> None:
    """Has a process of its own make the day's backup if it is due, so that no move waits."""
    if not is_due():
        return
    try:
        with _alone_in_the_home() as lock:
            if lock is not None and is_due():
                _run_process(lock)
    except OSError as error:
        _fail(cause_of(error))
    outcomes.share()


def is_due() -> bool:
    if not settings.BACKUPS_KEPT:
        return False
    site_settings.refresh()  # The site's day follows them, and this process may be new.
    if _is_ours(_todays()):
        return False
    now, latest = timezone.now(), outcomes.Latest()
    if (failed := latest.failure(Job.NIGHTLY)) and failed.machine == outcomes.this_machine():
        return not timedelta() <= now - failed.at < RETRY
    if not (last := latest.success(Job.NIGHTLY)):
        return True
    file = Path(last.subject)
    if last.machine == outcomes.this_machine() and file.parent == folder():
        if not _is_ours(file):
            return True
    elif file.name == _todays().name:  # Another instance has made it.
        return False
    return now - start_of(today()) >= NIGHT or now - last.at > OVERDUE


def make() -> bool:
    """Makes the day's backup if it is due, and then deletes old ones. False if it failed."""
    try:
        with _alone_on_the_site() as alone:
            if alone and is_due():
                _save(_todays())
                outcomes.share()  # Within the lock, so that the next instance finds it done.
    except (BackupError, OSError, Error) as error:
        _fail(cause_of(error))
        return False
    return True


def _todays() -> Path:
    return folder() / f"nightly-{today()}.backup"


def _is_ours(path: Path) -> bool:
    if _NAME.fullmatch(path.name):
        with suppress(OSError):
            if path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    return archive.looks_like_backup(file)
    return False


def _save(path: Path) -> None:
    folder().mkdir(mode=0o700, exist_ok=True)
    for draft in folder().glob(".nightly-*.backup.*.partial"):  # left by a kill or a power cut
        draft.unlink()
    saving.holds_backup(path)  # It refuses to replace any other file.
    database, older = site_database(), kept()
    free, needed = shutil.disk_usage(folder()).free, older[0].stat().st_size if older else 0
    if free < needed:  # To try would fill the disk, on which players' moves may be stored too.
        raise BackupError(
            f"The disk is full: it has {size_text(free)} free, and the last backup took "
            f"{size_text(needed)}."
        )
    saving.save(database, path, lambda rows: None)
    try:
        with path.open("rb") as file:
            archive.verify(file)
    except (BackupError, OSError):
        path.unlink()
        raise
    outcomes.record(Job.NIGHTLY, path, size=path.stat().st_size)
    for old in older[settings.BACKUPS_KEPT - 1 :]:
        # A site that has lost its database must not push out the backups that could mend it.
        if not saving.would_lose_players(database, old):
            old.unlink(missing_ok=True)


def _fail(cause: str) -> None:
    logger.error("The nightly backup failed: %s", cause)
    outcomes.record(Job.NIGHTLY, _todays(), error=cause)


def _run_process(lock: int) -> None:
    """The process inherits the lock, since it may outlive this worker."""
    status = subprocess.run(
        module_command("wordgames.server.backups.nightly_process"),
        env=module_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=[lock],
        check=False,
    ).returncode
    if status not in (0, FAILED):
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        _fail(f"Its process {how}.")


@contextmanager
def _alone_in_the_home() -> Iterator[int | None]:
    """Gives the lock's descriptor, or None. It locks the folder: a file would need the disk."""
    handle = os.open(settings.WORDGAMES_HOME, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            yield None
        else:
            yield handle
    finally:
        os.close(handle)


@contextmanager
def _alone_on_the_site() -> Iterator[bool]:
    """Says whether no other machine is making one. Only PostgreSQL has other machines."""
    if connection.vendor == "sqlite":
        yield True
        return
    with sql.own_connection() as holder:
        yield holder.execute("SELECT pg_try_advisory_lock(%s)", [_LOCK]).fetchone()[0]
