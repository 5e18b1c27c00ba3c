"""Settings, as they are read from the environment."""

import sqlite3
from contextlib import closing

import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured

from wordgames import environment


@pytest.fixture
def database(monkeypatch, tmp_path):
    def database(url="", **more):
        for name, value in {"DATABASE_URL": url, **more}.items():
            monkeypatch.setenv(name, value)
        return environment.database(tmp_path)

    return database


@pytest.mark.parametrize(
    ("rest", "read"),
    [
        ("me:a%40b@one:5432,two:5433/games", ("me", "a@b", "one,two", "5432,5433", "games")),
        ("me@%2Frun%2FPostgres/games", ("me", "", "/run/Postgres", "", "games")),
        ("/games?host=/run/pg&port=7&user=me", ("me", "", "/run/pg", "7", "games")),
        ("me:a+b@[::1]:7,[::1]:8/my%20games", ("me", "a+b", "::1,::1", "7,8", "my games")),
    ],
)
def test_a_database_url_is_read_as_libpq_reads_it(database, rest, read):
    config = database(f"postgresql://{rest}")
    assert tuple(config[name] for name in ("USER", "PASSWORD", "HOST", "PORT", "NAME")) == read
    assert "host" not in config["OPTIONS"]


def test_its_options_win_over_ours(database):
    options = database("postgres://db/games?connect_timeout=9&sslmode=require")["OPTIONS"]
    assert (options["connect_timeout"], options["sslmode"]) == ("9", "require")


@pytest.mark.parametrize(
    "rest", ["me:hunter2@x@db/games", "me:hunter2%@db/games", "me:hunter2@db", "db:hunter2/%ff"]
)
def test_a_url_that_cannot_be_meant_is_named_and_not_repeated(database, rest):
    with pytest.raises(ImproperlyConfigured, match=r"^DATABASE_URL should") as caught:
        database(f"postgresql://{rest}")
    assert "hunter2" not in str(caught.value)


def test_sqlite_can_wait_for_the_disk(database):
    for value, level in (("", 1), ("full", 2), ("NORMAL", 1)):
        config = database(SQLITE_SYNCHRONOUS=value)
        with closing(sqlite3.connect(config["NAME"])) as opened:
            opened.executescript(config["OPTIONS"]["init_command"])
            assert opened.execute("PRAGMA synchronous").fetchone() == (level,)
    with pytest.raises(ImproperlyConfigured, match=r"^SQLITE_SYNCHRONOUS"):
        database(SQLITE_SYNCHRONOUS="off")


@pytest.mark.parametrize("host", ["0.0.0.0", "[::]"])
def test_links_name_the_address_that_a_phone_can_reach(monkeypatch, host):
    held = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "en0": "192.168.1.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in held.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv(environment.LISTEN_VARIABLE, f"http://{host}:4721")
    assert environment.site_url() == "http://192.168.1.5:4721"
    del adapters[1:]
    assert environment.site_url() == "http://127.0.0.1:4721"
