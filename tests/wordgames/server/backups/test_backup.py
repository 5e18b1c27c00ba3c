"""`backup`, beside a site that is being written to and a file that matters."""

import errno
import json
from contextlib import closing

import pytest
from django.core.management.base import CommandError
from django.db import connection

from tests.releases.opening import FIRST, connect, run, running_as
from tests.support.sites import SQLITE_FILE
from wordgames.server.backups import archive, saving
from wordgames.server.backups.vendors import site_database

pytestmark = pytest.mark.once


def rows_in(path):
    found = {}
    with path.open("rb") as file:
        for part in archive.contents(file):
            if isinstance(part, archive.Heading):
                rows = found[part.table] = []
            else:
                rows += part
    return found


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_it_sees_one_moment_and_holds_up_no_writer(kind, played, tmp_path):
    site, writes = played(kind), []
    with running_as(site), closing(connect(site)) as other, other.cursor() as cursor:

        def write(_):
            # In this thread, so a lock that the backup held would make it fail.
            cursor.execute("UPDATE rolls_roll SET per_mille = per_mille + 1")
            writes.append(cursor.rowcount)

        run("backup", tmp_path / "before")
        saving.save(site_database(), tmp_path / "during", write)
        run("backup", tmp_path / "after")
    assert len(writes) > 40
    assert (
        rows_in(tmp_path / "before") == rows_in(tmp_path / "during") != rows_in(tmp_path / "after")
    )


def test_it_replaces_a_backup_only_with_a_whole_one(played, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "backups").mkdir()
    (file := folder / "site.backup").write_bytes(FIRST.backup.read_bytes())
    with running_as(played("sqlite")):
        with monkeypatch.context() as patch, pytest.raises(CommandError, match="No space left"):
            patch.setattr(archive.Writer, "finish", full)
            run("backup", file)
        assert list(folder.iterdir()) == [file]
        assert file.read_bytes() == FIRST.backup.read_bytes()
        told = json.loads(run("backup", file, "--json"))
    assert file.read_bytes() != FIRST.backup.read_bytes()
    assert file.stat().st_mode & 0o777 == 0o600
    assert told["rows"] == sum(map(len, rows_in(file).values()))
    assert told["bytes"] == file.stat().st_size


def test_it_refuses_what_it_should_not_write(played, tmp_path):
    site = played("sqlite")
    with running_as(site):
        for file, cause in [
            (site.home / SQLITE_FILE, "is not a backup"),
            (site.home / f"{SQLITE_FILE}-journal", "is the site's database"),
            (site.home / "secret-key", "is not a backup"),
            (site.home, "is a folder"),
            (tmp_path / "missing" / "file", "There is no folder"),
            (tmp_path / ("x" * 300), "name too long"),
        ]:
            with pytest.raises(CommandError, match=cause):
                run("backup", file)
        connection.cursor().execute(
            "UPDATE django_migrations SET name = '9999_x' WHERE app = 'rolls' AND name < '0002'"
        )
        with pytest.raises(CommandError, match=r"newer release .* rolls\.9999_x"):
            run("backup", tmp_path / "file")


def test_a_mistaken_home_does_not_replace_a_backup(new_site, tmp_path):
    (file := tmp_path / "site.backup").write_bytes(FIRST.backup.read_bytes())
    site = new_site("sqlite", empty=True)
    with running_as(site):
        for target in (file, tmp_path / "other.backup"):
            with pytest.raises(CommandError, match="There is no site in"):
                run("backup", target)
        assert not (site.home / SQLITE_FILE).exists() and not target.exists()
    site = new_site("sqlite")
    with running_as(site):
        for _ in range(2):  # The second replaces the backup of a site that nobody has played on.
            said = run("backup", tmp_path / "other.backup")
            assert str(site.home / SQLITE_FILE) in said and "Nobody has played on it" in said
        with pytest.raises(CommandError, match="Nobody has played"):
            run("backup", file)
        assert file.read_bytes() == FIRST.backup.read_bytes()
        run("restore", file)
        assert "Nobody" not in run("backup", file)
