import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.request import urlopen

import pytest
from django.core.management import call_command

from tests.support.processes import manage
from tests.support.sites import Site


def test_instances_that_start_at_once_set_up_one_empty_site(new_site, tmp_path):
    """Two share a home folder, and on PostgreSQL a third has its own."""
    site = new_site(empty=True)
    site.home.rmdir()
    sites = [site, site, *([Site(tmp_path / "far", site.database_url)] * bool(site.database_url))]
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            starts = [pool.submit(stack.enter_context, s.serving("--workers", "1")) for s in sites]
        servers = [start.result() for start in starts]
        assert "".join(server.read_log() for server in servers).count("first edition") == 1
        assert len({(one.home / "secret-key").read_text() for one in sites}) == 1
        for server in servers:
            sheet = re.search(r"/static/css/base\.\w+\.css", urlopen(server.url).read().decode())
            assert "immutable" in urlopen(server.url + sheet[0]).headers["Cache-Control"]


def test_a_port_in_use_gets_one_line_that_says_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        done = manage(tmp_path, "serve", "--port", port)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Port {port} is in use. Stop what holds it, or add --port {port + 1}." in done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITE_URL", "games.example.org"),
        ("SITE_URL", "https://example.org/games"),
        ("TRUSTED_PROXIES", "-1"),
        ("EMAIL_URL", "mail.example.org"),
        ("DATABASE_URL", "mysql://x"),
        ("DATABASE_URL", "postgresql://me:12/hunter2@127.0.0.1/games"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1/games?ssl_mode=require"),
        ("WORDGAMES_HOME", "/dev/null/home"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(tmp_path, name, value):
    done = manage(tmp_path, "score", "cat", **{name: value})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(name) and "hunter2" not in done.stderr


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out
