"""A real worker, beside a mail server that hangs and a crowd that it has no room for."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.wordgames.server.visiting import FRAGMENT, Visitor
from wordgames.environment import THREADS

pytestmark = pytest.mark.once

LOGINS = 2 * THREADS + 2  # more than there are threads, or connections to PostgreSQL


def log_in(url, number):
    visitor = Visitor(url)
    visitor.ask("/auth/login")
    headers = {"X-Forwarded-For": f"198.18.0.{number}"}
    return visitor.ask("/auth/login", {"email": f"pat{number}@example.org"}, headers)


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_moves_pass_while_mail_hangs_and_each_sender_is_told(new_site, database):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(30)
        mail = f"smtp://127.0.0.1:{silent.getsockname()[1]}?timeout=60"
        settings = {"EMAIL_URL": mail, "TRUSTED_PROXIES": "1"}
        with (
            new_site(database).serving("--workers", "1", **settings) as server,
            ThreadPoolExecutor(LOGINS) as pool,
        ):
            player = Visitor(server.url)
            path = player.start_round()
            logins = [pool.submit(log_in, server.url, number) for number in range(LOGINS)]
            hanging = [silent.accept()[0] for _ in logins]
            assert player.move(path, 1).status == 200
            assert not any(login.done() for login in logins)
            for link in hanging:
                link.close()
            for reply in (login.result() for login in logins):
                assert reply.status == 503
                assert "We couldn’t send the email just now." in reply.text


def test_a_full_worker_holds_a_start_and_takes_a_move(new_site):
    with new_site().serving("--workers", "1", ROUNDS_PER_WORKER="1") as server:
        first, second = Visitor(server.url), Visitor(server.url)
        path = first.start_round()
        second.ask("/wordfren/")
        held = second.ask("/wordfren/", {}, FRAGMENT)
        assert (held.status, held.headers["Busy"]) == (503, "1")
        assert first.move(path, 1).status == 200
