"""Chooses the `Database` that the site is set to use."""

from django.db import connection

from wordgames.server.backups.databases import Database
from wordgames.server.backups.postgres import Postgres
from wordgames.server.backups.sqlite import SQLite


def site_database() -> Database:
    return SQLite() if connection.vendor == "sqlite" else Postgres()
