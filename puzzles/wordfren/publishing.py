"""Stores puzzles."""

from datetime import date


def store_ahead(day: date) -> None:
    """Store the day's puzzles. Those of a day that is still to come are replaced."""
