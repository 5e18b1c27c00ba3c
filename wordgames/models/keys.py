"""The secrets that all instances of one site must share, and what it was last started with."""

from django.db import models


class SiteKey(models.Model):
    """One row. It is in the database so that other instances, and a restored site, have it too."""

    generated = models.CharField(max_length=200)  # Empty while SECRET_KEY has always been set.
    last_used = models.CharField(max_length=64)  # The digest of a key, generated or set.
    last_salt = models.CharField(max_length=64)  # The digest of PUZZLE_SALT.
    was_private = models.BooleanField(default=False, db_default=False)  # as SITE_PRIVATE last said

    def __str__(self) -> str:
        return "The site’s key"
