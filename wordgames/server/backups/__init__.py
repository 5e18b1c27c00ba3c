"""Copies a whole site to one file and back, on any supported database: see docs/backups.md."""
