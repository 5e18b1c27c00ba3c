"""Fixtures for all tests. docs/testing.md says which to use when."""

import gc
import os
from contextlib import ExitStack, nullcontext
from datetime import date
from uuid import uuid4

import postgres
import pytest
from django.conf import settings
from django.db import connection
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from tests.support import processes
from tests.support.database import caches_forgotten, forget_play
from tests.support.sites import Site, made, need_postgres
from tests.support.smtp import smtp_server
from wordgames import site_days
from wordgames.core.site_days import SiteDays
from wordgames.lexicon import editions
from wordgames.management.setup import prepare
from wordgames.models import RulesStart, SiteSettings
from wordgames.web import site_settings

pytest_plugins = ["tests.support.chromium", "tests.support.skips"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
# Playwright keeps an event loop in this thread, though nothing here runs inside it.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
# At the default of 700, much of a run goes on searching the word lists for garbage.
gc.set_threshold(50_000)


def pytest_make_parametrize_id(val, argname):
    """A workbook's bytes hold the time, and workers must agree on every test's name."""
    return argname if isinstance(val, bytes) else None


def pytest_collection_modifyitems(config, items):
    if os.environ.get("TEST_POSTGRES"):
        config.hook.pytest_deselected(items=[item for item in items if not _uses_database(item)])
        items[:] = filter(_uses_database, items)
    # Workers take a file at a time. With the slow files first, they all finish together.
    slow = {item.path for item in items if _is_slow(item)}
    items.sort(key=lambda item: item.path not in slow)


def _uses_database(item):
    fixtures = {"db", "committed_db", "new_site"} & set(item.fixturenames)
    marked = item.get_closest_marker
    return marked("both") or ((fixtures or marked("django_db")) and not marked("once"))


def _is_slow(item):
    starts_processes = {"committed_db", "new_site", "postgres_server"} & set(item.fixturenames)
    return starts_processes or item.get_closest_marker("slow")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each xdist worker has a home folder, and so a database, of its own already."""


@pytest.fixture(scope="session")
def django_db_setup(django_db_modify_db_settings, django_db_blocker):
    """The whole dictionary and its first edition, set up as a first start does it."""
    with made(Site(settings.WORDGAMES_HOME, os.environ.get("DATABASE_URL", ""))):
        with django_db_blocker.unblock():
            prepare(say=print)
            # Or a test with a frozen clock would change its rules as the real days go by.
            RulesStart.objects.update(first_day=date(2026, 12, 31))
        yield


@pytest.fixture(autouse=True)
def _fresh_caches(request, monkeypatch):
    monkeypatch.setattr(site_settings, "_latest", SiteSettings())
    monkeypatch.setattr(site_days, "_latest", SiteDays())
    with caches_forgotten() if "_django_db_helper" in request.fixturenames else nullcontext():
        yield
    translation.deactivate()  # The test client leaves the last request's language active.


@pytest.fixture(scope="session")
def vocabulary(django_db_setup, django_db_blocker):
    """The shipped lists, for tests of the engines."""
    with django_db_blocker.unblock():
        return editions.vocabulary(1)


@pytest.fixture(scope="session")
def inbox():
    """What `site` has mailed."""
    with smtp_server() as inbox:
        yield inbox


@pytest.fixture(scope="session")
def _server(django_db_setup, inbox):
    env = {
        "EMAIL_URL": f"smtp://127.0.0.1:{inbox.port}",
        "DJANGO_SETTINGS_MODULE": "tests.server_settings",
    }
    with processes.serving(settings.WORDGAMES_HOME, "--workers", "3", **env) as server:
        yield server


@pytest.fixture
def committed_db(django_db_setup, django_db_blocker):
    """The database with no transaction around the test, so other processes see its rows."""
    with django_db_blocker.unblock():
        yield
        forget_play()
        connection.close()


@pytest.fixture
def site(_server, committed_db):
    """The address of a real `serve` with three workers, on the tests' database."""
    yield _server.url
    log = _server.read_log()
    assert "Traceback" not in log, log


@pytest.fixture
def manage(committed_db):
    """Runs manage.py in a process of its own, on the tests' database."""
    return lambda *args, **env: processes.manage(settings.WORDGAMES_HOME, *args, **env)


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a PostgreSQL server that others use too, so don't stop it."""
    if url := os.environ.get("TEST_POSTGRES"):
        yield url
        return
    need_postgres()
    with postgres.running(*postgres.FOR_TESTS) as cluster:
        yield cluster.url


@pytest.fixture
def new_site(request, tmp_path):
    """Makes a `Site` on "sqlite" or "postgres", or else on the database of this run."""

    def new_site(kind=None, *, empty=False):
        name = f"test_{uuid4().hex}"
        on_postgres = kind == "postgres" if kind else "TEST_POSTGRES" in os.environ
        url = f"{request.getfixturevalue('postgres_server')}/{name}" if on_postgres else ""
        return stack.enter_context(made(Site(tmp_path / name, url), empty))

    with ExitStack() as stack:
        yield new_site
