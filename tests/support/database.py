"""Undoing what a test leaves behind."""

import re
import sys
from contextlib import contextmanager

from django.apps import apps
from django.core.cache import cache
from django.db import connection, transaction

from wordgames.lexicon import editions
from wordgames.lexicon.models import (
    BlockedWord,
    Change,
    ChangeSet,
    Edition,
    Report,
    Theme,
    Translation,
    Word,
)
from wordgames.models import Outcome, SiteLogo, SiteSettings, ZoneHistory

PLAY_APPS = ("accounts", "puzzles", "rooms", "classwork", "rolls", "sessions", "admin")
OUR_PACKAGES = ("accounts", "puzzles", "rolls", "wordgames")
CACHED_FROM = re.compile("lexicon_(edition|definition|origin|pronunciation)")
SHORTENING = (
    "DELETE FROM lexicon_word WHERE tier > 1 AND text >= 'ad'",
    "UPDATE lexicon_word SET in_enable = false WHERE text >= 'ad'",
)


def shorten_lists():
    """Leaves the common words to accept and a few hundred to score, so publishing is quick."""
    with connection.cursor() as cursor:
        for statement in SHORTENING:
            cursor.execute(statement)


def forget_play():
    tables = [
        model._meta.db_table
        for app in PLAY_APPS
        for model in apps.get_app_config(app).get_models(include_auto_created=True)
    ]
    # Players make reports, and the history names its authors.
    tables += [model._meta.db_table for model in (Report, Change, ChangeSet)]
    tables += [model._meta.db_table for model in (Outcome, SiteLogo, SiteSettings, ZoneHistory)]
    with transaction.atomic(), connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DELETE FROM {table}")


def forget_cached_editions():
    """A rolled-back row's id is used again, so nothing may stay cached under it."""
    for name, module in list(sys.modules.items()):
        if name.startswith(OUR_PACKAGES) and ".engine" not in name:
            for value in vars(module).values():
                if type(value) is type(editions.vocabulary):
                    value.cache_clear()
    cache.clear()


@contextmanager
def caches_forgotten():
    """The first edition is slow to load, so it stays cached unless a test writes to its sources."""
    writes = []

    def watch(execute, sql, *rest):
        if not str(sql).lstrip().startswith("SELECT") and CACHED_FROM.search(str(sql)):
            writes.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        yield
    if writes:
        forget_cached_editions()
    cache.clear()


@contextmanager
def lexicon_restored():
    """Puts back the words, blocks, themes and editions that a test commits. Play is wiped."""
    tables = [model._meta.db_table for model in (Word, BlockedWord, Theme, Translation)]
    last_edition = Edition.objects.values_list("pk", flat=True).latest("pk")
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"CREATE TEMPORARY TABLE kept_{table} AS SELECT * FROM {table}")
    try:
        yield
    finally:
        forget_play()
        with transaction.atomic(), connection.cursor() as cursor:
            for table in tables:
                added = f"SELECT * FROM {table} EXCEPT SELECT * FROM kept_{table}"
                cursor.execute(f"DELETE FROM {table} WHERE id IN (SELECT id FROM ({added}) a)")
                cursor.execute(
                    f"INSERT INTO {table} SELECT * FROM kept_{table} kept "
                    f"WHERE NOT EXISTS (SELECT 1 FROM {table} WHERE id = kept.id)"
                )
                cursor.execute(f"DROP TABLE kept_{table}")
            Edition.objects.filter(pk__gt=last_edition).delete()
        forget_cached_editions()
