import re
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from django.core.management import call_command

from tests.support.processes import manage, serving


def test_two_commands_set_up_one_empty_home_and_it_serves(tmp_path):
    with ThreadPoolExecutor() as pool:
        one, other = pool.map(lambda _: manage(tmp_path / "new", "score", "banana"), range(2))
    assert (one.returncode, other.returncode) == (0, 0), one.stderr + other.stderr
    assert one.stdout == other.stdout
    assert (one.stderr + other.stderr).count("first edition") == 1
    with serving(tmp_path / "new") as server:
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
        ("WORDGAMES_HOME", "/dev/null/home"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(tmp_path, name, value):
    done = manage(tmp_path, "score", "cat", **{name: value})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(name)


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out
