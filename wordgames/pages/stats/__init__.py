"""Streaks, statistics and players’ public pages."""
