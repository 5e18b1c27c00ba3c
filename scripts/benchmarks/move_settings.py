"""The site's own settings, with the routes that the `move` benchmark adds."""

from wordgames.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.move_urls"
