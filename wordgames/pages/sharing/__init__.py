"""Shared results, their preview images, and the whole day’s text."""
