"""`precompute` dies by SIGKILL, in a home of its own, beside a running server."""

import signal
import subprocess
import sys
from urllib.request import urlopen

from tests.support import processes
from tests.support.database import SHORTENING
from wordgames.web.days import today

# Runs `precompute --now`, and kills it as soon as it has run a statement that starts as given.
DOOMED = """
import os, signal, sys, django
django.setup()
from django.core.management import call_command
from django.db import connection

def watch(execute, sql, *rest):
    result = execute(sql, *rest)
    if sql.startswith(sys.argv[1]):
        if result.description:
            result.fetchall()
        os.kill(os.getpid(), signal.SIGKILL)
    return result

with connection.execute_wrapper(watch):
    call_command("precompute", "--now")
"""
TABLES = ("lexicon_edition", "puzzles_wordfrenpuzzle", "puzzles_wordsearch")
SEEN = list(zip(TABLES, ("id, starts_on, digest", "*", "*"), strict=True))


def test_a_killed_precompute_leaves_the_site_serving_and_the_next_run_finishes(new_site):
    site = new_site()
    for statement in SHORTENING:
        site.sql(statement)

    def precompute():
        done = site.manage("precompute", "--now")
        assert done.returncode == 0, done.stderr
        return done.stdout

    def stored():
        return [site.sql(f"SELECT {what} FROM {table} ORDER BY id") for table, what in SEEN]

    def kill_after(statement):
        done = subprocess.run(
            [sys.executable, "-c", DOOMED, statement],
            env=processes.environment(site.home, DATABASE_URL=site.database_url),
            cwd=processes.ROOT,
            capture_output=True,
        )
        assert done.returncode == -signal.SIGKILL, done.stderr
        for page in ("/", "/wordfren/", "/wordsearch/", "/roll/"):
            with urlopen(server.url + page, timeout=60) as reply:
                assert reply.status == 200
        if not site.database_url:
            assert site.sql("PRAGMA quick_check('puzzles_wordsearch')") == [("ok",)]
        return stored()

    with site.serving("--workers", "1") as server:
        precompute()
        editions, boards, searches = before = stored()
        site.sql("UPDATE lexicon_word SET accepted = false WHERE text LIKE 's%'")

        # With the lists read, and nothing yet published.
        assert kill_after('SELECT "lexicon_edition"."id", "lexicon_edition"."starts_on"') == before

        # With the edition published, and one board of it stored.
        after = kill_after('UPDATE "puzzles_wordfrenpuzzle"')
        assert (after[0][:-1], after[2]) == (editions, searches)
        assert [old != new for old, new in zip(boards, after[1], strict=True)].count(True) == 1

        # With tomorrow's word searches deleted, and their successors not yet stored.
        assert kill_after('DELETE FROM "puzzles_wordsearch"')[2] == searches

        assert "have not changed" in precompute()
        finished = stored()
        assert finished[0] == after[0]
        assert (finished[1][0], finished[2][:3]) == (boards[0], searches[:3])
        for table in TABLES[1:]:
            coming = f"SELECT DISTINCT edition_id FROM {table} WHERE day > '{today()}'"
            assert site.sql(coming) == [(finished[0][-1][0],)]

        precompute()
        assert stored() == finished
        assert "Traceback" not in server.read_log()
