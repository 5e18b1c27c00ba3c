"""Reads the word lists and grids that people paste or upload."""
