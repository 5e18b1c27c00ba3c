"""A database that is really down, locked or out of room, under a real server."""

import resource
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import postgres
import psycopg
import pytest

from tests.support.sites import SQLITE_FILE, Site, made
from tests.wordgames.server.visiting import FRAGMENT, Visitor, until, workers_of
from wordgames.server.postgresql.base import _Connection

pytestmark = pytest.mark.once
SORRY = "The site can’t load or save games just now."


def assert_unavailable(reply, words=SORRY):
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert reply.headers["Cache-Control"] == "no-store"
    assert words in reply.text


def assert_carries_on(visitor, moves):
    """Move 1 was answered and move 2 was not, so 2 is taken now, and 3 comes next."""
    for _ in range(2):
        reply = visitor.move(moves, 2)
        assert (reply.status, reply.headers["Move-Answered"]) == (200, "2")
        assert reply.headers["Move-Next"] == "3"
    assert visitor.ask("/roll/", {}, FRAGMENT).status == 200


@pytest.fixture
def own_postgres(new_site, tmp_path):
    """A site on a server that may be stopped. A dump is quicker than a first start."""
    programs, source = postgres.programs(), new_site("postgres")
    with postgres.running("fsync=off") as cluster:
        url = cluster.create("games")
        dump = subprocess.check_output([programs / "pg_dump", "-O", source.database_url])
        subprocess.run([programs / "psql", "-q", url], input=dump, capture_output=True, check=True)
        yield cluster, Site(source.home, url.replace("wordgames@", "wordgames:hunter2@"))


def test_players_carry_on_after_postgresql_stops_and_starts(own_postgres):
    cluster, site = own_postgres
    with site.serving("--workers", "1") as server, ThreadPoolExecutor(8) as crowd:

        def at_once(path):
            return list(crowd.map(lambda _: Visitor(server.url).ask(path), range(24)))

        visitor = Visitor(server.url)
        moves = visitor.start_round()
        assert visitor.move(moves, 1).status == 200
        assert {reply.status for reply in at_once("/healthz")} == {200}  # It fills the pool.

        # Nobody sees a restart that falls between two requests, though all connections are dead.
        cluster.stop("immediate")
        cluster.start()
        assert visitor.ask("/healthz").status == 200

        cluster.stop()
        assert_unavailable(visitor.move(moves, 2))
        assert_unavailable(visitor.ask("/roll/", {}, FRAGMENT))
        assert_unavailable(visitor.ask("/healthz"), "The database does not answer.")
        assert_unavailable(visitor.ask("/es/wordsearch/"), "<h1>Volvemos enseguida</h1>")
        member = Visitor(server.url)
        member.cookies["sessionid"] = "a" * 32
        assert_unavailable(member.ask("/privacy/"))
        for reply in at_once("/"):
            assert_unavailable(reply, "<h1>Back soon</h1>")
        for command in ("prune", "showmigrations"):  # One of ours, and one of Django's.
            done = site.manage(command)
            assert (done.returncode, done.stderr.count("\n")) == (1, 1)
            assert "Connection refused" in done.stderr and "hunter2" not in done.stderr

        cluster.start()
        until(lambda: visitor.ask("/healthz").status == 200, 10)
        assert_carries_on(visitor, moves)
        assert {reply.status for reply in at_once("/")} == {200}
        lines = server.read_log().splitlines()
    assert 0 < len(lines) < 10 and all(" ERROR 503 " in line for line in lines), lines


def test_a_server_that_does_not_answer_is_given_up(postgres_server):
    with _Connection.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.answer_within = 0.2
        with pytest.raises(psycopg.OperationalError, match="did not answer in time"):
            connection.execute("SELECT pg_sleep(5)")
        assert connection.closed


@contextmanager
def filled(folder):
    with suppress(OSError), (folder / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(1 << 16))
    yield
    (folder / "filler").unlink()


@contextmanager
def unable_to_write(server):
    """Needs no root. The log is a file too, and there is room for it."""
    (worker,) = workers_of(server)
    before = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    resource.prlimit(worker, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("may_mount", [True, False])
def test_players_carry_on_after_a_full_disk(tmp_path, may_mount):
    with ExitStack() as stack:
        mount = ["mount", "-t", "tmpfs", "-o", "size=100m", "tmpfs", tmp_path]
        if mounted := may_mount and subprocess.run(mount, capture_output=True).returncode == 0:
            stack.callback(subprocess.run, ["umount", tmp_path], check=True)
        site = stack.enter_context(made(Site(tmp_path / "home")))
        server = stack.enter_context(site.serving("--workers", "1", TMPDIR=str(tmp_path)))
        visitor, workers = Visitor(server.url), workers_of(server)
        moves = visitor.start_round()
        assert visitor.move(moves, 1).status == 200
        with filled(tmp_path) if mounted else unable_to_write(server):
            assert_unavailable(visitor.move(moves, 2))
            assert_unavailable(visitor.ask("/roll/", {}), "<h1>Back soon</h1>")
            assert visitor.ask("/").status == 200  # Reading needs no room.
        assert_carries_on(visitor, moves)
        assert workers_of(server) == workers
        first = server.read_log().splitlines()[0]
        cause = "database or disk is full" if mounted else "disk I/O error"
        assert first.endswith(f"ERROR 503 POST /wordfren/rounds/<uuid:round_id>/move/: {cause}")


def test_players_carry_on_after_a_lock_that_is_held_too_long(new_site):
    """Both databases at once, since each waits ten seconds."""

    def play(site, connect, statements):
        with site.serving("--workers", "1") as server:
            visitor = Visitor(server.url)
            moves = visitor.start_round()
            assert visitor.move(moves, 1).status == 200
            with closing(connect()) as holder:
                holder.execute(statements)
                assert_unavailable(visitor.move(moves, 2))
            assert_carries_on(visitor, moves)
            return server.read_log()

    one, other = new_site("sqlite"), new_site("postgres")
    with ThreadPoolExecutor() as pool:
        logs = pool.map(
            play,
            (one, other),
            (
                lambda: sqlite3.connect(one.home / SQLITE_FILE),
                lambda: psycopg.connect(other.database_url),
            ),
            ("BEGIN IMMEDIATE", "LOCK puzzles_move"),
        )
        assert [log.rpartition(": ")[2] for log in logs] == [
            "database is locked\n",
            "canceling statement due to lock timeout\n",
        ]
