"""An https site behind a proxy, and its health."""

import pytest

from tests.support.processes import manage
from tests.wordgames.server.visiting import Visitor

pytestmark = pytest.mark.once
HOST = "games.example.test"
PUBLIC = {"SITE_URL": f"https://{HOST}"}


def test_the_deployment_checks_pass_only_for_an_https_site(tmp_path):
    check = ("check", "--deploy", "--fail-level", "WARNING")
    done = manage(tmp_path, *check, **PUBLIC, DJANGO_ALLOW_ASYNC_UNSAFE="")
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    assert "security.W004" in manage(tmp_path, *check).stderr


@pytest.mark.parametrize("proxies", ["0", "1"])
def test_only_a_trusted_proxys_word_sends_a_visitor_to_https(new_site, proxies):
    complete = {"PUZZLE_SALT": "x", "EMAIL_URL": "smtp://127.0.0.1:1"} if proxies == "1" else {}
    with new_site().serving("--workers", "1", TRUSTED_PROXIES=proxies, **PUBLIC, **complete) as run:
        visitor = Visitor(run.url)
        for said in ({}, *({"X-Forwarded-Proto": one} for one in ("https", "https, http"))):
            reply = visitor.ask("/roll/", headers={"Host": HOST} | said)
            assert reply.status == 200
            assert reply.headers["Strict-Transport-Security"] == "max-age=31536000"
            assert all("Secure" in line for line in reply.headers.get_all("Set-Cookie"))
        assert visitor.ask("/roll/", {}, {"Host": HOST, "Origin": f"https://{HOST}"}).status == 302

        plain = {"X-Forwarded-Proto": "http"}
        reply = visitor.ask("/roll/?a=b", headers=plain)
        expected = (301, f"https://{HOST}/roll/?a=b") if proxies == "1" else (200, None)
        assert (reply.status, reply.headers["Location"]) == expected

        for method, text in (("GET", "ok\n"), ("HEAD", "")):
            reply = visitor.ask("/healthz", headers=plain | {"Host": "balancer_7"}, method=method)
            assert (reply.status, reply.text) == (200, text)
            assert reply.headers["Cache-Control"] == "no-store"
            assert "Set-Cookie" not in reply.headers
        assert visitor.ask("/healthz", {}).status == 405
        warned = [line.split()[0] for line in run.read_log().splitlines()]
    assert warned == ([] if complete else ["PUZZLE_SALT", "EMAIL_URL", "TRUSTED_PROXIES"])
