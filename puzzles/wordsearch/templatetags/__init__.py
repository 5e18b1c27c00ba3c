"""Word Search's template tags."""
