import resource
import shutil
import sys
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest
import time_machine
from django.core.management import CommandError

from accounts.models import Player
from tests.releases.opening import FIRST, run, running_as
from tests.wordgames.server.visiting import until
from wordgames.models import Outcome
from wordgames.server import housekeeping, outcomes
from wordgames.server.backups import archive, existing_data, nightly
from wordgames.server.health import checks
from wordgames.server.outcomes import Job, Latest

pytestmark = pytest.mark.once


@pytest.fixture
def site(request, played, settings):
    settings.BACKUPS_KEPT = 2
    with running_as(site := played(getattr(request, "param", "sqlite"))):
        yield site


def at(day, hour, minute=0):
    return time_machine.travel(datetime(2027, 3, day, hour, minute, tzinfo=UTC), tick=False)


def made_at(*moment):
    with at(*moment):
        assert nightly.make()
    return [int(path.stem[-2:]) for path in nightly.kept()]


def urgent():
    return [problem.what for problem in checks.problems(Latest()) if problem.urgent]


@contextmanager
def no_room_beyond(size):
    """No file can be written past this size, the database included. It needs no root."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_the_first_comes_at_once_then_one_a_night_and_a_missed_one_at_any_hour(site, settings):
    assert made_at(1, 1) == [1]
    first = nightly.kept()[0].stat()
    assert made_at(1, 23) == made_at(2, 2, 50) == [1]
    assert nightly.kept()[0].stat().st_ino == first.st_ino and first.st_mode & 0o777 == 0o600
    assert made_at(2, 3, 5) == [2, 1]
    assert made_at(5, 1) == [5, 2]
    shutil.rmtree(nightly.folder())
    assert made_at(5, 2) == [5]
    settings.BACKUPS_KEPT = 0
    assert made_at(9, 12) == [5]


def test_only_its_own_files_are_deleted(site, settings):
    settings.BACKUPS_KEPT = 1
    (folder := nightly.folder()).mkdir()
    for name in ("nightly-2027-01-01.backup", "nightly-2027-01-01.backup.old", "mine.backup"):
        shutil.copy(FIRST.backup, folder / name)
    (folder / "nightly-2027-01-02.backup").write_text("notes")
    (folder / "nightly-2027-01-03.backup").symlink_to(folder / "mine.backup")
    (folder / ".nightly-2027-01-04.backup.x1.partial").touch()
    before = set(folder.iterdir())
    assert made_at(1, 12) == [1]
    gone = {path.name for path in before - set(folder.iterdir())}
    assert gone == {"nightly-2027-01-01.backup", ".nightly-2027-01-04.backup.x1.partial"}


def test_a_site_that_has_lost_its_players_keeps_their_backups(site, settings):
    settings.BACKUPS_KEPT = 1
    made_at(1, 12)
    Player.objects.all().delete()
    assert made_at(2, 12) == [2, 1]


def test_a_full_disk_is_told_keeps_the_last_backup_and_is_tried_again(site, settings, caplog):
    settings.BACKUPS_KEPT = 1
    made_at(1, 12)
    [good] = nightly.kept()
    whole = good.read_bytes()
    with at(2, 4), no_room_beyond(outcomes.ROOM):
        assert not nightly.make()
        assert urgent() == ["The nightly backup failed. File too large."]
    assert caplog.messages == ["The nightly backup failed: File too large."]
    assert not Outcome.objects.exclude(error="").exists()  # The database had no part in that.
    assert list(nightly.folder().iterdir()) == [good] and good.read_bytes() == whole
    assert made_at(2, 4, 30) == [1]
    assert made_at(2, 5, 1) == [2]
    with at(2, 6):
        assert urgent() == []


def test_a_backup_that_cannot_fit_or_be_read_back_replaces_none(site, settings, monkeypatch):
    settings.BACKUPS_KEPT = 1
    made_at(1, 12)
    with at(2, 4), monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: Mock(free=1024))
        assert not nightly.make()
        assert "it has 1 KB free" in urgent()[0]
    with at(2, 6):
        monkeypatch.setattr(archive.Writer, "finish", lambda _: None)
        assert not nightly.make()
        assert "stops before its end" in urgent()[0]
    assert [path.name for path in nightly.folder().iterdir()] == ["nightly-2027-03-01.backup"]


def test_the_command_is_recorded_and_writes_nothing_to_the_database(site, settings, tmp_path):
    settings.BACKUPS_KEPT, file = 0, tmp_path / "site.backup"
    with no_room_beyond(outcomes.ROOM), pytest.raises(CommandError, match="File too large"):
        run("backup", file)
    assert urgent() == [f"The backup to {file} failed. File too large."]
    run("backup", file)
    assert urgent() == [] and Latest().success(Job.BACKUP).size == file.stat().st_size
    assert not Outcome.objects.exists()


@pytest.mark.parametrize("site", ["postgres"], indirect=True)
def test_of_several_instances_one_makes_the_days_backup(site, settings, tmp_path):
    with nightly._alone_on_the_site():
        assert made_at(1, 12) == []
    with at(1, 12):
        until(lambda: nightly.make() and nightly.kept())
    settings.WORDGAMES_HOME = tmp_path
    assert made_at(1, 13) == [] and Latest().success(Job.NIGHTLY)
    assert made_at(2, 4) == [2]
    assert existing_data.used([Outcome._meta.db_table]) == []


def test_housekeeping_has_one_process_make_it(site, monkeypatch):
    own = {"WORDGAMES_HOME": str(site.home), "DATABASE_URL": "", "BACKUPS_KEPT": "2"}
    for name, value in (own | {"DJANGO_SETTINGS_MODULE": "wordgames.settings"}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(housekeeping, "TURN", Mock(allows=lambda _: False))
    with nightly._alone_in_the_home():
        housekeeping.offer()
    assert nightly.kept() == []
    housekeeping.offer()
    [made] = nightly.kept()
    assert Outcome.objects.get().subject == str(made)


def test_a_process_that_is_killed_is_a_failure(site, monkeypatch, tmp_path):
    (killed := tmp_path / "killed").write_text("#!/bin/sh\nkill -9 $$\n")
    killed.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(killed))
    nightly.offer()
    assert urgent() == ["The nightly backup failed. Its process was killed by signal 9."]
