"""Brings any site, empty or older, up to date, and keeps its instances' secrets in step."""

import fcntl
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from wordgames import sql
from wordgames.environment import KEY_FILE
from wordgames.lexicon import loading
from wordgames.lexicon.models import Edition
from wordgames.management import time_zone
from wordgames.models import SiteKey
from wordgames.publishing import load_newer_data, publish_first_edition
from wordgames.web import site_settings

_LOCK = int.from_bytes(b"wordgame")  # PostgreSQL names its advisory locks by number.
CHANGED = (
    "SECRET_KEY is not the one that this site last started with. Logins and shared links from "
    "before don't work with it, and all instances need the same."
)
OTHER_SALT = (
    "PUZZLE_SALT is not the one that this site last had, so its coming puzzles are made afresh. "
    "All instances need the same."
)


def prepare(say: Callable[[str], object]) -> None:
    with one_at_a_time():
        migrate(say)
        agree_on_key(say)
        site_settings.refresh()
        time_zone.follow_if_new(say)
        if not Edition.objects.exists():
            loading.load(settings.DATA_DIR)
            say("Publishing the first edition of the dictionary")
            publish_first_edition()
            return
        changed, edition = load_newer_data(settings.DATA_DIR)
        if changed:
            start = f" They start with the next day, as edition {edition}." if edition else ""
            say(f"Loaded newer {', '.join(changed)}.{start}")


def migrate(say: Callable[[str], object]) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        say(f"Setting up {database_name()}")
        with _ids_never_reused():
            call_command("migrate", verbosity=0, skip_checks=True)


@contextmanager
def _ids_never_reused() -> Iterator[None]:
    """Keeps each table's last id. SQLite forgets it when a migration copies the table."""
    has_ids = connection.vendor == "sqlite" and connection.introspection.table_names()
    last_ids = sql.rows("SELECT name, seq FROM sqlite_sequence") if has_ids else []
    yield
    with connection.cursor() as cursor:
        for table, last in last_ids:
            cursor.execute(
                "UPDATE sqlite_sequence SET seq = %s WHERE name = %s AND seq < %s",
                [last, table, last],
            )


def database_name() -> str:
    """Names the database, so that an operator whose settings are wrong can see it."""
    name, host = (connection.settings_dict[key] for key in ("NAME", "HOST"))
    if connection.vendor == "sqlite":
        return f"the SQLite file {name}"
    return f"the PostgreSQL database {name} on {host or 'this machine'}"


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A lock over the whole site, for commands that start together anywhere. It can't be nested."""
    with (settings.WORDGAMES_HOME / "setup.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if connection.vendor == "sqlite":
            yield
            return
        with sql.own_connection() as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
            yield


def agree_on_key(say: Callable[[str], object]) -> None:
    """Has all instances sign with one key: SECRET_KEY, or else the first one's generated key."""
    row = SiteKey.objects.first() or SiteKey(pk=1)
    before = (row.generated, row.last_used)
    if not os.environ.get("SECRET_KEY"):
        row.generated = row.generated or settings.SECRET_KEY
        if row.generated != settings.SECRET_KEY:
            _adopt(row.generated)
    digest = sha256(settings.SECRET_KEY.encode()).hexdigest()
    if row.last_used not in ("", digest):
        say(CHANGED)
    row.last_used = digest
    if (row.generated, row.last_used) != before:
        row.save()


def note_salt(say: Callable[[str], object]) -> None:
    """Records PUZZLE_SALT's digest, and warns if it has changed. Call it before storing puzzles."""
    row, digest = SiteKey.objects.get(), sha256(settings.PUZZLE_SALT.encode()).hexdigest()
    if row.last_salt != digest:
        if row.last_salt:
            say(OTHER_SALT)
        SiteKey.objects.update(last_salt=digest)


def note_privacy() -> None:
    """Records SITE_PRIVATE if it is given, so that a start which forgets it can be warned of."""
    if os.environ.get("SITE_PRIVATE", "").strip():
        SiteKey.objects.update(was_private=settings.SITE_PRIVATE)


def _adopt(key: str) -> None:
    """Saves the key in the home folder for the workers, since settings can't ask the database."""
    with tempfile.NamedTemporaryFile("w", dir=settings.WORDGAMES_HOME, delete=False) as draft:
        draft.write(key)
    os.replace(draft.name, settings.WORDGAMES_HOME / KEY_FILE)  # noqa: PTH105
    settings.SECRET_KEY = key
