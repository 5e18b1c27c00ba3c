"""Plays the site through Orca, for scripts/screen_reader.py."""
