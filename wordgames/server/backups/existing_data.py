"""Finds the data in a database that a restore would destroy."""

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts import games
from wordgames.lexicon.loading import SOURCES
from wordgames.server.backups import tables
from wordgames.server.backups.databases import ask
from wordgames.server.backups.errors import BackupError

# What a site fills by itself. Any other table's rows are someone's, so a new model is safe.
# Edits to the lists show in their history.
_SELF_MADE = {
    "accounts_ratecounter",
    "auth_permission",
    "django_content_type",
    "django_migrations",
    "lexicon_featuredword",
    "lexicon_loadedlist",
    "wordgames_outcome",
    "wordgames_rulesstart",
    "wordgames_sitekey",
    "wordgames_zonehistory",
    *(source.model._meta.db_table for source in SOURCES),
}


def site_tables() -> list[str]:
    """The tables of any release of Wordgames that the database has."""
    applied = set(MigrationRecorder(connection).applied_migrations())
    labels = {app for app, _ in applied}
    if "lexicon" not in labels and tables.unknown(applied):
        raise BackupError("The database is in use by another Django project. Give it a new one.")
    labels |= {"django", *(app.label for app in apps.get_app_configs())}
    prefixes = tuple(f"{label}_" for label in labels)
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def used(names: list[str]) -> list[str]:
    """The tables, of these, that hold what a player or an admin has done."""
    quote, someones_if = connection.ops.quote_name, {"lexicon_edition": "id > 1"}
    for game in games.main():
        someones_if |= game.stored_ahead
    return [
        name
        for name in names
        if name not in _SELF_MADE
        and ask(f"SELECT 1 FROM {quote(name)} WHERE {someones_if.get(name, 'TRUE')} LIMIT 1")
    ]
