"""Pages about players: logging in, settings, friends and leaderboards."""
