"""Pages about the site: how to play, settings, credits and privacy."""
