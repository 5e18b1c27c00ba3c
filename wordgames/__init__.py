"""The site itself: settings, routes, commands, the dictionary and the pages that span the games."""

from wordgames import old_names

old_names.install()
