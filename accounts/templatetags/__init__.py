"""Template tags about players and games."""
