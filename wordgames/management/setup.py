"""Brings any home folder, empty or from an older release, up to date."""

import fcntl
from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from wordgames.lexicon import loading
from wordgames.lexicon.models import Edition
from wordgames.publishing import publish_first_edition


def prepare(say: Callable[[str], object]) -> None:
    with (settings.WORDGAMES_HOME / "setup.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two commands may start on one empty home.
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say(f"Setting up the database for {settings.WORDGAMES_HOME}")
            call_command("migrate", verbosity=0, skip_checks=True)
        changed = loading.load(settings.DATA_DIR)
        if not Edition.objects.exists():
            say("Publishing the first edition of the dictionary")
            publish_first_edition()
        elif changed:
            say(f"Loaded newer {', '.join(changed)}. `precompute` publishes them.")
