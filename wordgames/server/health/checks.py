"""Finds what is wrong with the site, and says what to do about each thing."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince

from wordgames.core.sizes import MB
from wordgames.server.health import mail, storage, unsafe_settings
from wordgames.server.health.unsafe_settings import Problem
from wordgames.server.outcomes import Job, Latest

NIGHTLY_STALE = timedelta(hours=36)
COMMAND_STALE = timedelta(days=8)  # so that a weekly one is in time
LITTLE_DISK, FULL_DISK = 500 * MB, 20 * MB
_TURN_ON = "Set BACKUPS_KEPT=7, and the site makes one each night and keeps a week of them."


def problems(latest: Latest) -> list[Problem]:
    """Lists them all, with the urgent ones first."""
    found = [*_backups(latest), *_disks(latest), *_mail(latest)]
    found += [*unsafe_settings.forgotten(), *unsafe_settings.problems()]
    return sorted(found, key=lambda problem: not problem.urgent)


def _backups(latest: Latest) -> Iterator[Problem]:
    failures = list(_failed_backups(latest))
    last = latest.success(Job.NIGHTLY, Job.BACKUP)
    yield from failures
    if not last:
        if not settings.BACKUPS_KEPT:
            yield Problem("The site has no backup, so a broken disk would lose it all.", _TURN_ON)
    elif not failures:
        what, age = f"The last backup is {timesince(last.at)} old.", timezone.now() - last.at
        if settings.BACKUPS_KEPT and age > NIGHTLY_STALE:
            remedy = "One is made within 15 minutes of a start. If this stays, read the log."
            yield Problem(what, remedy, urgent=True)
        elif age > COMMAND_STALE:
            yield Problem(what, _TURN_ON)


def _failed_backups(latest: Latest) -> Iterator[Problem]:
    if settings.BACKUPS_KEPT and (failed := latest.failure(Job.NIGHTLY)):
        remedy = "Earlier backups are safe. Make room or mend the cause: it is tried again hourly."
        yield Problem(f"The nightly backup failed. {failed.error}", remedy, urgent=True)
    if failed := latest.failure(Job.BACKUP, Job.NIGHTLY):
        what = f"The backup to {failed.subject} failed. {failed.error}"
        yield Problem(what, "Make room or mend the cause, and run it again.", urgent=True)


def _disks(latest: Latest) -> Iterator[Problem]:
    last = latest.success(Job.NIGHTLY)
    needed = max(LITTLE_DISK, 2 * last.size if last and settings.BACKUPS_KEPT else 0)
    for disk in storage.disks():
        if disk.free < needed:
            yield Problem(
                f"The disk of {disk.folder} has only {filesizeformat(disk.free)} free.",
                "Delete what you don't need, or enlarge it. A full disk stops backups, and play "
                "too if the database is on it.",
                urgent=disk.free < FULL_DISK,
            )


def _mail(latest: Latest) -> Iterator[Problem]:
    if (test := mail.last_test(latest)) and test.error:
        remedy = "Check EMAIL_URL and EMAIL_FROM, and send the test again."
        yield Problem(f"The test email was not sent: {test.error}", remedy, urgent=True)
