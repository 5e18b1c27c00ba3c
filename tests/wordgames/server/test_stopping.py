import asyncio
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from threading import Event

import pytest

from tests.support.processes import ROOT, environment, give_static_files
from tests.support.smtp import smtp_server
from tests.wordgames.server.visiting import Visitor, until, workers_of

pytestmark = pytest.mark.once


def is_free(visitor):
    try:
        socket.create_server(("127.0.0.1", int(visitor.address.split(":")[1]))).close()
    except OSError:
        return False
    return True


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_a_stop_frees_the_port_at_once_and_lets_mail_finish(new_site, sent):
    begun, released = Event(), Event()

    async def slowly(server, session, envelope, address, options):
        begun.set()
        await asyncio.to_thread(released.wait, 50)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    with ExitStack() as stack:
        inbox = stack.enter_context(smtp_server())
        inbox.handle_RCPT = slowly
        mail = f"smtp://127.0.0.1:{inbox.port}?timeout=60"
        server = stack.enter_context(new_site().serving("--workers", "1", EMAIL_URL=mail))
        visitor = Visitor(server.url)
        visitor.ask("/auth/login")
        # More connections than there are threads, which never send anything.
        address = visitor.address.split(":")
        idle = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(30)]
        pool = stack.enter_context(ThreadPoolExecutor())
        stack.callback(released.set)
        asking = pool.submit(visitor.ask, "/auth/login", {"email": "pat@example.test"})
        assert begun.wait(20)
        kept = HTTPConnection(visitor.address, timeout=20)
        stack.callback(kept.close)
        kept.request("GET", "/healthz")
        kept.getresponse().read()

        # A terminal sends Ctrl-C to every process.
        for pid in [*(workers_of(server) if sent == signal.SIGINT else []), server.process.pid]:
            os.kill(pid, sent)
        until(lambda: is_free(visitor), 20)
        assert {link.recv(1) for link in (*idle, kept.sock)} == {b""}
        assert not asking.done()
        released.set()
        assert asking.result().status == 302 and len(inbox.messages) == 1
        assert server.process.wait(20) == (-sent if sent == signal.SIGKILL else 0)
        assert server.read_log() == ""


def test_a_stop_lets_a_private_sites_mail_finish_though_its_reply_has_gone(new_site):
    site = new_site()
    assert site.manage("admin_link", "pat@example.test").returncode == 0
    with smtp_server() as inbox:
        inbox.answering.clear()
        inbox.replies["DATA"] = "451 Greylisted"  # The log then shows that the answer was heard.
        settings = {"EMAIL_URL": f"smtp://127.0.0.1:{inbox.port}?timeout=60", "SITE_PRIVATE": "1"}
        with site.serving("--workers", "1", **settings) as server:
            visitor = Visitor(server.url)
            visitor.ask("/auth/login")
            assert visitor.ask("/auth/login", {"email": "pat@example.test"}).status == 302
            until(lambda: inbox.messages)
            server.process.terminate()
            with pytest.raises(subprocess.TimeoutExpired):
                server.process.wait(3)
            inbox.answering.set()
            assert server.process.wait(20) == 0
            assert "451 Greylisted" in server.read_log()


def test_a_stop_while_gunicorn_starts_is_clean(new_site):
    site = new_site("sqlite")
    give_static_files(site.home)
    command = [sys.executable, ROOT / "manage.py", "serve", "--port", "0", "--workers", "1"]
    env = environment(site.home, DATABASE_URL=site.database_url)
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"Wordgames is at ")
        process.terminate()
        assert process.wait(55) == 0
