"""RWGdle's template tags."""
