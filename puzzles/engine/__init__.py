"""The rules of the grid games, in plain Python."""
