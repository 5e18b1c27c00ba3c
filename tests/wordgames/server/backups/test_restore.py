"""`restore`: all of a backup, or nothing."""

import gc
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection

from accounts.models import Player, Result, User
from puzzles.wordfren.models import Move
from tests.releases.opening import FIRST, connect, everything, run, running_as
from tests.support import processes
from tests.support.sites import SQLITE_FILE
from wordgames.lexicon.models import Word
from wordgames.publishing import store_coming_puzzles
from wordgames.server.backups import archive

pytestmark = pytest.mark.once
both = pytest.mark.parametrize("kind", ["sqlite", "postgres"])


def rewritten(path, table=None, change=None, more_migrations=()):
    """The kept backup with a right checksum, but this change to a table's heading and rows."""
    with FIRST.backup.open("rb") as source, path.open("wb") as file:
        header = archive.verify(source)
        header = replace(header, migrations=[*header.migrations, *more_migrations])
        with closing(archive.Writer(file, header)) as writer:
            for part in archive.contents(source):
                if isinstance(part, archive.Heading):
                    heading = part
                    if heading.table != table or change:
                        writer.begin(heading)
                elif heading.table != table:
                    writer.add(part)
                elif change:
                    rows = [dict(zip(heading.columns, row, strict=True)) for row in part]
                    writer.add([list((row | change).values()) for row in rows])
            writer.finish()
    return path


def new_result():
    return Result.objects.create(player=Player.objects.first(), game="roll")


def test_everything_goes_to_postgres_and_back(played, new_site, tmp_path):
    with running_as(played("sqlite")):
        Result.objects.filter(pk=1).update(score=10**59 + 1, facts={"ñ": ["\\", "\t🎂", 0.1]})
        assert Move.objects.update(sent='\\N\t"\r\n')
        gone = Word.objects.latest("pk")
        last_word, last_result = gone.pk, Result.objects.latest("pk").pk
        gone.delete()
        expected = everything()
        run("backup", tmp_path / "0")
        since = new_result().pk
    for number, kind in enumerate(["postgres", "sqlite"]):
        with running_as(new_site(kind, empty=True)):
            run("restore", tmp_path / str(number))
            assert everything() == expected
            assert Result.objects.filter(started_at=expected["accounts.Result"][1]["started_at"])
            run("backup", tmp_path / str(number + 1))
            assert Word.objects.create(text="zzzz", tier=1).pk == last_word + 1
            assert new_result().pk > since > last_result


def test_a_backup_from_before_some_migrations_is_brought_up_to_date(played, new_site, tmp_path):
    with running_as(played("sqlite")):
        names = set(User.objects.values_list("username", flat=True))
        call_command("migrate", "accounts", "0007", verbosity=0)
        run("backup", tmp_path / "older")
    with (tmp_path / "older").open("rb") as file:
        assert ("accounts", "0008_public_page") not in archive.verify(file).migrations
    with running_as(new_site("postgres", empty=True)):
        run("restore", tmp_path / "older")
        assert dict(User.objects.values_list("username", "page_hidden")) == dict.fromkeys(names, 0)


def test_a_damaged_or_newer_file_is_refused_before_the_database_is_opened(new_site, tmp_path):
    (tmp_path / "cut").write_bytes(FIRST.backup.read_bytes()[:-9])
    site = new_site("sqlite", empty=True)
    with running_as(site):
        for file, cause in [
            (tmp_path / "cut", "stops before its end"),
            (rewritten(tmp_path / "newer", more_migrations=[("rolls", "9999_x")]), "newer release"),
            (tmp_path / "missing", "No such file"),
            (tmp_path, "is a folder"),
        ]:
            with pytest.raises(CommandError, match=cause):
                run("restore", file)
    assert not (site.home / SQLITE_FILE).exists()


@pytest.mark.parametrize(
    ("kind", "table", "change", "cause"),
    [
        ("sqlite", "rolls_roll", {"edition_id": 99}, "rolls_roll refers to a missing row"),
        ("sqlite", "accounts_result", {"day": "Monday"}, r"accounts_result\.day has a value"),
        ("sqlite", "accounts_user", {"email": "same@example.org"}, "break the database's rules"),
        ("sqlite", "rolls_roll", None, "lacks the table rolls_roll"),
        ("postgres", "rolls_roll", {"edition_id": 99}, "break the database's rules"),
        ("postgres", "accounts_user", {"username": "x" * 21}, "whose id is 1: value too long"),
    ],
)
def test_wrong_rows_leave_not_even_a_table(kind, table, change, cause, new_site, tmp_path):
    with running_as(new_site(kind, empty=True)):
        with pytest.raises(CommandError, match=cause):
            run("restore", rewritten(tmp_path / "wrong", table, change))
        assert connection.introspection.table_names() == []


@both
def test_a_used_database_is_replaced_only_if_asked_and_not_connected(kind, played, tmp_path):
    site = played(kind)
    with running_as(site):
        later = Player.objects.create().pk
        before = everything()
        with pytest.raises(CommandError, match="holds players' or admins' data"):
            run("restore", FIRST.backup)
        with pytest.raises(CommandError, match="damaged"):
            run("restore", rewritten(tmp_path / "wrong", "rolls_roll"), "--replace")
        with closing(connect(site)) as other, pytest.raises(CommandError, match="is connected"):
            other.ensure_connection()
            run("restore", FIRST.backup, "--replace")
        gc.collect()  # The traceback holds a cursor, and so the refused connection.
        assert everything() == before
        run("restore", FIRST.backup, "--replace")
        assert not Player.objects.filter(pk=later).exists()
        assert Player.objects.create().pk == later + 1


def test_a_site_that_was_only_set_up_is_replaced(new_site):
    with running_as(new_site("sqlite")):
        store_coming_puzzles()
        for page in ("/", "/wordsearch/animals/farm/", "/word-of-the-day/"):
            assert FIRST.client("guest").get(page).status_code == 200
        run("restore", FIRST.backup)
        assert FIRST.client("player1").get("/account/").status_code == 200


def test_another_projects_database_is_never_replaced(new_site):
    with running_as(new_site("sqlite", empty=True)):
        connection.cursor().execute(
            "CREATE TABLE django_migrations AS "
            "SELECT 1 AS id, 'shop' AS app, '0001' AS name, NULL AS applied"
        )
        with pytest.raises(CommandError, match="another Django project"):
            run("restore", FIRST.backup, "--replace")


KILLED_HALF_WAY = """
import os, sys, tqdm
from wordgames.cli import main
counts = []
tqdm.tqdm.update = lambda bar, n: counts.append(n) or sum(counts) < 3000 or os.kill(os.getpid(), 9)
main()
"""


@both
def test_a_restore_that_is_killed_leaves_nothing_and_can_be_run_again(kind, new_site):
    site = new_site(kind, empty=True)
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_HALF_WAY, "restore", FIRST.backup],
        env=processes.environment(site.home, DATABASE_URL=site.database_url),
    )
    assert killed.returncode == -9
    with running_as(site):
        assert connection.introspection.table_names() == []
        run("restore", FIRST.backup)
        assert Move.objects.exists()
