"""Sites that are set up already. A real first start is made once, and then copied."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from uuid import uuid4

import postgres
import psycopg

from tests.support import processes
from tests.support.kept import KEPT, alone, digest
from tests.support.needs import need

SQLITE_FILE = "wordgames.sqlite3"
# What a first start's rows follow from, with the day.
MADE_FROM = (
    "data/**/*.*",
    "*/migrations/*.py",
    "puzzles/*/migrations/*.py",
    "rolls/engine/**/*.py",
    "rolls/game.py",
    "wordgames/core/*.py",
    "wordgames/lexicon/*.py",
    "wordgames/lexicon/migrations/*.py",
    "wordgames/management/*.py",
    "wordgames/publishing.py",
)


@dataclass(frozen=True)
class Site:
    """A home folder and a database, apart from the tests' own. An empty URL means SQLite."""

    home: Path
    database_url: str = ""

    def manage(self, *args, **env):
        return processes.manage(self.home, *args, DATABASE_URL=self.database_url, **env)

    def serving(self, *args, **env):
        return processes.serving(self.home, *args, DATABASE_URL=self.database_url, **env)

    def sql(self, statement):
        """Runs and commits it, and gives its rows."""
        if self.database_url:
            database = psycopg.connect(self.database_url)
        else:
            database = sqlite3.connect(self.home / SQLITE_FILE, timeout=30)
        with closing(database), database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def set_up(self):
        done = self.manage("score", "word")
        assert done.returncode == 0, done.stderr


@contextmanager
def made(site, empty=False):
    """Gives the site its database, as a first start leaves it unless `empty`."""
    site.home.mkdir(parents=True, exist_ok=True)
    if not site.database_url:
        if not empty:
            _copy_sqlite(site.home)
        yield site
        return
    server, _, name = site.database_url.rpartition("/")
    template = "template0" if empty else _template(server)
    _ask(server, f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
    try:
        yield site
    finally:
        _ask(server, f"DROP DATABASE {name} WITH (FORCE)")


def need_postgres():
    need(postgres.programs(), postgres.MISSING)


def _copy_sqlite(home):
    kept = KEPT / f"{_edition()}.sqlite3"
    with alone("sqlite"):
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=KEPT) as first:
                Site(Path(first)).set_up()
                for stale in KEPT.glob("*.sqlite3"):
                    stale.unlink()
                Path(first, SQLITE_FILE).rename(kept)
        shutil.copy(kept, home / SQLITE_FILE)


def _template(server):
    name, draft = f"first_{_edition()}", f"draft_{uuid4().hex}"
    with alone("postgres"):
        if not _ask(server, f"SELECT FROM pg_database WHERE datname = '{name}'"):
            _ask(server, f"CREATE DATABASE {draft}")
            with tempfile.TemporaryDirectory() as first:
                Site(Path(first), f"{server}/{draft}").set_up()
            _ask(server, f"ALTER DATABASE {draft} RENAME TO {name}")
    return name


def _ask(server, statement):
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        return connection.execute(statement).rowcount


@cache
def _edition():
    return f"{datetime.now(UTC):%Y%m%d}_{digest(*MADE_FROM)}"
