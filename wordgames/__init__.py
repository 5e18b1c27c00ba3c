"""The site itself: settings, routes, the home page and the commands."""
