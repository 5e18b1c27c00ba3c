"""Pages and fragments of the grid games."""
