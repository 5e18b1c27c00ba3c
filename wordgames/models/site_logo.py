"""The host's logo. It is in the database, so that backups and all instances have it."""

from django.db import models


class SiteLogo(models.Model):
    """One size of it. It stands apart from the settings, which every page reads."""

    size = models.CharField(max_length=16, unique=True)
    digest = models.CharField(max_length=16)  # of all the sizes together
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"The site’s logo ({self.size})"
