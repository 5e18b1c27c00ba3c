import logging
import re
import socket
import sqlite3
from contextlib import closing

import pytest
from django.db import IntegrityError, transaction

from accounts.login.links import new_secret
from accounts.models import User
from tests.support.sites import SQLITE_FILE
from tests.support.smtp import smtp_server
from tests.wordgames.server.visiting import Visitor
from wordgames.web.logs import Formatter, scrub

EMAIL = "pat.o'secret@example.test"
MADE, KEY = "abcdefghijklmnop", "qrstuvwxyz234567abcdefgh"


@pytest.mark.once
def test_provoked_errors_leave_no_token_or_address_in_a_real_log(new_site):
    site = new_site("sqlite")

    async def refuse(server, session, envelope, address, options):
        return f"550 <{address}>: no such person"

    with (
        smtp_server() as inbox,
        site.serving("--workers", "1", EMAIL_URL=f"smtp://127.0.0.1:{inbox.port}") as server,
    ):
        visitor = Visitor(server.url)
        visitor.ask("/auth/login")
        assert visitor.ask("/auth/login", {"email": "sam.secret@example.test"}).status == 302
        link = inbox.last_link().removeprefix(server.url)
        token = link.partition("=")[2]

        inbox.handle_RCPT = refuse
        assert visitor.ask("/auth/login", {"email": EMAIL}).status == 400
        assert visitor.ask(link, headers={"Host": "secret.example.test"}).status == 400
        assert visitor.ask(link, {}, {"Origin": f"http://{token}.test"}).status == 403
        for line in (f"GET {link} x y", f"GET {link} HTTP/1.1\r\nBad {EMAIL}: 1"):
            with socket.create_connection(visitor.address.split(":")) as raw:
                raw.sendall(f"{line}\r\n\r\n".encode())
                assert b" 400 " in raw.recv(100)

        with closing(sqlite3.connect(site.home / SQLITE_FILE)) as database:
            database.executescript(f"""
                DROP TABLE puzzles_wordsearch;
                CREATE TRIGGER quoting BEFORE INSERT ON accounts_user
                BEGIN SELECT RAISE(ABORT, 'sam.secret@example.test came by {token}'); END;
            """)
        assert visitor.ask(link, {"token": token}).status == 500
        assert visitor.ask(f"/wordsearch/make/{MADE}/{KEY}/").status == 500
        log = server.read_log()

    for private in (token, "secret", MADE, KEY, "127.0.0.1", *visitor.cookies.values()):
        assert private not in log
    # What an operator needs is still there.
    assert "A login email was not sent: SMTPRecipientsRefused" in log
    assert "400 GET /auth/verify: DisallowedHost" in log
    assert "500 GET /wordsearch/make/<slug:token>/<slug:key>/\nTraceback" in log
    assert "no such table: puzzles_wordsearch" in log
    assert re.search(r'links\.py", line \d+, in spend', log)


def test_a_row_that_the_database_quotes_is_left_out(db):
    User.objects.for_email(EMAIL)
    with pytest.raises(IntegrityError) as raised, transaction.atomic():
        User.objects.create(email=EMAIL)
    record = logging.makeLogRecord({"name": "x", "exc_info": (raised.type, raised.value, None)})
    text = Formatter().format(record)
    assert "unique constraint" in text.lower()
    assert "secret" not in text and "example.test" not in text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"{{'{EMAIL}': (550, b'no')}}", "[hidden] (550, b'no')}"),
        ("to pat%40example.test failed", "to [hidden] failed"),
        ("GET /auth/verify?token=cut&next=/ failed", "GET /auth/verify?[hidden] failed"),
        (f"/make/{MADE}/{KEY}/", "/make/[hidden]/[hidden]/"),
        (f"/shared/1a-2b-{MADE}/", "/shared/[hidden]/"),
        ("null value\nDETAIL:  Failing row contains (1,\nPat).", "null value\n[hidden]"),
        ("postgresql://me:hunter2@db/games is down", "[hidden] is down"),
        ("TemplateDoesNotExist in accounts_ratecounter", None),
    ],
)
def test_scrubbing_takes_what_is_private_and_leaves_names(text, left):
    assert scrub(text) == (left or text)


def test_no_token_passes_for_a_name_or_survives_the_cut():
    assert {scrub(new_secret()) for _ in range(5000)} == {"[hidden]"}
    assert not any("pat" in scrub(f"{'. ' * n}pat@example.test") for n in range(990, 2010))
