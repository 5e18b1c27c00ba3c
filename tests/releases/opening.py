"""The kept releases, and this process as a site other than the tests' own."""

import json
import lzma
import os
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from django.test import Client, override_settings

from tests.releases.small_data import cut_down
from tests.support.database import forget_cached_editions
from tests.support.sites import SQLITE_FILE
from wordgames import environment


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def backup(self):
        return self.folder / "site.backup"

    @cached_property
    def notes(self):
        return json.loads((self.folder / "visitors.json").read_text())

    @property
    def left_at(self):
        return datetime.fromisoformat(self.notes["left_at"])

    def unpack(self, home):
        path = home / SQLITE_FILE
        path.write_bytes(lzma.decompress((self.folder / "site.sqlite3.xz").read_bytes()))
        return path

    def rounds(self, tables):
        """Its moves and states by id. A release that packs them also keeps them as it read them."""
        if (path := self.folder / "rounds.json.xz").exists():
            kept = json.loads(lzma.decompress(path.read_bytes()))
            return {move["id"]: move for move in kept["moves"]}, kept["states"]
        moves = [row | {"outcome": json.loads(row["outcome"])} for row in tables["puzzles_move"]]
        states = {row["id"]: json.loads(row["state"]) for row in tables["puzzles_round"]}
        return {move["id"]: move for move in moves}, states

    def client(self, name):
        client = Client(HTTP_HOST="localhost")
        client.cookies.load(self.notes["visitors"][name]["cookies"])
        return client


RELEASES = [Release(path) for path in sorted(Path(__file__).parent.glob("[0-9]*"))]
FIRST = RELEASES[0]


@cache
def small_data():
    return cut_down(settings.WORDGAMES_HOME / "small-data")


def connect(site):
    """A connection of its own, set up as the site's are but with no pool."""
    with patch.dict(os.environ, DATABASE_URL=site.database_url):
        config = environment.database(site.home)
    config["OPTIONS"].pop("pool", None)
    return ConnectionHandler({"default": config})["default"]


@contextmanager
def running_as(site):
    """Queries, commands and the test client reach this site, which has a key of its own."""
    usual, data = connections["default"], small_data()
    key = environment.secret_key(site.home)
    connections["default"] = connect(site)
    _forget()
    try:
        with override_settings(WORDGAMES_HOME=site.home, DATA_DIR=data, SECRET_KEY=key):
            yield
    finally:
        connections["default"].close()
        connections["default"] = usual
        _forget()


def _forget():
    forget_cached_editions()
    ContentType.objects.clear_cache()


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=StringIO())
    return output.getvalue()


def everything():
    """Every row of every model, as Django reads it."""
    return {
        model._meta.label: {
            row[model._meta.pk.attname]: row for row in model._base_manager.values()
        }
        for model in apps.get_models(include_auto_created=True)
    }
