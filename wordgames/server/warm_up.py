"""Loads what every worker will need, so that it is done once and not while a player waits."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection
from django.template import engines
from django.template.loader import get_template
from django.urls import reverse
from django.utils import translation

from accounts import games
from wordgames.core.days import ONE_DAY
from wordgames.lexicon import editions
from wordgames.web import site_settings
from wordgames.web.days import today


def warm_up() -> None:
    """Call it before the workers are forked. It leaves no connection for them to inherit."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            reverse("home")  # It imports every view, and indexes the routes.
    (folder,) = map(Path, engines["django"].dirs)
    for path in folder.rglob("*.html"):
        if "admin" not in (name := path.relative_to(folder)).parts:
            get_template(name.as_posix())
    with suppress(OperationalError):  # The workers will say so, and load it when they can.
        site_settings.refresh()
        for edition_id in {editions.edition_on(day) for day in (today(), today() + ONE_DAY)}:
            for game in games.main():
                game.warm_up(edition_id)
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
