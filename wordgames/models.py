"""What all instances of one site have in common."""

from django.db import models


class SiteKey(models.Model):
    """One row. It is in the database so that other instances, and a restored site, have it too."""

    generated = models.CharField(max_length=200)  # Empty while SECRET_KEY has always been set.
    last_used = models.CharField(max_length=64)  # The digest of a key, generated or set.
    last_salt = models.CharField(max_length=64)  # The digest of PUZZLE_SALT.

    def __str__(self) -> str:
        return "The site’s key"


class RulesStart(models.Model):
    """The site's first day of a version of the games' rules, as set by that version's migration."""

    version = models.PositiveSmallIntegerField(primary_key=True)
    first_day = models.DateField()

    def __str__(self) -> str:
        return f"Rules {self.version}"
