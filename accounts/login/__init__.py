"""Logging in by emailed link."""
