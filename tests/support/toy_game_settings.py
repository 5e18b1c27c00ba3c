"""The site's own settings, and the one line that adds a game."""

from wordgames.settings import *  # noqa: F403

INSTALLED_APPS += ["tests.toy_game"]  # noqa: F405
