"""A request whose sender has gone: with it half sent, or while it waited its turn."""

import select
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.sites import SQLITE_FILE
from tests.wordgames.server.visiting import Visitor
from wordgames.environment import THREADS
from wordgames.server.gunicorn_worker import BEHIND

pytestmark = pytest.mark.once


def sent_move(visitor, path, missing=0):
    body = "number=1&ms=1&tiles=0,1,2,3"
    head = [
        f"POST {path} HTTP/1.1",
        "Host: localhost",
        "Connection: close",
        "HX-Request: true",
        "Cookie: " + "; ".join(map("=".join, visitor.cookies.items())),
        f"X-CSRFToken: {visitor.cookies['csrftoken']}",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
    ]
    link = socket.create_connection(visitor.address.split(":"), 30)
    link.sendall("\r\n".join([*head, "", body[: len(body) - missing]]).encode())
    return link


def status_of(link):
    with link, link.makefile("rb") as reply:
        return int(reply.read()[9:12] or 0)


@pytest.fixture
def served(new_site):
    site = new_site("sqlite")
    with (
        site.serving("--workers", "1") as server,
        closing(sqlite3.connect(site.home / SQLITE_FILE, isolation_level=None)) as database,
    ):
        yield server, database


def test_a_move_that_is_cut_short_is_not_played_as_a_shorter_one(served):
    server, database = served
    visitor = Visitor(server.url)
    path = visitor.start_round()
    link = sent_move(visitor, path, missing=2)
    link.shutdown(socket.SHUT_WR)
    assert status_of(link) == 400
    assert status_of(sent_move(visitor, path)) == 200
    assert database.execute("SELECT sent FROM puzzles_move").fetchall() == [("0,1,2,3",)]


@pytest.mark.skipif(not hasattr(select, "POLLRDHUP"), reason="only Linux sees an unread close")
def test_a_worker_that_is_behind_skips_the_tries_that_were_given_up(served):
    server, database = served
    busy, patient, gone = visitors = [Visitor(server.url) for _ in range(3)]
    paths = [visitor.start_round() for visitor in visitors]
    with ThreadPoolExecutor(THREADS) as pool:
        database.execute("BEGIN IMMEDIATE")
        for _ in range(THREADS):
            pool.submit(busy.move, paths[0], 1)
        time.sleep(1)
        left, waiting = sent_move(gone, paths[2]), sent_move(patient, paths[1])
        left.shutdown(socket.SHUT_WR)
        time.sleep(BEHIND + 1)
        database.execute("ROLLBACK")
    assert (status_of(left), status_of(waiting)) == (0, 200)
    assert database.execute("SELECT count(*) FROM puzzles_move").fetchone() == (2,)
