"""The documented Caddyfile, on the loopback, before a server that says who the visitor is."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from threading import Thread
from wsgiref.simple_server import make_server

import pytest
from postgres import free_port

from tests.support.needs import need
from tests.support.processes import ROOT
from tests.wordgames.server.visiting import Visitor, listens, name_the_visitor, until

pytestmark = pytest.mark.once

CDN = "trusted_proxies 203.0.113.0/24"


@contextmanager
def caddy(folder, upstream, trust):
    text, port = (ROOT / "docs/examples/Caddyfile").read_text(), free_port()
    for theirs, ours in {
        "\n{\n": "\n{\nadmin off\n",
        "\ngames.example.org {": f"\nhttp://127.0.0.1:{port} {{\nbind 127.0.0.1",
        "127.0.0.1:4721": f"127.0.0.1:{upstream}",
        CDN: trust,
    }.items():
        assert theirs in text  # Or Caddy might use an address that is not the loopback's.
        text = text.replace(theirs, ours)
    (folder / "Caddyfile").write_text(text)
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stderr=log) as process,
    ):
        try:
            until(lambda: listens(port) or process.poll() is not None)
            yield Visitor(f"http://127.0.0.1:{port}")
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("trust", "proxies", "visitor"),
    [
        ("trusted_proxies 127.0.0.1/32", 2, "198.51.100.7"),  # The test is the CDN.
        (CDN, 2, "127.0.0.1"),  # It comes round the CDN, and is not believed.
        ("", 1, "127.0.0.1"),
    ],
)
def test_the_visitor_is_known_and_no_link_is_logged(tmp_path, settings, trust, proxies, visitor):
    need(shutil.which("caddy"), "Caddy is not installed")
    settings.TRUSTED_PROXIES = proxies
    site = make_server("127.0.0.1", 0, name_the_visitor)
    with caddy(tmp_path, site.server_port, trust) as browser:
        with site:
            Thread(target=site.handle_request, daemon=True).start()
            forwarded = {"X-Forwarded-For": "192.0.2.1, 198.51.100.7"}
            assert browser.ask("/", headers=forwarded).text == visitor
        assert browser.ask("/auth/verify?token=hunter2").status == 502
    assert "hunter2" not in (tmp_path / "log").read_text()
