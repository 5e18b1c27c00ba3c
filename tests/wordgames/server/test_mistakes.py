"""An operator's slips each get a line that names them."""

from uuid import uuid4

import pytest

from tests.support.sites import SQLITE_FILE, Site
from tests.support.smtp import smtp_server

pytestmark = pytest.mark.once


def last_line(done):
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr.splitlines()[-1]


def test_a_file_that_is_no_database(new_site):
    site = new_site("sqlite", empty=True)
    (site.home / SQLITE_FILE).write_text("not a database " * 100)
    assert "file is not a database" in last_line(site.manage("serve", "--port=0"))


def test_a_database_that_the_role_does_not_own(new_site):
    site, role = new_site("postgres", empty=True), f"role_{uuid4().hex}"
    site.sql(f"CREATE ROLE {role} LOGIN")
    try:
        url = f"postgresql://{role}@{site.database_url.partition('@')[2]}"
        done = Site(site.home, url).manage("serve", "--port=0")
    finally:
        site.sql(f"DROP ROLE {role}")
    assert "permission denied for schema public" in last_line(done)


def test_a_mail_server_that_refuses(new_site):
    async def refuse(*args):
        return "550 Not from you"

    with smtp_server() as inbox:
        inbox.handle_RCPT = refuse
        mail = f"smtp://127.0.0.1:{inbox.port}"
        done = new_site(empty=True).manage("sendtestemail", "pat@example.org", EMAIL_URL=mail)
    assert "EMAIL_URL" in last_line(done) and "Not from you" in done.stderr


def test_an_instance_whose_settings_differ_from_the_last(new_site):
    site = new_site()

    def warnings(**env):
        with site.serving("--workers", "1", **env) as server:
            return [line.split()[0] for line in server.read_log().splitlines()]

    assert warnings(PUZZLE_SALT="one") == warnings(PUZZLE_SALT="one") == []
    slips = {"PUZZLE_SALT": "two", "SECRET_KEY": "another key " * 5, "TRUSTED_PROXIES": "1"}
    assert warnings(**slips) == ["SECRET_KEY", "PUZZLE_SALT", "SITE_URL"]
