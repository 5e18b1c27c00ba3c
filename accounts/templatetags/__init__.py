"""Template tags about players."""
