"""Fails when the container files drift from the site. test_installed.py checks their wheel."""

import json
import os
import re
import shutil
import subprocess
from threading import Thread
from wsgiref.simple_server import make_server

import pytest
from django.core.management import load_command_class
from postgres import free_port

from tests.support import processes
from tests.support.containers import (
    gets_into_a_build,
    health_at,
    health_check,
    last_instruction,
    text_of,
)
from tests.support.kept import ROOT
from tests.support.needs import need
from tests.wordgames.server.visiting import Visitor, listens, name_the_visitor, until
from wordgames import environment
from wordgames.environment import DEFAULT_PORT, EVERY_INTERFACE
from wordgames.server.gunicorn_app import Server

pytestmark = pytest.mark.once

COMPOSE, CADDY, POSTGRES = "compose.yaml", "containers/caddy.yaml", "containers/postgres.yaml"
EXAMPLE = dict(line.split("=", 1) for line in text_of("example.env").split())
# Compose's, libpq's and the database image's
NOT_THE_SITES = {"PUBLISHED_PORT", "WORKERS", "PGPASSWORD", "POSTGRES_PASSWORD", "POSTGRES_USER"}


def value(name, key):
    """The first of that key in a compose file, as it is written."""
    return re.search(rf"(?m)^ *{key}:\s+(.*)", text_of(name))[1]


def pins(lock):
    return set(re.findall(r"(?m)^\S+==\S+", text_of(lock)))


def test_the_image_and_compose_serve_on_the_port_that_is_published():
    in_compose = json.loads(value(COMPOSE, "command").replace("${WORKERS:-2}", EXAMPLE["WORKERS"]))
    for program, name, *args in (json.loads(last_instruction("CMD")), in_compose):
        assert (program, name) == ("wordgames", "serve")
        options = load_command_class(program, name).create_parser(program, name).parse_args(args)
        assert options.host in EVERY_INTERFACE
        assert last_instruction("EXPOSE") == str(options.port)
        assert value(COMPOSE, "ports").endswith(f':{options.port}"')


def test_the_home_is_the_volume_and_belongs_to_a_user_who_is_not_root():
    home = re.search(r"WORDGAMES_HOME=(\S+)", last_instruction("ENV"))[1]
    assert last_instruction("VOLUME") == last_instruction("WORKDIR") == home
    assert value(COMPOSE, "volumes") == f"- home:{home}"
    user, group = map(int, last_instruction("USER").split(":"))
    assert user and group and "user:" not in text_of(COMPOSE)
    assert f"useradd --uid {user} --gid {group} " in last_instruction("RUN")
    assert f"-o wordgames -g wordgames {home} " in last_instruction("RUN")


def test_a_stop_waits_for_the_slowest_request(settings, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp://localhost?timeout=60")  # the most that it takes
    settings.EMAIL_TIMEOUT = environment.mail()["EMAIL_TIMEOUT"]
    needed = Server(listener=0, workers=1).options["graceful_timeout"]
    for name in (COMPOSE, CADDY):
        assert int(value(name, "stop_grace_period").removesuffix("s")) > needed


def test_compose_has_the_same_health_check():
    assert json.loads(value(COMPOSE, "test")) == ["CMD", *health_check()]


@pytest.mark.parametrize(("status", "exit_status"), [("200 OK", 0), ("503 Down", 1)])
def test_the_health_check_follows_healthz(status, exit_status):
    asked = []

    def answer(environ, start_response):
        asked.append(environ["PATH_INFO"])
        start_response(status, [])
        return []

    with make_server("127.0.0.1", 0, answer) as site:
        Thread(target=site.handle_request, daemon=True).start()
        assert health_at(site.server_port) == exit_status
    assert asked == ["/healthz"]


def test_every_setting_that_they_name_is_one_of_the_sites():
    """test_docs.py holds the manual's table to what the code reads."""
    known = set(re.findall(r"(?m)^\| `([A-Z_]+)`", (ROOT / "docs/hosting.md").read_text()))
    files = "".join(map(text_of, (COMPOSE, CADDY, POSTGRES, "containers/Caddyfile")))
    assert set(re.findall(r"\$\{?([A-Z_]+)", files)) <= EXAMPLE.keys()
    given = set(re.findall(r"(?m)^ +([A-Z_]+):", files))
    assert (EXAMPLE.keys() | given) - NOT_THE_SITES - known == set()


def test_the_example_with_its_empty_values_makes_a_private_site(tmp_path):
    ask = "from django.conf import settings as s; print(s.SITE_PRIVATE, s.TRUSTED_PROXIES)"
    done = processes.manage(tmp_path, "shell", "--no-imports", "-c", ask, **EXAMPLE)
    assert (done.stdout, done.stderr) == ("True 0\n", "")


def test_no_address_or_secret_has_a_default():
    assert EXAMPLE["SITE_URL"] == EXAMPLE["PUZZLE_SALT"] == EXAMPLE["POSTGRES_PASSWORD"] == ""
    assert value(COMPOSE, "SITE_URL").startswith('"${SITE_URL:?')
    for key in ("PGPASSWORD", "POSTGRES_PASSWORD"):
        assert value(POSTGRES, key).startswith('"${POSTGRES_PASSWORD:?')
    assert "ports:" not in text_of(POSTGRES)


def test_the_files_that_they_name_exist():
    locks = re.search(r"COPY (.*) /locks/", text_of("Containerfile"))[1].split()
    assert all(map(gets_into_a_build, locks))
    choices = re.findall(r"COMPOSE_FILE=(\S+)", (ROOT / "example.env").read_text())
    assert set(":".join(choices).split(":")) == {COMPOSE, CADDY, POSTGRES}
    mounted = re.search(r"- \./([^:]+):", text_of(CADDY))[1]
    for name in (*locks, mounted, value(COMPOSE, "dockerfile")):
        assert (ROOT / name).is_file()


def test_the_wheel_is_built_by_the_tools_that_the_tests_build_it_with():
    assert set() < pins("containers/wheel-requirements.txt") <= pins("tests/requirements.txt")


def test_behind_caddy_the_visitor_is_known_and_no_link_is_logged(tmp_path, settings):
    need(shutil.which("caddy"), "Caddy is not installed")
    assert value(CADDY, "ports") == "!reset []"
    settings.TRUSTED_PROXIES = int(json.loads(value(CADDY, "TRUSTED_PROXIES")))
    site, port = make_server("127.0.0.1", 0, name_the_visitor), free_port()
    text, upstream = text_of("containers/Caddyfile"), f"reverse_proxy site:{DEFAULT_PORT} "
    assert upstream in text
    nearby = f"bind 127.0.0.1\nreverse_proxy 127.0.0.1:{site.server_port} "
    (tmp_path / "Caddyfile").write_text(text.replace(upstream, nearby))
    command = value(CADDY, "command").replace("$$", "$").replace("/etc/caddy/", "")
    url = f"http://127.0.0.1:{port}/"
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "SITE_URL": url}
    with (
        (tmp_path / "log").open("w") as log,
        subprocess.Popen(json.loads(command), cwd=tmp_path, env=env, stderr=log) as caddy,
    ):
        try:
            until(lambda: listens(port) or caddy.poll() is not None)
            with site:
                Thread(target=site.handle_request, daemon=True).start()
                claim = {"X-Forwarded-For": "192.0.2.1"}
                assert Visitor(url).ask("/roll/", headers=claim).text == "127.0.0.1"
            assert Visitor(url).ask("/auth/verify?token=hunter2").status == 502
        finally:
            caddy.terminate()
    assert "hunter2" not in (tmp_path / "log").read_text()
